import { SOURCES } from '../../../../kernels/base/sources.ts';
import { replacementsFor } from '../../../../kernels/faults.ts';
import { kernelCalls, type KernelEvents } from '../../../protocol/kernels.ts';
import { coalesce } from '../coalesce.ts';
import { defineService } from '../service.ts';
import { checkKernelFile } from '../session/file.ts';
import { checkEdit } from './check-edit.ts';
import { compileEdits } from './compile.ts';

export default defineService<typeof kernelCalls, KernelEvents>(kernelCalls, (engine, { page, closed }) => {
  const { gpu, player, sessions } = engine;
  let saving = new AbortController();
  let progress: Parameters<KernelEvents['kernelTrials']>[0];
  const sendProgress = coalesce(() => page.kernelTrials(progress));
  closed.addEventListener('abort', () => saving.abort());

  function editsWith(file: string, text: string) {
    checkKernelFile(file);
    const { edits, faults } = player.wanted;
    const next = { ...edits, [file]: text };
    // The corrected text is an edit only where it has a fault to displace.
    if (text === SOURCES[file] && !Object.hasOwn(replacementsFor(faults), file)) delete next[file];
    return next;
  }

  return {
    kernelFiles() {
      const { setup, simulation } = player.run;
      const running = Object.values(simulation.pipeline.stages).flatMap((passes) =>
        passes.flatMap(({ files }) => files),
      );
      const files = new Set([...running, ...Object.keys({ ...setup.edits, ...sessions.keeper.drafts })]);
      return [...files]
        .filter((file) => Object.hasOwn(SOURCES, file))
        .map((file) => ({ file, corrected: SOURCES[file] }));
    },
    compileKernel: ({ file, text }) => compileEdits(gpu, editsWith(file, text), file),
    async saveKernel({ file, text }) {
      saving.abort();
      const { signal } = (saving = new AbortController());
      const check = await checkEdit(engine, editsWith(file, text), file, signal, (trials) => {
        if (signal.aborted) return;
        progress = { file, trials };
        sendProgress();
      });
      if (signal.aborted) return null;
      if (!check.problems.length) await player.configure({ setup: { edits: editsWith(file, text) } });
      return check;
    },
    cancelSave: () => saving.abort(),
  };
});
