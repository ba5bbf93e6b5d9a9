/** The first message to an engine. The token travels here because other users can read a command line. */
export interface Start {
  type: 'start';
  port: number;
  token: string;
  file?: string;
}

export type FromEngine =
  { type: 'listening'; port: number } | { type: 'ready' } | { type: 'failed'; name: string; message: string };
