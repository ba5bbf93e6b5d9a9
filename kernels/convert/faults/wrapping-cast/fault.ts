import type { Fault } from '../../../base/fault.ts';
import { needsCriticals } from '../criticals.ts';

export default {
  title: 'The cast wraps around',
  lesson: {
    report: 'CUDA: float to unsigned differs between CPU and GPU',
    symptom:
      'The largest inputs give the smallest outputs. 2^32, 1e20 and FLT_MAX all become 0, 5e9 becomes 705032704, and −1 becomes 4294967295.',
    cause:
      'C leaves a cast undefined when the value does not fit. On x86-64 the compiler converts to a 64-bit integer and keeps the low 32 bits, and those are all zero in any multiple of 2^32.',
    certainty: 'established',
    evidence:
      'The language standard and the x86-64 conversion instruction account for every value. This kernel does the same arithmetic on the bits.',
    fix: 'Decide every case before the cast: NaN and negatives give 0, and 2^32 and above give 4294967295. Cast only what is known to fit.',
    howToSpot:
      'Look for a float cast to an integer with no range check before it. Feed it −1, 2^32, infinity and NaN on each processor that you ship on, and compare.',
  },
  watchFor: 'Critical shots no longer cut lanes through the enemy: the strongest shots do no damage at all.',
  ...needsCriticals,
} satisfies Fault;
