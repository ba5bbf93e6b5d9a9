import { workgroupsFor, type Pass } from '../../kernels/base/dispatch.ts';
import { Workspace } from '../../kernels/base/workspace.ts';
import text from './copy.wgsl?raw';

const FILE = 'bench/copy.wgsl';

/** Copies a whole buffer. The workspace only lends the kernel its text, and holds no buffer. */
export const createCopy = ({ gpu }: Workspace, source: GPUBuffer, copied: GPUBuffer): Promise<Pass> =>
  new Workspace(gpu, { [FILE]: text }).pass({
    label: 'copy',
    files: [FILE],
    entry: 'copy',
    bind: { source, copied },
    workgroups: workgroupsFor(source.size / 16),
  });
