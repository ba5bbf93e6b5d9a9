import { SOURCES } from '../../kernels/base/sources.ts';
import { withWorkspace, type Workspace } from '../../kernels/base/workspace.ts';
import { RECORD_BYTES, RECORD_WORDS } from '../../kernels/battle/records.ts';
import { ABSENT, shapeOf } from '../../kernels/grid/layout.ts';
import { layoutOf } from '../../kernels/simulation/scenario.ts';
import { Simulation } from '../../kernels/simulation/simulation.ts';
import { checkGrid, cudaGrids, digestOf } from '../harness/grid-check.ts';
import { freshMelee } from '../harness/scenario.ts';
import type { Suite } from '../harness/suite.ts';
import { timePasses, timeRuns } from '../harness/timing.ts';

/** Early enough that nearly every ship is alive, and late enough that all are moving and firing. */
const FRAME = 20;

const FLY_SHIPS = 'battle/fly-ships.wgsl';
const withoutCounting = { [FLY_SHIPS]: SOURCES[FLY_SHIPS].replace('count_in(index, next);', '') };

/** The ships' grid inside running frames, charged with the counting that the battle's own pass does for it. */
export default {
  async *run(bench) {
    const { gpu, space, size, peers } = bench;
    const scenario = freshMelee(size);
    const layout = layoutOf(scenario);
    const simulation = await Simulation.create(space, scenario);
    const { shipGrid, moved } = simulation.pipeline;
    await simulation.advance(FRAME + 1);
    const keyframe = { frame: FRAME, buffer: space.buffer('keyframe', simulation.keyframeBytes) };
    await simulation.save(keyframe.buffer);

    // Flying the ships of one grid again and again gives the same result each time.
    async function flyingMicros(own: Workspace) {
      const copy = await Simulation.create(own, scenario);
      await copy.restore(keyframe);
      await copy.advance(1);
      return (await timePasses({ ...bench, profile: false }, [copy.pipeline.stages.battle[0]])).micros;
    }
    const withCounting = await withWorkspace(gpu, {}, flyingMicros);
    const counting = withCounting - (await withWorkspace(gpu, withoutCounting, flyingMicros));

    const frame = simulation.stepsOf(1).flatMap(({ passes }) => passes);
    const sorting = frame.filter((pass) => shipGrid.passes.includes(pass));
    await space.run(sorting);
    const rest = frame.filter((pass) => !sorting.includes(pass));
    const { micros } = await timeRuns({ ...bench, profile: false }, [sorting], rest);

    const starts = await space.readWords(shipGrid.starts);
    const slots = await space.readWords(moved, RECORD_WORDS * size);
    const alive = starts[shapeOf(layout).cells];
    const input = new Uint32Array(RECORD_WORDS * alive);
    for (let from = 0, to = 0; to < input.length; from += RECORD_WORDS) {
      if (slots[from] !== ABSENT)
        for (let word = 0; word < RECORD_WORDS; word++) input[to++] = slots[from + word];
    }
    const expected = { layout, digest: digestOf(input) };
    checkGrid('Misfire', await space.readWords(shipGrid.sorted, input.length), starts, expected);

    const job = { work: 'grid in a running melee', bytes: 2 * RECORD_BYTES * alive };
    const note = `${counting.toFixed(1)} µs of it is counting, ${Math.round((100 * alive) / size)}% alive`;
    yield { ...job, micros: micros + Math.max(0, counting), note };
    yield* cudaGrids(peers, job, input, expected);
  },
} satisfies Suite;
