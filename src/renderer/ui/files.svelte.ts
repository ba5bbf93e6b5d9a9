import { Registry } from './registry.svelte.ts';
import { toast } from './toasts.svelte.ts';

export interface DropTarget {
  /** Completes "Drop …", as in "a CSV file to count a column". */
  label: string;
  /** In lower case, with the dot. Without them it takes any file that no other target names. */
  extensions?: string[];
  open(file: File): unknown;
}

const targets = new Registry<DropTarget>();

/** Takes files dropped anywhere on the window while the calling component is mounted. */
export const useDrop = (target: DropTarget) => targets.use(target);

export const dropTargets = () => targets.entries;

export function openDropped(file: File): void {
  const name = file.name.toLowerCase();
  const target =
    targets.entries.find(({ extensions }) => extensions?.some((extension) => name.endsWith(extension))) ??
    targets.entries.find(({ extensions }) => !extensions);
  const choices = targets.entries.map(({ label }) => label).join(', or ');
  if (target) target.open(file);
  else toast(`${file.name} cannot be opened here. Drop ${choices}.`, 'wrong');
}

/** Shows the file picker. Resolves with nothing if it is cancelled. */
export function pickFile(extensions: string[] = []): Promise<File | undefined> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: extensions.join() });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files?.[0]);
    input.click();
  });
}

/** Saves a blob under `name`, or what the engine offers at an address under the name that it gives. */
export function download(source: Blob | string, name = ''): void {
  const href = typeof source === 'string' ? source : URL.createObjectURL(source);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  if (href !== source) setTimeout(URL.revokeObjectURL, 60_000, href);
}
