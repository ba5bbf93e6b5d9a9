import type { Fault } from '../../../base/fault.ts';

const SORTED_CELLS = 2 ** 18;

export default {
  title: 'Neighbours go missing on a large grid',
  lesson: {
    report: 'a particle grid on the CUDPP radix sort',
    symptom:
      'Every record is still there after the sort, but on a large grid some cells look empty and others hold strangers.',
    cause:
      'Only 18 bits of the cell number are sorted. Past 262,144 cells, a record is filed under the cell 262,144 before its own, where no neighbour looks for it.',
    certainty: 'hypothesis',
    evidence:
      "No cause was ever established. The report's code did sort on 18 bits, but this fault leaves a permutation of the input, so it cannot by itself explain positions that were never put in.",
    fix: 'Derive the number of key bits from the number of cells.',
    howToSpot:
      'Check that the whole cell numbers are in order after the sort, on the largest grid that you allow. A permutation check passes.',
  },
  watchFor:
    'Only the top half of the map fights. Below the middle, ships are blind and fly through each other.',
  // The wide border puts cell 2^18 in the middle of the map, and the criticals light up the half that fights.
  trigger: { scenario: { preset: 'melee', border: 345, criticals: 300 }, frames: 30 },
  dormant: ({ highestCell }) =>
    highestCell < SORTED_CELLS
      ? `${(highestCell + 1).toLocaleString('en')} of ${SORTED_CELLS.toLocaleString('en')} cells`
      : undefined,
} satisfies Fault;
