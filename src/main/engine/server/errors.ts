import { GpuError, InputError } from '../../../../kernels/base/errors.ts';

/** What the page is told of a failure. One that nobody foresaw is a bug, so its stack is logged too. */
export function toWireError(thrown: unknown): Error {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  if (!(error instanceof InputError || error instanceof GpuError || error.name === 'AbortError'))
    console.error(error);
  return error;
}
