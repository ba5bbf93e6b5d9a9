import { wordStream } from '../../../../kernels/base/random.ts';
import { sortedOrder } from '../../../../kernels/base/sort/reference.ts';
import { createSort } from '../../../../kernels/base/sort/sort.ts';
import type { Workspace } from '../../../../kernels/base/workspace.ts';
import { RECORD_BYTES, RECORD_WORDS } from '../../../../kernels/battle/records.ts';
import { createConvert } from '../../../../kernels/convert/convert.ts';
import { saturate } from '../../../../kernels/convert/reference.ts';
import { createGrid } from '../../../../kernels/grid/grid.ts';
import { buildGrid } from '../../../../kernels/grid/reference.ts';
import { createFleetHistograms } from '../../../../kernels/histogram/fleet.ts';
import { fleetHistogramTable } from '../../../../kernels/histogram/reference.ts';
import { SHIPS_PER_BLOCK } from '../../../../kernels/repair/blocks.ts';
import { transmit } from '../../../../kernels/repair/reference.ts';
import { createTelemetry } from '../../../../kernels/repair/telemetry.ts';
import { referenceBattle } from '../../../../kernels/simulation/reference.ts';
import { Simulation } from '../../../../kernels/simulation/simulation.ts';
import { spawnRoster } from '../../../../kernels/spawn/reference.ts';
import { createSpawn } from '../../../../kernels/spawn/spawn.ts';
import { scenarioSchema } from '../../../protocol/setup.ts';
import { counted } from '../../../protocol/import.ts';

interface Exam {
  input: string;
  /** Gives each buffer by name, with what its reference says it should begin with. */
  run(space: Workspace): Promise<Record<string, [actual: GPUBuffer, expected: Uint32Array]>>;
}

/** Past 65,536 and a multiple of no tile. */
const SIZE = 70_001;
const BLOCKS = 8193;
const BATTLE = { ships: 2000, frames: 40 };
const FLEET = scenarioSchema.parse({ ships: SIZE });

const randomWords = (length: number) => Uint32Array.from({ length }, wordStream(length));
const counter = (space: Workspace, value: number) => space.upload('count', Uint32Array.of(value));

/** Each corrected kernel, on an input large enough for its faults to show. */
export const EXAMS: Record<string, Exam> = {
  spawn: {
    input: counted(SIZE, 'ship'),
    async run(space) {
      const roster = space.buffer('roster', SIZE * RECORD_BYTES);
      await space.run((await createSpawn(space, { scenario: FLEET, roster })).passes);
      return { roster: [roster, spawnRoster(FLEET)] };
    },
  },
  sort: {
    input: `${counted(SIZE, 'pair')}, 32 bits`,
    async run(space) {
      const keys = randomWords(SIZE);
      const sort = await createSort(space, {
        keys: space.upload('keys', keys),
        values: space.upload(
          'values',
          keys.map((_, index) => index),
        ),
        count: counter(space, SIZE),
        capacity: SIZE,
        bits: 32,
      });
      await space.run(sort.passes);
      const order = sortedOrder(keys, 32);
      return { keys: [sort.keys, order.map((index) => keys[index])], values: [sort.values, order] };
    },
  },
  grid: {
    input: `${counted(SIZE, 'point')}, then half as many`,
    async run(space) {
      const layout = { columns: 600, rows: 600, cellBits: 4, border: 1 };
      const points = randomWords(SIZE * RECORD_WORDS).map(
        (word) => word % (layout.columns << layout.cellBits),
      );
      const liveCount = counter(space, SIZE);
      const options = { records: space.upload('points', points), count: liveCount, capacity: SIZE, layout };
      const [stable, counting] = await Promise.all(
        [true, false].map((stable) => createGrid(space, { ...options, stable })),
      );
      const live = SIZE >> 1;
      for (const size of [SIZE, live]) {
        space.write(liveCount, Uint32Array.of(size));
        await space.run([...stable.passes, ...counting.passes]);
      }
      const { sorted, starts } = buildGrid(points.subarray(0, live * RECORD_WORDS), layout);
      return {
        sorted: [stable.sorted, sorted],
        starts: [stable.starts, starts],
        'counted starts': [counting.starts, starts],
      };
    },
  },
  convert: {
    input: `${counted(SIZE, 'float')} of every kind`,
    async run(space) {
      const floats = new Float32Array(randomWords(SIZE).buffer);
      floats.set([2 ** 32, 4294967040, Infinity, -Infinity, NaN, -0, 0.999]);
      const options = { stride: 1, offset: 0, count: counter(space, SIZE), capacity: SIZE };
      const { passes, output } = await createConvert(space, {
        values: space.upload('values', floats),
        ...options,
      });
      await space.run(passes);
      return { converted: [output, Uint32Array.from(floats, saturate)] };
    },
  },
  battle: {
    input: `${counted(BATTLE.ships, 'ship')}, ${BATTLE.frames} frames`,
    async run(space) {
      const scenario = scenarioSchema.parse({ preset: 'melee', ships: BATTLE.ships, criticals: 500 });
      const simulation = await Simulation.create(space, scenario);
      await simulation.advance(BATTLE.frames + 1);
      const frames = referenceBattle(scenario);
      for (let frame = 0; frame < BATTLE.frames; frame++) frames.next();
      const { roster, report } = frames.next().value!;
      const { state } = simulation.pipeline;
      return {
        roster: [state.roster, roster],
        'shot count': [state.shotCount, Uint32Array.of(report.shots)],
      };
    },
  },
  histogram: {
    input: counted(SIZE, 'ship'),
    async run(space) {
      const roster = spawnRoster(FLEET);
      const { passes, table } = await createFleetHistograms(space, {
        roster: space.upload('roster', roster),
        ships: SIZE,
      });
      await space.run(passes);
      return { table: [table, fleetHistogramTable(roster)] };
    },
  },
  repair: {
    input: counted(BLOCKS, 'noisy block'),
    async run(space) {
      const ships = BLOCKS * SHIPS_PER_BLOCK;
      const roster = randomWords(ships * RECORD_WORDS);
      const channel = { seed: 1, frame: 1, noise: 4 };
      const frame = counter(space, channel.frame);
      const telemetry = await createTelemetry(space, {
        ...channel,
        roster: space.upload('roster', roster),
        ships,
        frame,
      });
      await space.run(telemetry.passes);
      const { received, status, summary } = transmit(roster, channel);
      return {
        status: [telemetry.status, status],
        received: [telemetry.received, received],
        summary: [telemetry.summary, summary],
      };
    },
  },
};
