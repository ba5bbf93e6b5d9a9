import type { Gpu } from '../../../../kernels/base/device.ts';
import { GpuError, InputError } from '../../../../kernels/base/errors.ts';
import type { CheckResult, Hint } from '../../../protocol/case.ts';
import type { SizesTried } from '../../../protocol/check.ts';
import { FIRST_SEED, type CaseSource } from './case.ts';
import { gatherEvidence, variesBetweenRuns } from './evidence.ts';
import { count, failureOf, nameOf, NAN_CAUSE, snapshotOf, type Failure, type Snapshot } from './failure.ts';
import { hintsFor } from './hints.ts';
import { Kernel } from './kernel.ts';
import { holdsNumber } from './parts.ts';
import { reportOf } from './report.ts';
import { bisect, launchStep, sizesBelow, sizesToTry } from './sizes.ts';
import { DefaultTolerance, FIRST_SIZES } from './tolerance.ts';
import { RUNS, Trial, type Subject } from './trial.ts';

export interface Outcome {
  result: CheckResult;
  /** The smallest failure, or a modest size of a kernel that is right. */
  snapshot: Snapshot;
  tried: SizesTried;
}

export interface Progress {
  size: number;
  /** From 0 to 1. */
  done: number;
  /** The entry points that are about to run; none while the case's own code runs. */
  entries: string[];
}

const FEWEST_RUNS = 2;
/** Large runs are slow, and each holds many chances for a race. */
const runsAt = (size: number) => (size < 2 ** 13 ? RUNS.length : FEWEST_RUNS);
/** Enough workgroups to run side by side, and quick enough to repeat. */
const RACE_SIZE = 2 ** 18;
const RACE_RUNS = 8;
/** Patterns need room: hints are drawn this far past the smallest failure, at no round number. */
const HINT_MARGIN = 1030;

/** The smallest inputs hold few numbers, so one draw says little: a lone value is negative only half the time. */
const REDRAWS = 12;

class Search {
  readonly #passed = new Set<number>();
  readonly #failed = new Set<number>();
  #smallest: Failure | undefined;
  readonly #notes = new Set<string>();
  #tiles: number[] = [];
  /** For each output, whether it has been expected to hold anything but NaN. */
  readonly #hasNumbers = new Map<string, boolean>();
  #seed = FIRST_SEED;
  #done = 0;

  constructor(
    readonly source: CaseSource,
    readonly subject: Subject,
    readonly onProgress: (progress: Progress) => void,
  ) {}

  async #withTrial<T>(size: number, job: (trial: Trial) => Promise<T>): Promise<T> {
    const announce = (entries: string[]) => this.onProgress({ size, done: this.#done, entries });
    announce([]);
    const [data, launch] = await Promise.all([this.source.data(size, this.#seed), this.source.launch(size)]);
    const trial = new Trial(this.subject, size, data, launch, announce);
    try {
      await trial.prepare();
      return await job(trial).catch((error) => {
        if (!(error instanceof GpuError)) throw error;
        throw new GpuError(
          `${this.subject.kernel.file} lost the GPU at size ${size}, as an endless loop can. ${error.message}`,
        );
      });
    } finally {
      trial.destroy();
    }
  }

  #takeNotes({ bindings, steps }: Trial): void {
    for (const { entry } of steps)
      if (!this.subject.kernel.canReorder(entry))
        this.#notes.add(
          `${entry} ran only in this GPU's own order of threads, so a race in it shows only if runs happen to differ.`,
        );
    for (const binding of bindings) {
      for (const part of binding.accumulators)
        this.#notes.add(
          `The atomics of ${nameOf(binding, part)} start at zero, not poisoned, since the kernel never stores to them. Your program must clear them before each run.`,
        );
      if (binding.tooShort)
        this.#notes.add(
          `Sizes that leave ${binding.variable.name} empty were skipped: arrayLength cannot be 0 in WebGPU.`,
        );
    }
  }

  async #fails(size: number, runs = runsAt(size)): Promise<boolean> {
    const failure = await this.#withTrial(size, async (trial) => {
      this.#takeNotes(trial);
      if (trial.bindings.some(({ tooShort }) => tooShort)) return;
      for (const { binding, part } of trial.targets.filter(({ isGuard }) => !isGuard)) {
        const name = binding.variable.name;
        this.#hasNumbers.set(name, this.#hasNumbers.get(name) || holdsNumber(part, binding.expected!.bytes));
      }
      for (let index = 0; index < runs; index++) {
        const run = RUNS[index % RUNS.length];
        const wrong = await trial.run(run);
        if (wrong.length) return failureOf(trial, run, wrong);
      }
    });
    if (failure && size < (this.#smallest?.size ?? Infinity)) this.#smallest = failure;
    (failure ? this.#failed : this.#passed).add(size);
    return failure !== undefined;
  }

  async #findTiles(): Promise<void> {
    const { kernel, settings } = this.subject;
    const size = Math.min(settings.maxSize, settings.minSize + FIRST_SIZES);
    // This trial is not run, but shows the default tolerance what is typical before the first single value.
    const workgroups = await this.#withTrial(size, async ({ steps }) =>
      steps.map(({ entry, constants }) =>
        kernel.outline
          .workgroupOf(entry)
          .flatMap((length) => kernel.outline.numberFor(length, constants) ?? []),
      ),
    );
    const threads = workgroups.flatMap((lengths) => [
      ...lengths,
      lengths.reduce((all, length) => all * length, 1),
    ]);
    const step = await launchStep(this.source, settings);
    this.#tiles = [...new Set([...threads, step ?? 1])];
  }

  async #climb(): Promise<void> {
    const { settings } = this.subject;
    const sizes = sizesToTry(settings, this.#tiles);
    const raceSize = sizes.findLast((size) => size <= RACE_SIZE);
    for (const [index, size] of sizes.entries()) {
      this.#done = index / sizes.length;
      if (await this.#fails(size, size === raceSize ? RACE_RUNS : undefined)) return;
    }
  }

  /** Tries the smallest sizes on other random inputs, and stays with the first that fails. */
  async #redraw(): Promise<void> {
    const { minSize, maxSize } = this.subject.settings;
    const smallest = Math.min(maxSize, Math.max(1, minSize));
    for (let draw = 1; draw <= REDRAWS && smallest <= FIRST_SIZES; draw++) {
      this.#seed = FIRST_SEED + draw;
      const size = Math.min(maxSize, smallest + (draw % 3 ? 0 : draw / 3));
      if (await this.#fails(size, FEWEST_RUNS)) return this.#passed.clear();
    }
    this.#seed = FIRST_SEED;
  }

  /** A pass that compared nothing must not count as one. */
  #refuseEmptyPass(): void {
    if (!this.#hasNumbers.size)
      throw new InputError('expected is empty at every size, so there is nothing to check.');
    for (const [name, hasNumbers] of this.#hasNumbers)
      if (!hasNumbers)
        throw new InputError(
          `expected.${name} is all NaN at every size, so there is nothing to check. ${NAN_CAUSE}`,
        );
  }

  async #shrink(): Promise<void> {
    const { minSize } = this.subject.settings;
    const fails = async (size: number) => !this.#passed.has(size) && this.#fails(size, FEWEST_RUNS);
    for (let failing = Infinity; this.#smallest!.size < failing;) {
      const { size, finding } = this.#smallest!;
      // An element that is wrong here is often wrong in the smallest input that has it.
      if (finding.index + 1 < size && finding.index >= minSize && (await fails(finding.index + 1))) continue;
      const passing = Math.max(minSize - 1, ...[...this.#passed].filter((passed) => passed < size));
      failing = await bisect(passing, size, fails);
      for (const smaller of sizesBelow(failing, minSize)) if (await fails(smaller)) break;
    }
  }

  async #hints({ size: smallestSize, finding, isPastEnd }: Failure): Promise<Hint[]> {
    const { maxSize } = this.subject.settings;
    // Larger sizes may meet errors of their own, which must not hide the wrong result that is already known.
    const tolerant = <T>(size: number, job: (trial: Trial) => Promise<T>) =>
      this.#withTrial(size, job).catch((error) =>
        error instanceof InputError ? undefined : Promise.reject(error),
      );
    const roomy = Math.min(maxSize, smallestSize + HINT_MARGIN);
    const raceSize = Math.max(smallestSize, Math.min(maxSize, RACE_SIZE));
    let varies = false;
    for (const size of new Set(isPastEnd ? [] : [smallestSize, raceSize]))
      varies ||= (await tolerant(size, (trial) => variesBetweenRuns(trial, finding.buffer))) ?? false;
    for (const size of new Set([roomy, smallestSize])) {
      const evidence = await tolerant(size, gatherEvidence);
      if (evidence?.target.binding.variable.name === finding.buffer)
        return hintsFor({ ...evidence, smallestSize, tiles: this.#tiles, varies });
    }
    return [];
  }

  async run(): Promise<Outcome> {
    const { kernel, settings } = this.subject;
    const { minSize, maxSize } = settings;
    await this.#findTiles();
    await this.#climb();
    if (!this.#smallest) await this.#redraw();
    if (this.#smallest) await this.#shrink();
    else this.#refuseEmptyPass();

    const verdict = {
      adapter: kernel.gpu.name,
      sizes: new Set([...this.#passed, ...this.#failed]).size,
      minSize,
      maxSize,
    };
    const notes = [...this.#notes];
    const tried = { right: [...this.#passed], wrong: [...this.#failed] };
    const failure = this.#smallest;
    if (!failure) {
      const result = { ok: true as const, ...verdict, notes };
      const snapshot = await this.#withTrial(Math.min(maxSize, minSize + HINT_MARGIN), async (trial) =>
        snapshotOf(trial, RUNS[0].poison, await trial.run(RUNS[0])),
      );
      return { result: { ...result, report: reportOf(kernel.file, result) }, snapshot, tried };
    }
    const { size: smallestSize, finding, summary, snapshot } = failure;
    const passing = [...this.#passed].filter((size) => size < smallestSize).length;
    if (passing < smallestSize - minSize)
      notes.push(
        `${count(passing)} of the smaller sizes were tried, ${count(smallestSize - 1)} among them, and all are right.`,
      );
    notes.push(...failure.cautions);
    const hints = await this.#hints(failure);
    const result = { ok: false as const, finding, smallestSize, summary, hints, ...verdict, notes };
    return { result: { ...result, report: reportOf(kernel.file, result) }, snapshot, tried };
  }
}

/** Tries the sizes where kernels break, shrinks the first failure, and reads its pattern. */
export async function searchCase(
  gpu: Gpu,
  source: CaseSource,
  onProgress: (progress: Progress) => void,
): Promise<Outcome> {
  const settings = await source.settings();
  const kernel = await Kernel.open(gpu, settings.kernel);
  return new Search(
    source,
    { kernel, settings, tolerance: new DefaultTolerance(settings.minSize) },
    onProgress,
  ).run();
}
