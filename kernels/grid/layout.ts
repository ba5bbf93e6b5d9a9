export interface GridLayout {
  /** Cells that records can lie in. */
  columns: number;
  rows: number;
  /** A cell is 2^cellBits units wide. */
  cellBits: number;
  /** Empty cells on each side. With one, a search of the neighbouring cells needs no edge checks. */
  border: number;
}

/** A record with this x is in no cell. */
export const ABSENT = 0xffffffff;

/** The `GridShape` of cell.wgsl. Cells are numbered row by row, border included. */
export function shapeOf({ columns, rows, cellBits, border }: GridLayout) {
  const stride = columns + 2 * border;
  return {
    stride,
    cells: stride * (rows + 2 * border),
    cell_bits: cellBits,
    first_cell: border * stride + border,
  };
}
