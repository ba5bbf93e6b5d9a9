import type { Sources } from '../../../../kernels/base/sources.ts';
import type { KernelCheck, Trial } from '../../../protocol/kernels.ts';
import type { Engine } from '../service.ts';
import { patienceFor } from '../watchdog/watchdog.ts';
import { compileEdits, problemsOf } from './compile.ts';
import { planTrials } from './trials.ts';

/** Compiles the edits, and holds them to the corrected kernels. `file` is the one that changed. */
export async function checkEdit(
  { gpu, player, watchdog }: Engine,
  edits: Sources,
  file: string,
  signal: AbortSignal,
  onProgress: (trials: Trial[]) => void,
): Promise<KernelCheck> {
  const problems = await compileEdits(gpu, edits, file);
  if (problems.length) return { problems, trials: [] };

  const plan = planTrials(gpu, file, player.wanted.scenario);
  const trials = plan.map(({ title, detail, scenario }): Trial => ({
    title,
    detail,
    scenario,
    state: 'waiting',
    done: 0,
  }));
  for (const [index, { run, scenario }] of plan.entries()) {
    const update = (change: Partial<Trial>) => {
      Object.assign(trials[index], change);
      onProgress(trials);
    };
    if (signal.aborted) break;
    update({ state: 'running' });
    try {
      const work = () => run(edits, { signal, onProgress: (done) => update({ done }) });
      const finding = await watchdog.distrust(file, work, patienceFor(gpu, 2 * (scenario?.ships ?? 0)));
      update({ state: finding ? 'failed' : 'passed', finding });
      if (finding) break;
    } catch (error) {
      if (!signal.aborted) return { problems: problemsOf(error, file), trials: [] };
    }
  }
  return { problems, trials };
}
