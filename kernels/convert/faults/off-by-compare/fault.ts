import type { Fault } from '../../../base/fault.ts';
import { needsCriticals } from '../criticals.ts';

export default {
  title: 'The guard misses 2^32',
  lesson: {
    report: 'CUDA: the guard suggested for a float to unsigned cast',
    symptom: 'One input in four billion is wrong: exactly 2^32 gives 4294967040, not 4294967295.',
    cause:
      'No f32 equals 4294967295, so the constant in x > 4294967295.0f rounds up to 2^32, and 2^32 itself slips past the guard. WGSL then clamps it to 4294967040, the largest f32 that fits a u32.',
    certainty: 'established',
    evidence:
      'Floats just below 2^32 are 256 apart, so the rounding follows from IEEE 754. The WGSL specification gives the result of the conversion.',
    fix: 'Compare with a bound that a float holds exactly: x >= 4294967296.0f.',
    howToSpot:
      'Distrust any f32 constant above 2^24 that is not a power of two. Test the bound itself and the floats on either side of it, since random inputs will never land there.',
  },
  watchFor:
    'Most critical shots stop at the first ship they hit: 4294967040 damage is 255 short of making a lance.',
  ...needsCriticals,
} satisfies Fault;
