import { WORKGROUP, workgroupsFor, type Pass } from './dispatch.ts';
import type { Workspace } from './workspace.ts';

/** 16-byte loads a thread. */
const LOADS = 4;
const TILE = WORKGROUP * LOADS * 4;

export interface Scan {
  /** What to sum. The passes leave it zeroed, ready to be counted into again. */
  counts: GPUBuffer;
  /** `starts[i]` is the sum of the counts before i, so `starts[length]` is their total. */
  starts: GPUBuffer;
  passes: Promise<Pass[]>;
}

/**
 * The buffers are there at once, so that the passes around the scan can compile beside it.
 * `spareWords` at the end of the counts are the caller's own.
 */
export function createScan(space: Workspace, label: string, length: number, spareWords = 0): Scan {
  // Whole tiles spare the kernels every bounds check.
  const tiles = workgroupsFor(length + 1, TILE);
  const counts = space.buffer(`${label} counts`, 4 * (tiles * TILE + spareWords));
  const starts = space.buffer(`${label} starts`, 4 * tiles * TILE);
  const bind = { counts, starts, tile_totals: space.buffer(`${label} tile totals`, 4 * tiles) };
  const pass = (entry: string) =>
    space.pass({
      label: `${entry} ${label}`,
      files: ['base/scan.wgsl'],
      entry,
      constants: { LOADS },
      bind,
      workgroups: tiles,
    });
  return { counts, starts, passes: Promise.all((tiles > 1 ? ['reduce', 'scan'] : ['scan']).map(pass)) };
}
