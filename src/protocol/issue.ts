import type { z } from 'zod';

const MAX_LENGTH = 200;

/** The first thing that a schema refused, as one short line. */
export function describeIssue({ issues: [{ path, message }] }: z.ZodError): string {
  const place = path.map(String).join('.');
  return `${place && `${place}: `}${message}`.replace(/\p{Cc}/gu, ' ').slice(0, MAX_LENGTH);
}
