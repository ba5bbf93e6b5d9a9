import Papa from 'papaparse';
import { InputError } from '../../../../kernels/base/errors.ts';
import { CSV_LIMITS } from '../../../protocol/import.ts';
import { LIMITS } from '../../../protocol/limits.ts';

/** Stands in for the separator of a file with one column. Text that holds it is refused. */
export const NO_SEPARATOR = '\0';

export const tooLarge = () =>
  new InputError(`The file is larger than the limit of ${LIMITS.csvBytes / 1024 ** 3} GiB.`);

export function splitRows(text: string, separator: string, moreToCome: boolean) {
  const parser = new Papa.Parser({ delimiter: separator, newline: '\n' });
  return parser.parse(text, 0, moreToCome) as Papa.ParseResult<string[]>;
}

/** UTF-8 as text in which every line ends in \n. */
export async function* textOf(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string, void> {
  const decoder = new TextDecoder();
  let size = 0;
  let endedInReturn = false;
  for await (const chunk of bytes) {
    if ((size += chunk.length) > LIMITS.csvBytes) throw tooLarge();
    const text = decoder.decode(chunk, { stream: true });
    if (text.includes(NO_SEPARATOR)) {
      throw new InputError('Line 1: this is not UTF-8 text. In a spreadsheet, save it as "CSV UTF-8".');
    }
    yield (endedInReturn && text[0] === '\n' ? text.slice(1) : text).replace(/\r\n?/g, '\n');
    endedInReturn = text.endsWith('\r');
  }
  yield decoder.decode();
}

/** Visits each row with the number of the line on which it starts. */
export async function forEachRow(
  head: string,
  rest: AsyncIterable<string>,
  separator: string,
  visit: (row: string[], line: number) => void,
): Promise<void> {
  let line = 1;
  let unfinished = '';
  const badQuote = () => new InputError(`Line ${line}: a quote is never closed, or has text right after it.`);
  const take = (chunk: string, moreToCome: boolean) => {
    const text = unfinished + chunk;
    const { data, errors, meta } = splitRows(text, separator, moreToCome);
    const maySpanLines = text.includes('"');
    for (let index = 0; index < data.length; index++) {
      if (index === errors[0]?.row) throw badQuote();
      visit(data[index], line++);
      if (maySpanLines)
        for (const cell of data[index]) if (cell.includes('\n')) line += cell.match(/\n/g)!.length;
    }
    unfinished = text.slice(meta.cursor);
    if (unfinished.length > CSV_LIMITS.rowCharacters) {
      if (unfinished.includes('\n')) throw badQuote();
      throw new InputError(
        `Line ${line} is longer than the limit of ${CSV_LIMITS.rowCharacters} characters.`,
      );
    }
  };
  take(head, true);
  for await (const chunk of rest) take(chunk, true);
  take('', false);
}
