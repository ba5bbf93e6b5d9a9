import type { Case, CheckResult, Values } from '../protocol/case.ts';
import { pathOf, sourceOf } from './engine/check/case.ts';
import { runCase } from './engine/check/run-case.ts';

export type { Case, CheckResult, Failed, Hint, Launch, Passed, Value, Values } from '../protocol/case.ts';
export type { Finding } from '../protocol/finding.ts';

/**
 * Checks a WGSL kernel as `misfire check` does, given a case or the path or URL of a case module.
 * A wrong kernel resolves with `ok: false`. A case that cannot be run, such as one with a WGSL error, rejects.
 */
export async function check<Inputs extends Values>(
  theCase: Case<Inputs> | string | URL,
): Promise<CheckResult> {
  const isFile = typeof theCase === 'string' || theCase instanceof URL;
  return (await runCase(isFile ? pathOf(theCase) : sourceOf(theCase, '.'))).result;
}
