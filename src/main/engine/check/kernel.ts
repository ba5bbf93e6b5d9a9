import { readFile, stat } from 'node:fs/promises';
import type { VariableInfo, WgslReflect } from 'wgsl_reflect';
import { compileModule } from '../../../../kernels/base/compile.ts';
import type { Gpu } from '../../../../kernels/base/device.ts';
import { CompileError, InputError } from '../../../../kernels/base/errors.ts';
import { guarded } from '../../../../kernels/base/readback.ts';
import { reflect } from '../../../../kernels/base/reflect.ts';
import { LIMITS } from '../../../protocol/limits.ts';
import { shown } from './case.ts';
import { Outline } from './outline.ts';
import { reordered } from './reorder.ts';

export interface Pipeline {
  /** The kernel as written, then with its threads in another order where that can be done. */
  orders: GPUComputePipeline[];
  /** The variables of each bind group, with its layout. */
  groups: { layout: GPUBindGroupLayout; variables: VariableInfo[] }[];
}

export const listed = (names: Iterable<string>) => [...names].join(', ') || 'none';

/** Dawn follows its message with a trail of the calls that led to it. */
export const causeOf = ({ message }: Error) => message.split(/\n\s*- While /)[0].trim();

/**
 * A user's WGSL file. Each entry point is bound only to what it reaches: entry points may share binding
 * numbers, and together declare more buffers than one pipeline can hold.
 */
export class Kernel {
  readonly outline: Outline;
  readonly variables: VariableInfo[];
  readonly #reflection: WgslReflect;
  readonly #reached = new Map<string, Set<string>>();
  #reordered?: { module: GPUShaderModule; kept: string[] };
  readonly #pipelines = new Map<string, Promise<Pipeline>>();

  static async open(gpu: Gpu, path: string): Promise<Kernel> {
    const file = shown(path);
    const found = await stat(path).catch(() => undefined);
    if (!found?.isFile()) throw new InputError(`The case's kernel is missing: there is no file ${file}.`);
    if (found.size > LIMITS.wgslBytes)
      throw new InputError(`${file} is over the limit of ${LIMITS.wgslBytes} bytes.`);
    const text = new TextDecoder().decode(await readFile(path));
    const kernel = new Kernel(gpu, file, await compileModule(gpu, [{ file, text }]), text);
    await kernel.#reorder();
    return kernel;
  }

  private constructor(
    readonly gpu: Gpu,
    readonly file: string,
    readonly module: GPUShaderModule,
    text: string,
  ) {
    this.outline = new Outline(text);
    try {
      this.#reflection = reflect(this.outline.layouts);
    } catch (error) {
      throw new InputError(
        `${file} compiles, but Misfire cannot read its declarations: ${(error as Error).message}`,
      );
    }
    const { uniforms, storage } = this.#reflection;
    this.variables = [...uniforms, ...storage].filter(({ type }) => !type.name.startsWith('texture'));
    for (const name of this.outline.namesOf('fn', 'compute'))
      this.#reached.set(name, this.outline.reachedBy(name));
  }

  async #reorder(): Promise<void> {
    const buffers = this.variables.map(({ name }) => name);
    try {
      const { text, kept } = reordered(this.outline, [...this.#reached.keys()], buffers);
      this.#reordered = { module: await compileModule(this.gpu, [{ file: this.file, text }]), kept };
    } catch {
      // Unusual WGSL can defeat the rewrite. The kernel is then run only as written, and a note says so.
    }
  }

  canReorder(entry: string): boolean {
    return this.#reordered?.kept.includes(entry) === false;
  }

  get overrides(): string[] {
    return this.outline.namesOf('override');
  }

  /** An error at the line that declares `name`. */
  refuse(name: string, message: string): CompileError {
    return new CompileError([
      { file: this.file, line: this.outline.lineOf(name), column: 1, length: 0, message },
    ]);
  }

  isUniform(variable: VariableInfo): boolean {
    return this.#reflection.uniforms.includes(variable);
  }

  /** Checks the name that a launch gives, or supplies the only one there is. */
  entryFor(name: string | undefined): string {
    const entries = [...this.#reached.keys()];
    if (name === undefined ? entries.length === 1 : entries.includes(name)) return name ?? entries[0];
    const problem =
      name === undefined
        ? 'launch must name an entry point'
        : `launch names "${name}", which is no entry point`;
    throw new InputError(`${problem} of ${this.file}. Its entry points are: ${listed(entries)}.`);
  }

  reachedBy(entries: string[]): Set<string> {
    return new Set(entries.flatMap((entry) => [...this.#reached.get(entry)!]));
  }

  pipeline(entry: string, given: string[], constants: Record<string, number>): Promise<Pipeline> {
    const key = JSON.stringify([entry, given, constants]);
    if (!this.#pipelines.has(key)) this.#pipelines.set(key, this.#build(entry, given, constants));
    return this.#pipelines.get(key)!;
  }

  /** WebGPU knows an override that has an `@id` only by that number. */
  #keyOf(name: string): string {
    if (!this.overrides.includes(name))
      throw new InputError(
        `"${name}" is no override of ${this.file}. Its overrides are: ${listed(this.overrides)}.`,
      );
    const [, id] = /@\s*id\s*\(([^)]*)/.exec(this.outline.textOf(name)) ?? [];
    return id ? `${this.outline.numberFor(id, {})}` : name;
  }

  async #build(entry: string, given: string[], values: Record<string, number>): Promise<Pipeline> {
    const { device } = this.gpu;
    const constants = Object.fromEntries(
      Object.entries(values).map(([name, value]) => [this.#keyOf(name), value]),
    );
    const reached = this.reachedBy([entry]);
    const wanted = this.variables.filter(({ name }) => reached.has(name));
    const bound = wanted.filter(({ name }) => given.includes(name));
    const typeOf = (variable: VariableInfo): GPUBufferBindingType =>
      this.isUniform(variable)
        ? 'uniform'
        : variable.access === 'read_write'
          ? 'storage'
          : 'read-only-storage';
    const groupOf = (_: unknown, group: number) => {
      const variables = bound.filter((variable) => variable.group === group);
      const entries = variables.map((variable) => ({
        binding: variable.binding,
        visibility: GPUShaderStage.COMPUTE,
        buffer: { type: typeOf(variable) },
      }));
      return { variables, layout: device.createBindGroupLayout({ entries }) };
    };
    try {
      const { groups, layout } = await guarded(this.gpu, () => {
        const groups = Array.from({ length: Math.max(-1, ...bound.map(({ group }) => group)) + 1 }, groupOf);
        return {
          groups,
          layout: device.createPipelineLayout({ bindGroupLayouts: groups.map((of) => of.layout) }),
        };
      });
      const modules = this.canReorder(entry) ? [this.module, this.#reordered!.module] : [this.module];
      const orders = modules.map((module) =>
        device.createComputePipelineAsync({ layout, compute: { module, entryPoint: entry, constants } }),
      );
      return { groups, orders: await Promise.all(orders) };
    } catch (error) {
      // Only now is it sure that a name the entry point mentions is a variable, and not a local of that name.
      const missing = wanted.find((variable) => !bound.includes(variable));
      if (missing) {
        const advice =
          missing.access === 'read_write'
            ? 'Put it in expected if it is an output, or in inputs if it is scratch space.'
            : 'Add it to inputs.';
        throw this.refuse(
          missing.name,
          `${entry} uses "${missing.name}", but the case gives it no value. ${advice}`,
        );
      }
      const { textures, samplers, storage } = this.#reflection;
      const image = [...textures, ...samplers, ...storage].find(
        (of) => reached.has(of.name) && !wanted.includes(of),
      );
      if (image)
        throw this.refuse(
          image.name,
          `"${image.name}" is a texture or sampler; a case can bind only buffers.`,
        );
      throw this.refuse(entry, causeOf(error as Error));
    }
  }
}
