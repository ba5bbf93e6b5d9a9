import { join } from 'node:path';
import type { Failed, Passed } from '../../../protocol/case.ts';
import { BUILD_FOLDER } from '../../build-folder.ts';
import { shown } from './case.ts';
import { count } from './failure.ts';

type Unreported = Omit<Passed, 'report'> | Omit<Failed, 'report'>;

const WIDTH = 100;

/** Breaks a labelled paragraph into lines that a terminal will not break again. */
function paragraph(label: string, text: string): string {
  const lines = text.match(new RegExp(`\\S.{0,${WIDTH - label.length - 1}}(?=\\s|$)|\\S+`, 'g')) ?? [];
  return label + lines.join(`\n${' '.repeat(label.length)}`);
}

export function reportOf(kernel: string, result: Unreported): string {
  const { adapter, sizes, minSize, maxSize } = result;
  const notes = result.notes.map((note) => paragraph('  Note: ', note));
  if (result.ok) {
    const range =
      sizes > 1
        ? `${count(sizes)} sizes from ${count(minSize)} to ${count(maxSize)}`
        : `size ${count(maxSize)}`;
    return [`${kernel} is right at ${range}, on ${adapter}.`, ...notes].join('\n');
  }
  return [
    `${kernel} is wrong at size ${count(result.smallestSize)}, on ${adapter}.`,
    `  ${result.summary}`,
    ...result.hints.map(
      ({ text, link }) =>
        `${paragraph('  Hint: ', text)}\n        See ${shown(join(BUILD_FOLDER, '../..', link))}`,
    ),
    ...notes,
  ].join('\n');
}
