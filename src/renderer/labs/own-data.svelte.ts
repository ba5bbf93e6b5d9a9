import type { LabUpload } from '../../protocol/labs.ts';
import { query } from '../connection/query.svelte.ts';
import { labApi } from './labs.ts';
import { upload } from './upload.ts';

export const CSV_EXTENSIONS = ['.csv', '.tsv', '.txt'];

/** The user's file. The page keeps it, and sends it again for another column or a restarted engine. */
export class OwnData {
  file = $state.raw<File>();
  columns = $state.raw<number[]>([]);
  decimal = $state<'point' | 'comma'>();
  /** The share of the file that has been sent. */
  sent = $state(0);
  readonly #upload;
  #sending = new AbortController();

  constructor(lab: string) {
    this.#upload = query(() => {
      const { file, columns, decimal } = this;
      const { signal } = this.#sending;
      return (
        file &&
        labApi
          .uploadToLab({ lab, columns, decimal })
          .then((address) => upload<LabUpload>(address, file, signal, (share) => (this.sent = share)))
      );
    });
  }

  get loading(): boolean {
    return this.file !== undefined && this.#upload.loading;
  }

  get reply(): LabUpload | undefined {
    const { value, error } = this.#upload;
    return this.file && (error ? { names: [], chosen: [], problem: error.message } : value);
  }

  open(file: File | undefined): void {
    this.#sending.abort();
    this.#sending = new AbortController();
    Object.assign(this, { file, columns: [], decimal: undefined, sent: 0 });
  }
}
