import type { Pass } from '../../../../kernels/base/dispatch.ts';
import type { Stage } from '../../../../kernels/base/fault.ts';
import { createViews } from '../../../../kernels/compare/views.ts';
import type { Escort, Keyframe, Simulation } from '../../../../kernels/simulation/simulation.ts';
import type { Difference } from '../../../protocol/compare.ts';
import { Run, withMemoryFor } from '../battle/run.ts';
import { findDifference } from '../checker/checker.ts';
import type { Comparison } from '../checker/tally.ts';
import { buffersOf, OUTPUTS, WIRING, type BufferName, type StageBuffer } from './buffers.ts';
import { nameElement } from './elements.ts';
import { Ledger } from './ledger.ts';

type Buffers = Record<BufferName, StageBuffer>;

/**
 * Escorts a battle with the same scenario on the corrected kernels, and compares every stage's outputs after
 * every frame. Nothing is read back until someone asks.
 */
export class Lockstep implements Escort {
  /** The last frame that has been queued for comparison. Every one before it has been too. */
  furthest = -1;
  alive = true;
  /** By the buffer of the escorted battle's keyframe. */
  readonly #keyframes = new Map<GPUBuffer, GPUBuffer>();
  readonly #probes = new Map<BufferName, Pass[]>();
  readonly #ledger: Ledger;
  #first?: Difference;
  #passes!: { before: Pass[]; after: Pass[]; total: Pass };
  buffers!: { chosen: Buffers; corrected: Buffers };

  private constructor(readonly corrected: Simulation) {
    this.#ledger = new Ledger(corrected.space, OUTPUTS.length, corrected.pipeline.state.clock);
  }

  /** `run` must not have started. Everything is built from the stock WGSL, so no edit can reach the checker. */
  static async join({ setup, simulation: chosen }: Run): Promise<Lockstep> {
    const { simulation } = await Run.create(chosen.space.gpu, { ...setup, faults: [], edits: {} });
    return withMemoryFor(simulation.space, async () => {
      const lockstep = new Lockstep(simulation);
      await lockstep.#wire(chosen);
      return (chosen.escort = lockstep);
    });
  }

  static of({ escort }: Simulation): Lockstep | undefined {
    return escort instanceof Lockstep ? escort : undefined;
  }

  around(frame: number): { before: Pass[]; after: Pass[] } {
    const { before, after, total } = this.#passes;
    this.corrected.frame = frame - 1;
    this.furthest = Math.max(this.furthest, frame);
    const probes = this.outputsAt(frame).flatMap(({ name }) => this.#probes.get(name)!);
    return { before, after: [...this.corrected.nextFrame(), ...after, ...probes, total] };
  }

  save(beside: GPUBuffer): Promise<void> {
    const { space, keyframeBytes } = this.corrected;
    if (!this.#keyframes.has(beside)) this.#keyframes.set(beside, space.buffer('keyframe', keyframeBytes));
    return this.corrected.save(this.#keyframes.get(beside)!);
  }

  restore({ frame, buffer }: Keyframe): Promise<void> {
    return this.corrected.restore({ frame, buffer: this.#keyframes.get(buffer)! });
  }

  destroy(): void {
    this.alive = false;
    this.corrected.space.destroy();
  }

  stagesAt(frame: number): Stage[] {
    return this.corrected.stepsOf(frame).flatMap(({ stage }) => stage ?? []);
  }

  /** What a frame writes, in the order in which it does. */
  outputsAt(frame: number): { stage: Stage; name: BufferName }[] {
    return this.stagesAt(frame).flatMap((stage) => WIRING[stage].outputs.map((name) => ({ stage, name })));
  }

  /** The wrong elements of each buffer that the frame queued last wrote. */
  async wrongNow(): Promise<Record<string, number>> {
    const outputs = this.outputsAt(this.corrected.frame);
    const entries = await this.#ledger.entries();
    return Object.fromEntries(outputs.map(({ name }) => [name, entries[OUTPUTS.indexOf(name)].wrong]));
  }

  /** For each frame so far, two words: the ships that differ as received, and the elements that differ in all. */
  timeline(): Promise<Uint32Array> {
    return this.#ledger.timeline(this.furthest + 1);
  }

  /** Among the frames queued so far. All that ran before it was right, so its stage is the one at fault. */
  async firstDifference(): Promise<Difference | undefined> {
    if (this.#first) return this.#first;
    const entries = await this.#ledger.entries();
    const frame = Math.min(...entries.map(({ first }) => first?.frame ?? Infinity));
    if (frame === Infinity) return undefined;
    const firstIn = (name: BufferName) => entries[OUTPUTS.indexOf(name)].first;
    const { stage, name } = this.outputsAt(frame).find(({ name }) => firstIn(name)?.frame === frame)!;
    const { actual, expected, index, wrong } = firstIn(name)!;
    const { layout, of } = this.buffers.chosen[name];
    const question = { stage, buffer: name, actual, expected, layout, elements: 1 };
    const finding = await findDifference(this.corrected.space.gpu, question);
    return (this.#first = { ...finding!, index, wrong, frame, element: nameElement(of, index) });
  }

  async #wire(chosen: Simulation): Promise<void> {
    const { corrected } = this;
    const views = [await createViews(corrected.space, chosen), await createViews(corrected.space, corrected)];
    this.buffers = { chosen: buffersOf(chosen, views[0]), corrected: buffersOf(corrected, views[1]) };
    const comparisonOf = (name: BufferName): Comparison => {
      const { buffer: expected, layout, elements } = this.buffers.corrected[name];
      return { actual: this.buffers.chosen[name].buffer, expected, layout, elements };
    };
    for (const [slot, name] of OUTPUTS.entries())
      this.#probes.set(name, await this.#ledger.probe(slot, comparisonOf(name)));
    this.#passes = {
      before: views.flatMap(({ before }) => before),
      after: views.flatMap(({ after }) => after),
      total: await this.#ledger.total(OUTPUTS.indexOf('received'), comparisonOf('received')),
    };
  }
}
