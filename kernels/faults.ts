import { InputError } from './base/errors.ts';
import { STAGES, type Fault, type Stage } from './base/fault.ts';
import { SOURCES, type Sources } from './base/sources.ts';

export interface CataloguedFault extends Fault {
  id: string;
  stage: Stage;
  /** The buggy text, by the path of the corrected file that it replaces. */
  replacements: Sources;
}

const entries = import.meta.glob<Fault>('./*/faults/*/fault.ts', { import: 'default', eager: true });

export const FAULTS: readonly CataloguedFault[] = Object.entries(entries)
  .map(([path, fault]) => {
    const [, stage, , id] = path.split('/');
    const folder = `${stage}/faults/${id}/`;
    const files = Object.entries(SOURCES).filter(([file]) => file.startsWith(folder));
    const replacements = Object.fromEntries(
      files.map(([file, text]) => [file.replace(folder, `${stage}/`), text]),
    );
    return { ...fault, id, stage: stage as Stage, replacements };
  })
  .sort((a, b) => STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage));

export function faultById(id: string): CataloguedFault {
  const fault = FAULTS.find((candidate) => candidate.id === id);
  if (fault) return fault;
  throw new InputError(
    `There is no fault "${id}". The faults are ${FAULTS.map((known) => known.id).join(', ')}.`,
  );
}

/** The files that these faults swap in. Of two that replace the same file, the later wins. */
export const replacementsFor = (ids: readonly string[]): Sources =>
  Object.assign({}, ...ids.map((id) => faultById(id).replacements));
