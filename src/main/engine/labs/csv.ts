const ROWS_A_CHUNK = 16_384;

/** A table of numbers as chunks of CSV. `row` gives one line, without its end. */
export function* csvOf(header: string, rows: number, row: (index: number) => string): Generator<string> {
  yield `${header}\n`;
  for (let first = 0; first < rows; first += ROWS_A_CHUNK) {
    let chunk = '';
    for (let index = first; index < Math.min(rows, first + ROWS_A_CHUNK); index++) chunk += `${row(index)}\n`;
    yield chunk;
  }
}
