import type { Gpu } from '../../../../kernels/base/device.ts';
import { SOURCES, type Sources } from '../../../../kernels/base/sources.ts';
import { faultById } from '../../../../kernels/faults.ts';
import type { BySide, LabResult } from '../../../protocol/labs.ts';
import type { Experiment, Outcome } from './lab.ts';
import { describeSteps, pairSteps, type PairedStep } from './steps.ts';
import { TracingWorkspace } from './trace.ts';

export interface SideBySide extends BySide<Outcome> {
  steps: PairedStep[];
  result: Omit<LabResult, 'size'>;
}

async function traced(gpu: Gpu, experiment: Experiment, replacements: Sources) {
  const space = new TracingWorkspace(gpu, replacements);
  try {
    return { outcome: await experiment.run(space), steps: space.steps };
  } finally {
    space.destroy();
  }
}

/** Runs one experiment with a fault and without, pass by pass. */
export async function runSideBySide(gpu: Gpu, experiment: Experiment, fault: string): Promise<SideBySide> {
  const { replacements } = faultById(fault);
  const buggy = await traced(gpu, experiment, replacements);
  const corrected = await traced(gpu, experiment, {});
  const steps = pairSteps({ buggy: buggy.steps, corrected: corrected.steps });
  const shown = ({ finding, summary, view }: Outcome) => ({ finding, summary, view: view() });
  return {
    buggy: buggy.outcome,
    corrected: corrected.outcome,
    steps,
    result: {
      buggy: shown(buggy.outcome),
      corrected: shown(corrected.outcome),
      shared: await experiment.shared?.(gpu),
      notes: experiment.notes,
      steps: await describeSteps(gpu, steps),
      diffs: Object.entries(replacements)
        .filter(([file]) => steps.some(({ files }) => files.includes(file)))
        .map(([file, text]) => ({ file, corrected: SOURCES[file], buggy: text })),
    },
  };
}
