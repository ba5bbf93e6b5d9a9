import { InputError } from '../../../../kernels/base/errors.ts';
import { faultById, FAULTS } from '../../../../kernels/faults.ts';
import type { WantedColumn } from '../import/choose.ts';
import type { Experiment, Lab } from './lab.ts';

const loaders = import.meta.glob<Lab>('./*/lab.ts', { import: 'default' });

export interface LabRequest {
  fault?: string;
  size?: number;
  options: Record<string, unknown>;
}

export async function loadLab(name: string): Promise<Lab> {
  const load = loaders[`./${name}/lab.ts`];
  if (load) return load();
  const names = Object.keys(loaders).map((path) => path.split('/')[1]);
  throw new InputError(`There is no lab "${name}". The labs are ${names.join(', ')}.`);
}

/** Checks a request at once, before any file is read, and gives the function that sets the experiment up. */
export function checkRequest(
  name: string,
  lab: Lab,
  { fault, size = lab.size.usual, options }: LabRequest,
): (columns?: Float64Array[]) => Experiment & { size: number } {
  if (fault !== undefined && faultById(fault).stage !== name) {
    const own = FAULTS.filter(({ stage }) => stage === name).map(({ id }) => id);
    throw new InputError(
      `${fault} is a fault of the ${faultById(fault).stage} lab. The ${name} lab has ${own.join(', ')}.`,
    );
  }
  const { min, max } = lab.size;
  if (size < min || size > max) throw new InputError(`The ${name} lab takes a size from ${min} to ${max}.`);
  const parsed = lab.options.safeParse(options);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new InputError(
      issue.code === 'unrecognized_keys'
        ? `The ${name} lab has no option --${issue.keys[0]}.`
        : `Bad ${String(issue.path[0])}: ${issue.message.replace(/\.?$/, '.')}`,
    );
  }
  return (columns) => {
    const input = { fault, size: columns?.[0].length ?? size, options: parsed.data, columns };
    return { ...lab.prepare(input), size: input.size };
  };
}

/** The columns that a lab reads from a file, each with the user's choice for it. */
export function wantedColumns(
  name: string,
  { columns }: Lab,
  choiceFor: (option: string, index: number) => WantedColumn['choice'],
): WantedColumn[] {
  if (!columns) {
    const instead = name === 'repair' ? ' To protect or repair a file, use misfire rs.' : '';
    throw new InputError(`The ${name} lab makes its own input, and takes no file.${instead}`);
  }
  return Object.entries(columns).map(([option, usual], index) => ({
    option: `--${option}`,
    choice: choiceFor(option, index),
    usual,
  }));
}
