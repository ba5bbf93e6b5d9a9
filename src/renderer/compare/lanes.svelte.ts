import type { ComparePicture } from '../../protocol/compare.ts';
import type { Lane } from '../battle/timeline/lane.ts';
import { query } from '../connection/query.svelte.ts';
import { compareApi } from './focus.svelte.ts';

const POINTS = 600;

/** The counts of differences, asked for again whenever the picture given is another. */
export function differenceLanes(picture: () => ComparePicture | undefined): () => Lane[] {
  const counts = query(() => picture() && compareApi.differenceCounts({ points: POINTS }));
  const lane = (label: string, key: 'ships' | 'elements', colour: string): Lane => ({
    label,
    weight: 3,
    series: [
      {
        label,
        colour,
        points: (counts.value ?? []).map((count) => ({ frame: count.frame, value: count[key] })),
      },
    ],
  });
  const lanes = $derived([
    lane('Ships ≠', 'ships', 'var(--wrong)'),
    lane('Values ≠', 'elements', 'var(--warn)'),
  ]);
  return () => lanes;
}
