import { fork } from 'node:child_process';
import { join } from 'node:path';
import { createBirpc } from 'birpc';
import { GpuError, InputError } from '../../../../kernels/base/errors.ts';
import { BUILD_FOLDER } from '../../build-folder.ts';
import { shown, type CaseSource, type Settings } from './case.ts';
import type { Outcome, Progress } from './search.ts';

type Answer = Omit<Outcome, 'snapshot'> & Partial<Outcome>;

export interface Runner {
  /** Without a path, the case is the host's. */
  run(
    path: string | undefined,
    withSnapshot: boolean,
  ): Promise<Answer | { error: Pick<Error, 'name' | 'message' | 'stack'> }>;
}

export interface Host extends CaseSource {
  opened(settings: Settings): void;
  progress(progress: Progress): void;
}

interface Options {
  onOpen?(settings: Settings): void;
  onProgress?(progress: Progress): void;
  withSnapshot?: boolean;
  signal?: AbortSignal;
}

/** Sizes grow in small steps, so a kernel that is only slow has been nearly as slow before. */
const SLOWER_THAN_EVER = 20;
/** The extra time that the case's own JavaScript gets, to load and at each size. */
const CASE_SECONDS = 120;

/** Checks a case in a process of its own, which is ended when this settles. */
export function runCase(
  theCase: string | CaseSource,
  { onOpen, onProgress, withSnapshot = false, signal }: Options = {},
) {
  const [path, source] = typeof theCase === 'string' ? [theCase] : [undefined, theCase];
  // What the case prints goes to standard error, which keeps it out of a report.
  const child = fork(join(BUILD_FOLDER, 'case-runner.js'), {
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 2, 2, 'ipc'],
  });
  const kill = () => void child.kill('SIGKILL');
  process.once('exit', kill);
  let watchdog: NodeJS.Timeout | undefined;

  return new Promise<Answer>((resolve, reject) => {
    let settings: Settings;
    let started = performance.now();
    let slowest = 0;
    let kernelRunning = false;
    const allow = (seconds: number, complaint: (limit: string) => string) => {
      clearTimeout(watchdog);
      started = performance.now();
      const limit = Math.max(1000 * seconds, SLOWER_THAN_EVER * slowest);
      watchdog = setTimeout(() => reject(new InputError(complaint(`${Math.ceil(limit / 1000)} s`))), limit);
    };
    const fromCase = <T>(answer: Promise<T>) => answer.catch((error) => new Promise<T>(() => reject(error)));
    const host: Host = {
      settings: () => fromCase(source!.settings()),
      launch: (size) => fromCase(source!.launch(size)),
      data: (size, seed) => fromCase(source!.data(size, seed)),
      opened(opened) {
        settings = opened;
        onOpen?.(opened);
      },
      progress(progress) {
        const { size, entries } = progress;
        onProgress?.(progress);
        if (kernelRunning) slowest = Math.max(slowest, performance.now() - started);
        kernelRunning = entries.length > 0;
        const culprit = kernelRunning
          ? `${shown(settings.kernel)}: ${[...new Set(entries)].join(', ')}`
          : 'The case';
        allow(
          settings.timeout + (kernelRunning ? 0 : CASE_SECONDS),
          (limit) =>
            `${culprit} did not finish within ${limit} at size ${size}, and was stopped. Look for an endless loop; if it is only slow, raise timeout in the case.`,
        );
      },
    };
    allow(CASE_SECONDS, (limit) => `The case did not load within ${limit}, and was stopped.`);
    const runner = createBirpc<Runner, Host>(host, {
      post: (message) => child.send(message, () => {}),
      on: (receive) => child.on('message', receive),
      timeout: -1,
    });
    signal?.addEventListener('abort', () => reject(signal.reason));
    child.on('error', reject).on('exit', (status, cause) => {
      const Kind = cause ? GpuError : InputError;
      reject(
        new Kind(
          cause ? `The check crashed (${cause}).` : `The case ended the check early, with status ${status}.`,
        ),
      );
    });
    runner.run(path, withSnapshot).then((answer) => {
      if ('error' in answer) reject(Object.assign(new Error(), answer.error));
      else resolve(answer);
    }, reject);
  }).finally(() => {
    clearTimeout(watchdog);
    process.off('exit', kill);
    kill();
  });
}
