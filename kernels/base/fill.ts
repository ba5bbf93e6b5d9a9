import { workgroupsFor, type Pass } from './dispatch.ts';
import type { Workspace } from './workspace.ts';

/** Sets every word of a buffer. Unlike `clearBuffer`, it can sit between the other dispatches of a pass. */
export function createFill(space: Workspace, filled: GPUBuffer, word: number): Promise<Pass> {
  return space.pass({
    label: `fill ${filled.label}`,
    files: ['base/fill.wgsl'],
    entry: 'fill',
    bind: { filled, word },
    workgroups: workgroupsFor(filled.size / 16),
  });
}
