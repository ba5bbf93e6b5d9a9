// The process that runs one case. Nothing but ending a process stops a kernel that loops for ever.
import { createBirpc } from 'birpc';
import { openGpu } from '../../../../kernels/base/device.ts';
import { loadCase, type CaseSource } from './case.ts';
import type { Host, Runner } from './run-case.ts';
import { searchCase } from './search.ts';

// A plain exit would wait for the GPU's work.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));

const runner: Runner = {
  async run(path, withSnapshot) {
    try {
      const remote: CaseSource = { settings: host.settings, launch: host.launch, data: host.data };
      const source = path ? await loadCase(path) : remote;
      await host.opened(await source.settings());
      const { snapshot, ...outcome } = await searchCase(
        await openGpu(),
        source,
        (progress) => void host.progress(progress),
      );
      return { ...outcome, snapshot: withSnapshot ? snapshot : undefined };
    } catch (error) {
      // Crossing to another process would turn it into a plain Error.
      const { name, message, stack } = error as Error;
      return { error: { name, message, stack } };
    }
  },
};

const host = createBirpc<Host, Runner>(runner, {
  post: (message) => process.send!(message),
  on: (receive) => process.on('message', receive),
  eventNames: ['progress'],
  timeout: -1,
});
