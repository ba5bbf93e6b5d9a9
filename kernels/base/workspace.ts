import { compile, type SourceFile } from './compile.ts';
import type { Gpu } from './device.ts';
import { encodePasses, fold, MAX_WORKGROUPS, WORKGROUP, type Pass } from './dispatch.ts';
import { InputError } from './errors.ts';
import { pack, type FlatValue } from './pack.ts';
import { guarded, readBytes, submit } from './readback.ts';
import { SOURCES, type Sources } from './sources.ts';

/** Declared to the WGSL as `const NAME = 5u` or `const NAME = vec2u(1, 2)`, so that no value is written twice. */
export type Constants = Readonly<Record<string, number | readonly number[]>>;

export interface PassOptions {
  label: string;
  /** Paths under kernels/. One that holds an `enable` directive goes first. */
  files: readonly string[];
  entry: string;
  /** Part of the program's text: keep sizes out of here, or each size compiles anew. */
  constants?: Constants;
  /** By WGSL variable name. Numbers and objects are packed by the variable's layout. */
  bind: Readonly<Record<string, GPUBuffer | FlatValue>>;
  /** A count, or a buffer that holds the three dimensions. */
  workgroups: number | GPUBuffer;
}

export interface BoundPass extends Pass {
  /** Gives a bound variable a new value, for the submits that follow. */
  update(name: string, value: FlatValue): void;
}

/** The largest binding granule that kernels use is a vec4, and no buffer may be empty. */
const roundedSize = (bytes: number) => Math.max(16, Math.ceil(bytes / 16) * 16);

function declare(constants: Constants): SourceFile {
  const literal = (value: Constants[string]) =>
    typeof value === 'number' ? `${value}u` : `vec${value.length}u(${value.join(', ')})`;
  const lines = Object.entries(constants).map(([name, value]) => `const ${name} = ${literal(value)};`);
  return { file: 'constants', text: lines.join('\n') };
}

/** Owns the buffers of one job, and builds its passes from the stock WGSL with some files replaced. */
export class Workspace {
  readonly #buffers: GPUBuffer[] = [];

  constructor(
    readonly gpu: Gpu,
    readonly replacements: Sources = {},
  ) {}

  /** GPU memory held, in bytes. */
  get bytes(): number {
    return this.#buffers.reduce((sum, { size }) => sum + size, 0);
  }

  /** A zeroed buffer. */
  buffer(label: string, bytes: number): GPUBuffer {
    const { device } = this.gpu;
    const limit = device.limits.maxStorageBufferBindingSize;
    if (bytes > limit)
      throw new InputError(`${label} would need ${bytes} bytes; ${this.gpu.name} allows ${limit}.`);
    const { STORAGE, UNIFORM, INDIRECT, COPY_SRC, COPY_DST } = GPUBufferUsage;
    const usage = STORAGE | UNIFORM | INDIRECT | COPY_SRC | COPY_DST;
    const buffer = device.createBuffer({ label, size: roundedSize(bytes), usage });
    this.#buffers.push(buffer);
    return buffer;
  }

  upload(label: string, data: ArrayBufferView | ArrayBuffer, bytes = data.byteLength): GPUBuffer {
    const buffer = this.buffer(label, bytes);
    this.write(buffer, data);
    return buffer;
  }

  write(buffer: GPUBuffer, data: ArrayBufferView | ArrayBuffer, offset = 0): void {
    if (data.byteLength)
      this.gpu.device.queue.writeBuffer(buffer, offset, data as GPUAllowSharedBufferSource);
  }

  source(file: string): string {
    return this.replacements[file] ?? SOURCES[file];
  }

  async pass({ label, files, entry, constants, bind, workgroups }: PassOptions): Promise<BoundPass> {
    const [first, ...rest] = [...files, 'base/dispatch.wgsl'].map((file) => ({
      file,
      text: this.source(file),
    }));
    const program = await compile(this.gpu, [
      first,
      declare({ WORKGROUP, MAX_WORKGROUPS, ...constants }),
      ...rest,
    ]);
    const pipeline = await program.pipeline(entry);
    const updates = new Map<string, (value: FlatValue) => void>();
    const groups = await guarded(this.gpu, () =>
      program.layouts.map((layout, group) => {
        const entries = program.variables
          .filter((variable) => variable.group === group)
          .map(({ name, binding, type }) => {
            const value = bind[name];
            if (value === undefined)
              throw new InputError(`${label} has no buffer for the variable "${name}".`);
            const buffer =
              value instanceof GPUBuffer ? value : this.upload(name, pack(type, value as FlatValue));
            updates.set(name, (next) => this.write(buffer, pack(type, next)));
            return { binding, resource: { buffer } };
          });
        return this.gpu.device.createBindGroup({ label, layout, entries });
      }),
    );
    const [columns, rows] = typeof workgroups === 'number' ? fold(workgroups) : [];
    return {
      label,
      files,
      update: (name, value) => updates.get(name)!(value),
      encode(encoder) {
        encoder.setPipeline(pipeline);
        groups.forEach((group, index) => encoder.setBindGroup(index, group));
        if (typeof workgroups === 'number') encoder.dispatchWorkgroups(columns!, rows);
        else encoder.dispatchWorkgroupsIndirect(workgroups, 0);
      },
    };
  }

  /** Submits the passes. A later read sees their results. */
  run(passes: readonly Pass[]): Promise<void> {
    return submit(this.gpu, (commands) => encodePasses(commands, passes));
  }

  async readWords(buffer: GPUBuffer, count = buffer.size / 4, first = 0): Promise<Uint32Array<ArrayBuffer>> {
    return new Uint32Array(await readBytes(this.gpu, buffer, 4 * first, 4 * count));
  }

  destroy(): void {
    for (const buffer of this.#buffers.splice(0)) buffer.destroy();
  }
}

/** Runs a job in a workspace that is freed afterwards. */
export async function withWorkspace<T>(
  gpu: Gpu,
  replacements: Sources,
  job: (space: Workspace) => Promise<T>,
): Promise<T> {
  const space = new Workspace(gpu, replacements);
  try {
    return await job(space);
  } finally {
    space.destroy();
  }
}
