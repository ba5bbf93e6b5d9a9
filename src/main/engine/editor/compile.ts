import type { Gpu } from '../../../../kernels/base/device.ts';
import { CompileError, GpuError, InputError } from '../../../../kernels/base/errors.ts';
import type { Sources } from '../../../../kernels/base/sources.ts';
import { Workspace } from '../../../../kernels/base/workspace.ts';
import { createPipeline } from '../../../../kernels/simulation/pipeline.ts';
import type { KernelProblem } from '../../../protocol/kernels.ts';
import { scenarioSchema } from '../../../protocol/setup.ts';

/** Text that is still being typed must never run. */
class DryWorkspace extends Workspace {
  override async run(): Promise<void> {}
}

/** What WebGPU refuses after compiling, such as a binding that is too small, has no line of its own. */
export function problemsOf(error: unknown, file: string): KernelProblem[] {
  if (error instanceof CompileError) return error.problems;
  if (!(error instanceof InputError || error instanceof GpuError)) throw error;
  return [{ file, line: 1, column: 1, length: 0, message: error.message }];
}

/** Builds a small battle from the edits. `file` is the one that changed last. */
export async function compileEdits(gpu: Gpu, edits: Sources, file: string): Promise<KernelProblem[]> {
  const space = new DryWorkspace(gpu, edits);
  try {
    await createPipeline(space, scenarioSchema.parse({}));
    return [];
  } catch (error) {
    return problemsOf(error, file);
  } finally {
    space.destroy();
  }
}
