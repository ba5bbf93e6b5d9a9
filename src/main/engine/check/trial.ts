import { encodePasses, type Pass } from '../../../../kernels/base/dispatch.ts';
import { InputError } from '../../../../kernels/base/errors.ts';
import { guarded, readBytes, submit } from '../../../../kernels/base/readback.ts';
import { Workspace } from '../../../../kernels/base/workspace.ts';
import { Tally, type Comparison, type Tolerance } from '../checker/tally.ts';
import { bindingsOf, imageOf, isWritable, type Binding } from './binding.ts';
import type { CaseData, Dispatch, Settings } from './case.ts';
import { causeOf, listed, type Kernel } from './kernel.ts';
import { sortElements, type Part } from './parts.ts';
import { COARSE_BUILTINS, type DefaultTolerance } from './tolerance.ts';

export interface Run {
  /** The byte that fills what the kernel has yet to write. */
  poison: number;
  reordered: boolean;
}

/** No value is both, and as floats they are far apart. */
export const POISONS = [0xcd, 0x5a];

/** The first two already hold both poisons and both orders. */
export const RUNS: Run[] = [
  { poison: POISONS[0], reordered: false },
  { poison: POISONS[1], reordered: true },
  { poison: POISONS[1], reordered: false },
  { poison: POISONS[0], reordered: true },
];

export interface Subject {
  kernel: Kernel;
  settings: Settings;
  tolerance: DefaultTolerance;
}

/** One part of one variable that is compared after every run. */
export interface Target extends Comparison {
  binding: Binding;
  part: Part;
  isGuard: boolean;
  tolerance?: Tolerance[];
}

export interface Step {
  entry: string;
  workgroups: number[];
  constants: Record<string, number>;
}

/** A case at one size, on the GPU and ready to run any number of times. */
export class Trial {
  readonly steps: Step[];
  readonly bindings: Binding[];
  readonly targets: Target[] = [];
  readonly #space: Workspace;
  readonly #buffers = new Map<Binding, { actual: GPUBuffer; expected?: GPUBuffer }>();
  readonly #unordered: Target[] = [];
  #tally!: Tally;
  #compare!: Pass[];
  /** For each step, its pass in each order. */
  readonly #passes: Pass[][] = [];

  constructor(
    readonly subject: Subject,
    readonly size: number,
    data: CaseData,
    launch: Dispatch[],
    readonly onRun: (entries: string[]) => void,
  ) {
    const { kernel, settings } = subject;
    const overrides = Object.entries(data.inputs).filter(([name]) => kernel.overrides.includes(name));
    this.steps = launch.map(({ entry, workgroups, constants }) => ({
      entry: kernel.entryFor(entry),
      workgroups,
      constants: Object.fromEntries(
        [...overrides, ...Object.entries(constants)].map(([name, of]) => [name, Number(of)]),
      ),
    }));
    const reached = kernel.reachedBy(this.steps.map(({ entry }) => entry));
    this.bindings = bindingsOf(kernel, data, size, reached);
    const stranger = settings.unordered.find((name) => !Object.hasOwn(data.expected, name));
    if (stranger)
      throw new InputError(
        `unordered has "${stranger}", but expected has only ${listed(Object.keys(data.expected))}.`,
      );
    this.#space = new Workspace(kernel.gpu);
  }

  async prepare(): Promise<void> {
    const { kernel } = this.subject;
    await guarded(kernel.gpu, () => this.bindings.forEach((binding) => this.#allocate(binding)));
    // A wrong value is reported before a store past the end, which may be only a further symptom of its cause.
    this.targets.sort((a, b) => Number(a.isGuard) - Number(b.isGuard));
    this.#tally = new Tally(this.#space, { slots: this.targets.length || 1 });
    this.#compare = await Promise.all(this.targets.map((target, slot) => this.#tally.pass(slot, target)));
    for (const step of this.steps) this.#passes.push(await this.#passesFor(step));
  }

  #allocate(binding: Binding): void {
    const { kernel, settings, tolerance } = this.subject;
    const { name } = binding.variable;
    const bytes = Math.max(binding.size, binding.expected?.bytes.length ?? 0);
    const actual = this.#space.buffer(name, bytes);
    const expected = isWritable(binding) ? this.#space.buffer(name, bytes) : undefined;
    this.#buffers.set(binding, { actual, expected });
    if (!expected) return;

    const reached = kernel.reachedBy(this.steps.map(({ entry }) => entry));
    const coarse = kernel.outline.argumentsOf(COARSE_BUILTINS, reached).length > 0;
    for (const part of binding.expected?.parts.filter(({ elements }) => elements) ?? []) {
      const allowed = settings.tolerance
        ? part.layout.columns.map(() => settings.tolerance!)
        : tolerance.for(name, part, binding.expected!.bytes, this.size, coarse);
      const target = { ...part, binding, part, actual, expected, tolerance: allowed, isGuard: false };
      this.targets.push(target);
      if (!settings.unordered.includes(name)) continue;
      this.#unordered.push(target);
      binding.expected!.bytes = Uint8Array.from(binding.expected!.bytes);
      sortElements(part, binding.expected!.bytes);
    }
    const { guard } = binding;
    if (guard) this.targets.push({ ...guard, binding, part: guard, actual, expected, isGuard: true });
  }

  async #passesFor({ entry, workgroups, constants }: Step): Promise<Pass[]> {
    const { kernel } = this.subject;
    const { device } = kernel.gpu;
    const limit = device.limits.maxComputeWorkgroupsPerDimension;
    if (Math.max(...workgroups) > limit)
      throw kernel.refuse(
        entry,
        `launch(${this.size}) asks for ${workgroups.join(' × ')} workgroups of ${entry}, and WebGPU allows ${limit} a dimension. Fold the launch into rows, loop in the kernel, or lower maxSize.`,
      );
    const given = this.bindings.map(({ variable }) => variable.name);
    const { orders, groups } = await kernel.pipeline(entry, given, constants);
    const bindGroups = await this.#blame(entry, () =>
      guarded(kernel.gpu, () =>
        groups.map(({ layout, variables }) => {
          const entries = this.bindings
            .filter(({ variable }) => variables.includes(variable))
            .map((of) => ({
              binding: of.variable.binding,
              resource: { buffer: this.#buffers.get(of)!.actual, size: of.size },
            }));
          return device.createBindGroup({ layout, entries });
        }),
      ),
    );
    const [x, y, z] = workgroups;
    return orders.map((pipeline) => ({
      label: entry,
      files: [kernel.file],
      encode(encoder) {
        // Legal, but Dawn would warn about it.
        if (workgroups.includes(0)) return;
        encoder.setPipeline(pipeline);
        bindGroups.forEach((group, index) => encoder.setBindGroup(index, group));
        encoder.dispatchWorkgroups(x, y ?? 1, z ?? 1);
      },
    }));
  }

  /** What WebGPU refuses here is the case's doing, not the GPU's. */
  #blame<T>(entry: string, work: () => Promise<T>): Promise<T> {
    return work().catch((error: Error) => {
      throw this.subject.kernel.refuse(entry, `At size ${this.size}: ${causeOf(error)}`);
    });
  }

  /** Runs the kernel from a fresh start, and gives the targets that it left wrong. */
  async run({ poison, reordered }: Run): Promise<Target[]> {
    const space = this.#space;
    for (const [binding, { actual, expected }] of this.#buffers) {
      space.write(actual, imageOf(binding, 'input', poison));
      if (expected) space.write(expected, imageOf(binding, 'expected', poison));
    }
    this.onRun(this.steps.map(({ entry }) => entry));
    const passes = this.#passes.map((orders) => orders.at(reordered ? -1 : 0)!);
    await this.#blame(this.steps[0]?.entry, () =>
      submit(space.gpu, (commands) => encodePasses(commands, passes)),
    );
    for (const target of this.#unordered) {
      const bytes = await this.read(target.binding);
      sortElements(target.part, bytes);
      space.write(target.actual, bytes);
    }
    const [, , [scores]] = await Promise.all([
      this.#tally.clear(),
      space.run(this.#compare),
      this.#tally.read(),
    ]);
    return this.targets.filter((_, slot) => scores[slot]);
  }

  /** A variable as the last run left it. */
  async read(binding: Binding): Promise<Uint8Array> {
    return new Uint8Array(await readBytes(this.#space.gpu, this.#buffers.get(binding)!.actual));
  }

  /** The last entry point that can have written this variable. */
  stageOf({ variable }: Binding): string {
    const { kernel } = this.subject;
    const step = this.steps.findLast(({ entry }) => kernel.reachedBy([entry]).has(variable.name));
    return (step ?? this.steps.at(-1))?.entry ?? 'launch';
  }

  destroy(): void {
    this.#space.destroy();
  }
}
