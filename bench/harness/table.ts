import { sizeText } from './sizes.ts';
import type { Row } from './suite.ts';

/** Negative widths align left. They are fixed so that each line can print as soon as it is measured. */
const COLUMNS = { work: -38, size: 10, by: -30, µs: 12, 'GB/s': 8, "Misfire's speed": 16 };

const layOut = (cells: string[], note = '') =>
  [
    ...Object.values(COLUMNS).map((width, index) =>
      width < 0 ? (cells[index] ?? '').padEnd(-width) : (cells[index] ?? '').padStart(width),
    ),
    note,
  ]
    .join('  ')
    .trimEnd();

const figure = (value: number) =>
  value.toLocaleString('en', { maximumSignificantDigits: value < 1000 ? 3 : 4 });

export const HEADING = layOut(Object.keys(COLUMNS));

export function lineOf(row: Row, rows: Row[]): string {
  const { work, size, by, micros, bytes, note, passes = [] } = row;
  const ours = rows.find((other) => other.work === work && other.size === size && other.by === 'Misfire');
  const rate = bytes ? figure(bytes / micros / 1000) : '';
  const speed = ours && ours !== row ? `${figure(micros / ours.micros)}×` : '';
  return [
    layOut([work, sizeText(size), by, figure(micros), rate, speed], note),
    ...passes.map((pass) => layOut([`  ${pass.label}`, '', '', figure(pass.micros)])),
  ].join('\n');
}
