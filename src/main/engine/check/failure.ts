import type { Role } from '../../../protocol/check.ts';
import type { Finding } from '../../../protocol/finding.ts';
import { cellText, numberText } from '../../../protocol/table.ts';
import { findDifference } from '../checker/checker.ts';
import type { Table } from '../checker/table.ts';
import { imageOf, type Binding } from './binding.ts';
import { cellsIn, type Part } from './parts.ts';
import type { Run, Target, Trial } from './trial.ts';

/** The buffers of one run as plain data, for the inspector. Tables name their bytes by place in `buffers`. */
export interface Snapshot {
  size: number;
  buffers: Uint8Array[];
  tables: (Omit<Table, 'actual' | 'expected'> & { role: Role; actual: number; expected?: number })[];
}

export interface Failure {
  size: number;
  finding: Finding;
  summary: string;
  isPastEnd: boolean;
  /** Signs that the slip may be in the case, not the kernel. */
  cautions: string[];
  snapshot: Snapshot;
}

export const NAN_CAUSE =
  'A Float32Array turns undefined into NaN: look for a missing return or a wrong index.';

export const count = (value: number) => value.toLocaleString('en-US');
export const nameOf = ({ variable }: Binding, { member }: Part) =>
  [variable.name, member].filter(Boolean).join('.');

/** The trial's buffers as its last run left them: wrong ones first, then outputs, then inputs. */
export async function snapshotOf(trial: Trial, poison: number, wrong: Target[]): Promise<Snapshot> {
  const buffers: Uint8Array[] = [];
  const keep = (bytes: Uint8Array) => buffers.push(bytes) - 1;
  const tables: Snapshot['tables'] = [];
  for (const target of new Set([...wrong, ...trial.targets.filter(({ isGuard }) => !isGuard)])) {
    const { binding, part, isGuard, tolerance } = target;
    // A guard is shown after the elements that it follows, so that its rows keep their indices.
    const before = isGuard ? firstPastEnd(target) : 0;
    const [actual, expected] = [await trial.read(binding), imageOf(binding, 'expected', poison)];
    if (isGuard) expected.set(actual.subarray(0, part.offset));
    tables.push({
      name: nameOf(binding, part),
      role: isGuard ? 'past the end' : 'output',
      layout: part.layout,
      offset: part.offset - before * part.layout.stride,
      elements: before + part.elements,
      tolerance,
      actual: keep(actual),
      expected: keep(expected),
    });
  }
  for (const binding of trial.bindings.filter(({ input }) => input)) {
    const actual = keep(imageOf(binding, 'input', poison));
    for (const { layout, offset, elements, ...part } of binding.input!.parts.filter(
      ({ elements }) => elements,
    ))
      tables.push({ name: nameOf(binding, part as Part), role: 'input', layout, offset, elements, actual });
  }
  return { size: trial.size, buffers, tables };
}

/** The index that a guard's first element has in its array. */
function firstPastEnd({ binding, part }: Target): number {
  const { offset } = (binding.input ?? binding.expected)!.parts.at(-1)!;
  return (part.offset - offset) / part.layout.stride;
}

/** As it would be written in WGSL. */
function placeOf({ binding, part }: Target, { index, field = '' }: Finding): string {
  const isArray = part.member || binding.variable.type.isArray;
  const rest = field.slice(part.member.length).replace(/^(?=[^.[])/, '.');
  return `${nameOf(binding, part)}${isArray ? `[${index}]` : ''}${rest}`;
}

const textOf = (value: number | string) => (typeof value === 'number' ? numberText(value) : value);

/** Describes what the trial's last run left wrong. */
export async function failureOf(trial: Trial, { poison }: Run, wrong: Target[]): Promise<Failure> {
  const [target] = wrong;
  const { binding, part, isGuard } = target;
  const question = { ...target, stage: trial.stageOf(binding), buffer: binding.variable.name };
  const found = (await findDifference(trial.subject.kernel.gpu, question))!;
  const snapshot = await snapshotOf(trial, poison, wrong);
  const cautions = trial.bindings.flatMap(({ input, expected }) => input?.caution ?? expected?.caution ?? []);
  if (!isGuard && `${found.expected}` === 'NaN') cautions.push(`The NaN comes from the case. ${NAN_CAUSE}`);
  const common = { size: trial.size, snapshot, cautions, isPastEnd: isGuard };
  if (isGuard) {
    const finding = { ...found, index: found.index + firstPastEnd(target), expected: 'untouched' };
    const summary = `${placeOf(target, finding)} is past the end, but the kernel stored to it.`;
    return { ...common, finding, summary };
  }
  const column = part.layout.columns.findIndex(({ name }) => name === (found.field ?? ''));
  const cellOf = (bytes: Uint8Array) => cellsIn(part, bytes)(found.index, column);
  const actual = cellOf(snapshot.buffers[0]);
  const untouched = actual === cellOf(imageOf(binding, 'input', poison)) && (binding.input || actual !== 0);
  const value = textOf(found.actual);
  const pattern = cellText(part.layout.columns[column], actual, true);
  const state = untouched
    ? `still holds ${binding.input ? `its input, ${value}` : `the poison ${pattern}`}`
    : `is ${value}`;
  const others =
    part.elements > 1
      ? ` (${count(found.wrong)} of ${count(part.elements)} elements ${found.wrong > 1 ? 'are' : 'is'} wrong)`
      : '';
  const summary = `${placeOf(target, found)} ${state}, but should be ${textOf(found.expected)}${others}.`;
  return { ...common, finding: found, summary };
}
