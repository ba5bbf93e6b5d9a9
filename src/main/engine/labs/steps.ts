import type { Gpu } from '../../../../kernels/base/device.ts';
import { withWorkspace, type Workspace } from '../../../../kernels/base/workspace.ts';
import type { BySide, LabStep, StepBuffer } from '../../../protocol/labs.ts';
import { cellText } from '../../../protocol/table.ts';
import { listDifferences } from '../checker/checker.ts';
import { cellAt } from '../checker/layout.ts';
import { describeTable, type Table } from '../checker/table.ts';
import { sameWords, type Snapshot, type TracedStep } from './trace.ts';

export type SnapshotPair = BySide<Snapshot>;
export type PairedStep = Omit<TracedStep, 'buffers'> & { buffers: SnapshotPair[] };

const LEVELS_SHOWN = 320;
const LEAST_SPAN = 16;

const elementsIn = ({ words, layout }: Snapshot) => Math.floor(words.byteLength / layout.stride);

/** A fault swaps WGSL and nothing else, so both sides run the same passes on buffers of the same shape. */
export function pairSteps({ buggy, corrected }: BySide<TracedStep[]>): PairedStep[] {
  return buggy.slice(0, corrected.length).map((step, index) => ({
    ...step,
    buffers: step.buffers
      .map((ours) => ({
        buggy: ours,
        corrected: corrected[index].buffers.find(({ name }) => name === ours.name) ?? ours,
      }))
      // A module declares the outputs of all its entry points. Those that this one leaves alone are noise.
      .filter((pair) => !pair.buggy.writable || pair.buggy.changed || pair.corrected.changed),
  }));
}

/** Shows the buggy side's buffer to the inspector, with the corrected side's as what it should hold. */
export const tableOf = (space: Workspace, { buggy, corrected }: SnapshotPair): Table => ({
  name: buggy.name,
  actual: space.upload(buggy.name, buggy.words),
  expected: space.upload(buggy.name, corrected.words),
  layout: buggy.layout,
  elements: elementsIn(buggy),
});

export const withTable = <T>(gpu: Gpu, pair: SnapshotPair, use: (table: Table) => Promise<T>) =>
  withWorkspace(gpu, {}, (space) => use(tableOf(space, pair)));

/** A buffer of one element reads better as numbers than as colours. */
function textOf({ words, layout }: Snapshot): string {
  const view = new DataView(words.buffer, words.byteOffset);
  return layout.columns.map((column) => cellText(column, cellAt(view, 0, column))).join(', ');
}

function usedElements({ words, layout }: Snapshot): number {
  let used = words.length;
  while (used > 0 && words[used - 1] === words[words.length - 1]) used--;
  return Math.ceil((4 * used) / layout.stride) + 1;
}

/** Levels follow rank, not size, so that one huge value does not flatten the rest. */
function overviewOf(pair: SnapshotPair, span: number): BySide<Uint8Array> {
  const length = Math.min(span, LEVELS_SHOWN);
  const { stride, columns } = pair.buggy.layout;
  const sampled = columns.map((column) =>
    [pair.buggy, pair.corrected].map(({ words }) => {
      const view = new DataView(words.buffer, words.byteOffset);
      return Array.from({ length }, (_, at) =>
        cellAt(view, Math.floor((at * span) / length) * stride, column),
      );
    }),
  );
  const sides = sampled.find((cells) => new Set(cells.flat()).size > 1) ?? sampled[0];
  const ranked = [...new Set(sides.flat())].filter(Boolean).sort((a, b) => a - b);
  const levels = new Map(
    ranked.map((cell, rank) => [cell, 1 + Math.floor((254 * (rank + 0.5)) / ranked.length)]),
  );
  const [buggy, corrected] = sides.map((cells) => Uint8Array.from(cells, (cell) => levels.get(cell) ?? 0));
  return { buggy, corrected };
}

async function describeBuffer(gpu: Gpu, pair: SnapshotPair): Promise<StepBuffer> {
  const { buggy, corrected } = pair;
  const { table, indices } = await withTable(gpu, pair, async (table) => ({
    table: describeTable(table),
    ...(sameWords(buggy.words, corrected.words)
      ? { indices: new Uint32Array() }
      : await listDifferences(gpu, { ...table, expected: table.expected!, stage: '', buffer: table.name })),
  }));
  const span = Math.min(table.rows, Math.max(LEAST_SPAN, usedElements(buggy), usedElements(corrected)));
  const overview = overviewOf(pair, span);
  const marks = new Uint8Array(overview.buggy.length);
  for (const index of indices) marks[Math.floor((index * marks.length) / span)] = 1;
  return {
    table,
    truncated: buggy.truncated,
    written: buggy.changed || corrected.changed,
    differing: indices.length,
    firstDiffering: indices[0] ?? 0,
    span,
    overview,
    marks,
    text: table.rows === 1 ? { buggy: textOf(buggy), corrected: textOf(corrected) } : null,
  };
}

export async function describeSteps(gpu: Gpu, steps: PairedStep[]): Promise<LabStep[]> {
  const described: LabStep[] = [];
  for (const { label, entry, comment, buffers } of steps) {
    described.push({
      label,
      entry,
      comment,
      buffers: await Promise.all(buffers.map((pair) => describeBuffer(gpu, pair))),
    });
  }
  return described;
}
