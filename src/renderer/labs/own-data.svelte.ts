import type { LabUpload } from '../../protocol/labs.ts';
import { query } from '../connection/query.svelte.ts';
import { labApi } from './labs.ts';

export const CSV_EXTENSIONS = ['.csv', '.tsv', '.txt'];

/** The user's file. The page keeps it, and sends it again for another column or a restarted engine. */
export class OwnData {
  file = $state.raw<File>();
  columns = $state.raw<number[]>([]);
  decimal = $state<'point' | 'comma'>();
  readonly #upload;

  constructor(lab: string) {
    this.#upload = query(
      () => this.file && send(this.file, { lab, columns: this.columns, decimal: this.decimal }),
    );
  }

  get loading(): boolean {
    return this.file !== undefined && this.#upload.loading;
  }

  get reply(): LabUpload | undefined {
    const { value, error } = this.#upload;
    return this.file && (error ? { names: [], chosen: [], problem: error.message } : value);
  }

  open(file: File | undefined): void {
    Object.assign(this, { file, columns: [], decimal: undefined });
  }
}

async function send(file: File, request: Parameters<typeof labApi.uploadToLab>[0]): Promise<LabUpload> {
  const response = await fetch(await labApi.uploadToLab(request), { method: 'PUT', body: file }).catch(() => {
    throw new Error('The file could not be sent. If it has changed or moved, open it again.');
  });
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.message);
  return reply;
}
