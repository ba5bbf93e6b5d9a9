/** The user asked for something that cannot be done. Its message is the whole explanation. */
export class InputError extends Error {
  override name = 'InputError';
}

/** There is no usable GPU, or it refused or lost the work. */
export class GpuError extends Error {
  override name = 'GpuError';
}

export interface SourceProblem {
  file: string;
  line: number;
  column: number;
  length: number;
  message: string;
}

export class CompileError extends InputError {
  override name = 'CompileError';

  constructor(readonly problems: SourceProblem[]) {
    super(
      problems.map(({ file, line, column, message }) => `${file}:${line}:${column}: ${message}`).join('\n'),
    );
  }
}
