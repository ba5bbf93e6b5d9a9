import type { Fault } from '../../../base/fault.ts';

export default {
  title: 'Sorted positions that were never put in',
  lesson: {
    report: 'a particle grid on the CUDPP radix sort',
    symptom:
      'The grid is right for a set of fixed size. For a set whose count varies, some sorted positions are not among the inputs, and some inputs are gone.',
    cause:
      "The sort covers the buffer's capacity, not the live count. Leftovers of an earlier, larger frame are sorted in among the live entries, and push the last of those past the end.",
    certainty: 'hypothesis',
    evidence:
      'No cause was ever established, and CUDPP did support sorting fewer elements than planned. This one matches the symptom: only the varying set goes wrong, and only after it shrinks.',
    fix: 'Hash and sort the live count, and write every entry of the cell table in every frame.',
    howToSpot:
      'Check that the output is a permutation of the input, not only that it is in order. Run a small frame after a large one in the same buffers.',
  },
  watchFor:
    'As the fighting thins, ghost shots keep streaming from spots where no ship is, while real ones near the bottom of the map vanish.',
  trigger: { scenario: { preset: 'melee' }, frames: 200 },
  dormant: ({ shots, peakShots }) =>
    shots < peakShots ? undefined : `no leftovers: ${shots.toLocaleString('en')} shots is the most so far`,
} satisfies Fault;
