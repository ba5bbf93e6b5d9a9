import type { TeamStatistics } from '../../../../protocol/lab-views.ts';

const MOST_SIDE = 8;
/** Below this many ships a square, chi-square is no longer a fair test. */
const LEAST_EXPECTED = 5;
/** A normal deviate that one fair sample in a thousand exceeds. */
const ONE_IN_A_THOUSAND = 3.09;

/** Wilson and Hilferty's approximation. */
const criticalValue = (freedom: number) =>
  freedom * (1 - 2 / (9 * freedom) + ONE_IN_A_THOUSAND * Math.sqrt(2 / (9 * freedom))) ** 3;

/** How evenly pairs of draws, each from 0 to 1, fill their square. A figure is null where they are too few to say. */
export function statisticsOf(first: number[], second: number[]): TeamStatistics {
  const ships = first.length;
  const mean = (term: (index: number) => number) =>
    first.reduce((sum, _, index) => sum + term(index), 0) / ships;
  const [a, b] = [first, second].map((draws) => {
    const centre = mean((index) => draws[index]);
    return (index: number) => draws[index] - centre;
  });
  const correlation =
    mean((at) => a(at) * b(at)) / Math.sqrt(mean((at) => a(at) ** 2) * mean((at) => b(at) ** 2));

  const side = Math.min(MOST_SIDE, Math.floor(Math.sqrt(ships / LEAST_EXPECTED)));
  const squares = new Uint32Array(side * side);
  first.forEach(
    (draw, index) => squares[Math.floor(draw * side) * side + Math.floor(second[index] * side)]++,
  );
  const expected = ships / squares.length;
  const value = squares.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  const limit = criticalValue(squares.length - 1);
  return {
    ships,
    correlation: ships > 2 && Number.isFinite(correlation) ? correlation : null,
    chiSquare: side < 2 ? null : { value, limit, uniform: value <= limit },
  };
}
