import type { Fault } from '../../../base/fault.ts';

export default {
  title: 'The maximum gets a bin of its own',
  lesson: {
    report: 'Thrust: a histogram by reduce_by_key whose first bucket held 256',
    symptom:
      'The values 0 to 1023 should put 4 in each of 256 bins. Bin 0 reads 256, bin 255 reads 3, and the rest are right.',
    cause:
      '(v − min) / (max − min) × 256 sends the maximum to bin 256, so there are 257 keys for 256 slots. The last key is stored one past the keys, where the counts begin: bin 0 shows a bin number, not a count.',
    certainty: 'inferred',
    evidence:
      'The 257th key follows from the arithmetic, and explains the 3. That it landed on the first count is inferred from the 256: nobody saw the addresses. Here keys and counts share one array, so it lands there every time.',
    fix: 'Let the last bin include its upper edge: min(bin, bins − 1). Do not count on x / x being 1 on a GPU; compare with the edges, or divide integers.',
    howToSpot:
      'Check that the counts add up to the number of values, and test with the maximum itself. When the first element of a buffer is wrong, suspect the buffer before it.',
  },
  watchFor:
    'In each histogram the ships at the very top of the range vanish from the last bar, and the first bar sticks at the number of bins.',
  trigger: { scenario: {}, frames: 10 },
  dormant: ({ ships }) => (ships ? undefined : 'no ships to count'),
} satisfies Fault;
