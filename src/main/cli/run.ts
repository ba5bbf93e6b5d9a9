import { text } from 'node:stream/consumers';
import { setImmediate as yieldToSignals } from 'node:timers/promises';
import { openGpu, type Gpu } from '../../../kernels/base/device.ts';
import { InputError } from '../../../kernels/base/errors.ts';
import type { FrameReport } from '../../../kernels/simulation/frame-log.ts';
import { referenceBattle } from '../../../kernels/simulation/reference.ts';
import type { Setup } from '../../protocol/setup.ts';
import {
  readTelemetry,
  shipRows,
  SHIPS_HEADER,
  STATS_HEADER,
  statsRows,
  type Telemetry,
} from '../engine/battle/csv.ts';
import { dormantFaults } from '../engine/battle/dormancy.ts';
import { Run } from '../engine/battle/run.ts';
import { battleSetup } from './battle-setup.ts';
import { guardAgainstHangs } from './hang-guard.ts';
import type { BattleOptions } from './options.ts';
import { checkOutputs, progressBar, report, writeOutput } from './output.ts';

/** The reference keeps an object for each ship. */
const MOST_REFERENCE_SHIPS = 2 ** 22;

interface RunOptions extends BattleOptions {
  seeds?: [first: number, last: number];
  reference?: boolean;
  shipsCsv?: string;
  statsCsv?: string;
}

interface Finished {
  reportAt(frame: number): FrameReport;
  telemetry(): Promise<Telemetry>;
  dormant: Record<string, string>;
  seconds: number;
  destroy?(): void;
}

async function onGpu(
  gpu: Gpu,
  setup: Setup,
  frames: number,
  onProgress: (done: number) => void,
): Promise<Finished> {
  const run = await Run.create(gpu, setup);
  const started = performance.now();
  await run.goTo(frames, { onProgress });
  return {
    seconds: (performance.now() - started) / 1000,
    reportAt: (frame) => run.history.at(frame),
    telemetry: () => readTelemetry(run.simulation),
    dormant: dormantFaults(run, frames),
    destroy: () => run.destroy(),
  };
}

async function onCpu(
  { scenario }: Setup,
  frames: number,
  onProgress: (done: number) => void,
): Promise<Finished> {
  const started = performance.now();
  const reports: FrameReport[] = [];
  const battle = referenceBattle(scenario);
  for (;;) {
    const { report, telemetry } = battle.next().value!;
    onProgress(reports.push(report) / (frames + 1));
    await yieldToSignals();
    if (report.frame < frames) continue;
    const seconds = (performance.now() - started) / 1000;
    return { seconds, reportAt: (frame) => reports[frame], telemetry: async () => telemetry, dormant: {} };
  }
}

function refuseForReference({ scenario, faults, edits }: Setup): void {
  if (faults.length || Object.keys(edits).length) {
    throw new InputError('The reference runs no WGSL, so it cannot run a session with faults or edits.');
  }
  if (scenario.ships > MOST_REFERENCE_SHIPS)
    throw new InputError(`The reference runs at most ${MOST_REFERENCE_SHIPS} ships.`);
}

export async function run(sessionPath: string | undefined, options: RunOptions): Promise<void> {
  const { json, seeds, shipsCsv, statsCsv = seeds && !json ? '-' : undefined } = options;
  const { setup: common, frames } = await battleSetup(sessionPath, options);
  checkOutputs([shipsCsv, statsCsv], [sessionPath]);
  if (options.reference) refuseForReference(common);
  const gpu = options.reference ? undefined : await openGpu();
  if (gpu) void guardAgainstHangs(gpu, common);
  const adapter = gpu?.name ?? 'reference';
  const [first, last] = seeds ?? [common.scenario.seed, common.scenario.seed];
  const showProgress = progressBar('Running');
  const runs: { seed: number; hash: string; alive: number[]; seconds: number }[] = [];

  // The battles run as their statistics are drawn from here, so any number of seeds streams.
  async function* statistics() {
    for (let seed = first; seed <= last; seed++) {
      const setup = { ...common, scenario: { ...common.scenario, seed } };
      const onProgress = (done: number) => showProgress((seed - first + done) / (last + 1 - first));
      const finished = await (gpu ? onGpu(gpu, setup, frames, onProgress) : onCpu(setup, frames, onProgress));
      const { hash, alive } = finished.reportAt(frames);
      runs.push({ seed, hash, alive, seconds: finished.seconds });
      if (seed === first) {
        for (const [id, why] of Object.entries(finished.dormant)) console.error(`${id} is dormant: ${why}`);
        yield STATS_HEADER;
      }
      if (shipsCsv !== undefined) {
        const rows = shipRows(setup, frames, await finished.telemetry());
        await writeOutput(
          shipsCsv,
          (async function* () {
            yield SHIPS_HEADER;
            yield* rows;
          })(),
        );
      }
      if (statsCsv !== undefined) yield* statsRows(setup, frames, finished.reportAt);
      finished.destroy?.();
    }
  }
  await (statsCsv === undefined ? text(statistics()) : writeOutput(statsCsv, statistics()));

  const { preset, ships } = common.scenario;
  const about = { frames, adapter, preset, ships, faults: common.faults };
  const outcome = seeds
    ? `${runs.length} seeds`
    : `hash ${runs[0].hash}, ships alive ${runs[0].alive.join(' / ')}`;
  report(
    json,
    seeds ? { ...about, runs } : { ...about, ...runs[0] },
    `Frame ${frames} on ${adapter}: ${outcome}`,
    [shipsCsv, statsCsv],
  );
}
