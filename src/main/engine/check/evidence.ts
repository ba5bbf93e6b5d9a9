import { findDifference, listDifferences } from '../checker/checker.ts';
import { imageOf } from './binding.ts';
import { POISONS, RUNS, type Target, type Trial } from './trial.ts';

/** What a few more runs at one size show about one wrong part. */
export interface Evidence {
  trial: Trial;
  target: Target;
  wrong: Uint32Array;
  expected: Uint8Array;
  /** The variable before and after a run with each poison, then with zeros. The first is the run that `wrong` lists. */
  runs: { before: Uint8Array; after: Uint8Array }[];
  /** Every target that this run left wrong. */
  failed: Target[];
  rightFromZero: boolean;
  /** Whether the floats would pass at a hundred times the tolerance. */
  nearlyRight: boolean;
}

const RACE_RUNS = 6;

export async function gatherEvidence(trial: Trial): Promise<Evidence | undefined> {
  const { gpu } = trial.subject.kernel;
  for (const run of RUNS) {
    const failed = await trial.run(run);
    if (!failed.length) continue;
    const [target] = failed;
    const { binding } = target;
    const question = { ...target, stage: '', buffer: '' };
    const { indices: wrong } = await listDifferences(gpu, question);
    const tolerance = target.tolerance?.map((of) => ({
      absolute: 100 * of.absolute,
      relative: 100 * of.relative,
    }));
    const nearlyRight = !(await findDifference(gpu, { ...question, tolerance }));
    const runs = [];
    let rightFromZero = false;
    // As floats the poisons are so large that adding to them changes nothing, but adding to zero does.
    for (const poison of new Set([run.poison, ...POISONS, 0])) {
      if (runs.length) rightFromZero = !(await trial.run({ ...run, poison })).length;
      runs.push({ before: imageOf(binding, 'input', poison), after: await trial.read(binding) });
    }
    const expected = imageOf(binding, 'expected', run.poison);
    return { trial, target, wrong, expected, runs, failed, rightFromZero, nearlyRight };
  }
}

/** Whether runs from the same start end in results that differ by more than the tolerance. */
export async function variesBetweenRuns(trial: Trial, variable: string): Promise<boolean> {
  const targets = trial.targets.filter((of) => of.binding.variable.name === variable && !of.isGuard);
  let first: Uint8Array | undefined;
  for (let run = 0; run < RACE_RUNS && targets.length; run++) {
    await trial.run({ poison: POISONS[0], reordered: run % 2 === 1 });
    first ??= await trial.read(targets[0].binding);
    for (const target of targets)
      if (
        await findDifference(trial.subject.kernel.gpu, { ...target, stage: '', buffer: '', expected: first })
      )
        return true;
  }
  return false;
}
