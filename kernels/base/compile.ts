import type { VariableInfo, WgslReflect } from 'wgsl_reflect';
import type { Gpu } from './device.ts';
import { CompileError, type SourceProblem } from './errors.ts';
import { napUntil } from './nap.ts';
import { reflect } from './reflect.ts';

export interface SourceFile {
  file: string;
  text: string;
}

export interface Program {
  reflection: WgslReflect;
  /** Every buffer that the WGSL declares, used or not, so that an edit may stop using one. */
  variables: VariableInfo[];
  /** One for each bind group. */
  layouts: GPUBindGroupLayout[];
  pipeline(entry: string): Promise<GPUComputePipeline>;
}

/** Bounds what a long session of edits can pile up. */
const CACHED_PROGRAMS = 256;
const caches = new WeakMap<Gpu, Map<string, Promise<Program>>>();

function locate(
  files: SourceFile[],
  { lineNum, linePos, length, message }: GPUCompilationMessage,
): SourceProblem {
  let line = lineNum;
  let index = 0;
  for (; index < files.length - 1; index++) {
    const lines = files[index].text.split('\n').length;
    if (line <= lines) break;
    line -= lines;
  }
  return { file: files[index].file, line, column: linePos, length, message };
}

function layoutsOf({ device }: Gpu, reflection: WgslReflect): GPUBindGroupLayout[] {
  const typeOf = (variable: VariableInfo): GPUBufferBindingType => {
    if (reflection.uniforms.includes(variable)) return 'uniform';
    return variable.access === 'read_write' ? 'storage' : 'read-only-storage';
  };
  const variables = [...reflection.uniforms, ...reflection.storage];
  const groups = Math.max(-1, ...variables.map(({ group }) => group)) + 1;
  return Array.from({ length: groups }, (_, group) =>
    device.createBindGroupLayout({
      entries: variables
        .filter((variable) => variable.group === group)
        .map((variable) => ({
          binding: variable.binding,
          visibility: GPUShaderStage.COMPUTE,
          buffer: { type: typeOf(variable) },
        })),
    }),
  );
}

/** A module with no layout chosen for it yet. Rejects with the file and line of each error. */
export async function compileModule({ device }: Gpu, files: SourceFile[]): Promise<GPUShaderModule> {
  device.pushErrorScope('validation');
  const module = device.createShaderModule({ code: files.map(({ text }) => text).join('\n') });
  if (!(await device.popErrorScope())) return module;
  const errors = [...(await module.getCompilationInfo()).messages].filter(({ type }) => type === 'error');
  throw new CompileError(errors.map((error) => locate(files, error)));
}

async function build(gpu: Gpu, files: SourceFile[], code: string): Promise<Program> {
  const { device } = gpu;
  const refuse = (message: string) =>
    new CompileError([{ file: files[files.length - 1].file, line: 1, column: 1, length: 0, message }]);

  const module = await compileModule(gpu, files);
  const reflection = reflect(code);
  device.pushErrorScope('validation');
  const layouts = layoutsOf(gpu, reflection);
  const layout = device.createPipelineLayout({ bindGroupLayouts: layouts });
  const badLayout = await device.popErrorScope();
  if (badLayout) throw refuse(badLayout.message);

  const pipelines = new Map<string, Promise<GPUComputePipeline>>();
  return {
    reflection,
    variables: [...reflection.uniforms, ...reflection.storage],
    layouts,
    pipeline(entryPoint) {
      const pipeline =
        pipelines.get(entryPoint) ??
        napUntil(device.createComputePipelineAsync({ layout, compute: { module, entryPoint } })).catch(
          (error: Error) => {
            throw refuse(error.message);
          },
        );
      pipelines.set(entryPoint, pipeline);
      return pipeline;
    },
  };
}

/** Compiles files as one module. WGSL declarations may come in any order, so joining them is all the linking there is. */
export function compile(gpu: Gpu, files: SourceFile[]): Promise<Program> {
  const code = files.map(({ text }) => text).join('\n');
  const cache = caches.get(gpu) ?? new Map<string, Promise<Program>>();
  caches.set(gpu, cache);
  const program = cache.get(code) ?? build(gpu, files, code);
  cache.delete(code);
  cache.set(code, program);
  if (cache.size > CACHED_PROGRAMS) cache.delete(cache.keys().next().value!);
  return program;
}
