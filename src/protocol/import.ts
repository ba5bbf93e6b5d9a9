export const CSV_LIMITS = { rows: 2 ** 25, rowCharacters: 2 ** 20 };

/** What was read from a user's file. */
export interface TableSummary {
  rows: number;
  /** The line of the first row of data. */
  firstLine: number;
  columns: { title: string; empty: number; nonFinite: number; decimalComma: boolean }[];
}

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;

export function describeTable({ rows, firstLine, columns }: TableSummary): string {
  const parts = columns.map(({ title, empty, nonFinite, decimalComma }) => {
    const remarks = [
      decimalComma && 'decimal commas',
      empty && counted(empty, 'empty cell'),
      nonFinite && counted(nonFinite, 'non-finite value'),
    ].filter(Boolean);
    return remarks.length ? `${title} (${remarks.join(', ')})` : title;
  });
  return `Read ${counted(rows, 'row')} of ${parts.join(' and ')}, from line ${firstLine}.`;
}
