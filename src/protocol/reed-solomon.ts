import { counted } from './import.ts';

/** Holds no schema, so that the command line can declare its options without loading one. */
export const CODE_LIMITS = { minBlock: 3, maxBlock: 255, minParity: 2, maxParity: 64 };

export interface FileReport {
  /** False when any block is beyond repair. */
  ok: boolean;
  blocks: number;
  bytesIn: number;
  bytesOut: number;
  repairedBlocks: number;
  repairedBytes: number;
  lostBlocks: number;
  /** The blocks beyond repair, counted from 0: the first million of them. */
  lost: number[];
  /** The input ends in a piece too short to be a block. */
  truncated: boolean;
}

/** Reads byte offsets and ranges, such as "3,17,512-519". Undefined if the text is anything else. */
export function parseSpans(text: string): [first: number, last: number][] | undefined {
  const spans = text.split(',').map((item): [number, number] => {
    const [, first, last = first] = /^\s*(\d{1,15})(?:-(\d{1,15}))?\s*$/.exec(item) ?? [];
    return [Number(first), Number(last)];
  });
  return spans.every(([first, last]) => first <= last) ? spans : undefined;
}

export const SPANS_EXPECTED = 'Expected byte offsets or ranges, such as 3,17,512-519.';

/** Such as "3, 7-9". */
function asRuns(blocks: number[]): string {
  const runs: [number, number][] = [];
  for (const block of blocks) {
    const run = runs.at(-1);
    if (run?.[1] === block - 1) run[1] = block;
    else runs.push([block, block]);
  }
  return runs.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(', ');
}

/** A report in words, a sentence an entry. */
export function describeReport(action: 'encode' | 'repair', report: FileReport): string[] {
  const { blocks, bytesIn, bytesOut, repairedBlocks, repairedBytes, lostBlocks, lost, truncated } = report;
  if (action === 'encode') {
    return [
      `Encoded ${counted(bytesIn, 'byte')} as ${counted(blocks, 'block')}, ${counted(bytesOut, 'byte')} in all.`,
    ];
  }
  const unlisted = lostBlocks > lost.length ? ` and ${counted(lostBlocks - lost.length, 'other')}` : '';
  return [
    `Read ${counted(blocks, 'block')} and repaired ${counted(repairedBytes, 'byte')} in ${counted(repairedBlocks, 'block')}.`,
    lostBlocks > 0 &&
      `${counted(lostBlocks, 'block')} beyond repair, passed through unchanged: block${lostBlocks > 1 ? 's' : ''} ${asRuns(lost)}${unlisted}.`,
    truncated && 'The input is cut short: its last block has no room for data and parity.',
    blocks > 1 &&
      lostBlocks === blocks &&
      'No block was readable. Was the file encoded with this block size and parity?',
  ].filter((line) => line !== false);
}
