import { FLEET_BINS, MEASURES } from '../../../../kernels/histogram/measures.ts';
import { tableWords } from '../../../../kernels/histogram/table.ts';
import type { StageBuffer } from './buffers.ts';

function nameTableWord(index: number): string {
  const { name } = MEASURES[Math.floor(index / tableWords(FLEET_BINS))];
  const word = index % tableWords(FLEET_BINS);
  const part = ['key', 'count'][Math.floor(word / FLEET_BINS)];
  return part ? `the ${part} of ${name} bin ${word % FLEET_BINS}` : `a spare word after the ${name} counts`;
}

/** What an element stands for, such as "ship 12". */
export function nameElement(of: StageBuffer['of'], index: number): string | undefined {
  if (of === 'bin') return nameTableWord(index);
  return of && `${typeof of === 'string' ? of : 'shot'} ${index}`;
}
