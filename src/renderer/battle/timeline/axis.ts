/** The least of 1, 2, 5, 10, 20… that is at least `least`. */
export function roundStep(least: number): number {
  const decade = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return [1, 2, 5, 10].map((times) => times * decade).find((step) => step >= least)!;
}

/** Multiples of `step` from `first` to `last`. */
export function multiples(step: number, first: number, last: number): number[] {
  const from = Math.ceil(first / step);
  return Array.from({ length: Math.floor(last / step) - from + 1 }, (_, index) => (from + index) * step);
}

/** Where the timeline ends. It leaves room ahead and grows in jumps, so that the scale holds still during play. */
export const endFor = (furthest: number) =>
  300 * 1.5 ** Math.max(0, Math.ceil(Math.log((furthest + 20) / 300) / Math.log(1.5)));
