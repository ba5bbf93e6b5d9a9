import { CELL, FULL_TURN } from '../battle/records.ts';
import { mapOf, type Scenario } from '../simulation/scenario.ts';

/** Shares of the map's width and height, and degrees. */
const FRONTS = [
  { x: [0, 0.498], y: [0.05, 0.95], heading: [-15, 15] },
  { x: [0.501, 0.999], y: [0.5, 1], heading: [165, 195] },
  { x: [0.501, 0.999], y: [0, 0.5], heading: [165, 195] },
];
const EVERYWHERE = { x: [0, 1], y: [0, 1], heading: [0, 360] };

/** The whole numbers from `low` on, `span` of them. */
export interface Range {
  low: number;
  span: number;
}

/** Where each team may start, in the units of a ship record. A heading may be negative: it wraps. */
export function regionsOf(scenario: Scenario): { x: Range; y: Range; heading: Range }[] {
  const { columns, rows } = mapOf(scenario);
  const range = ([from, to]: number[], whole: number, units = 1): Range => {
    const low = Math.ceil((from * whole) / units);
    return { low, span: Math.ceil((to * whole) / units) - low };
  };
  return FRONTS.map((front) => {
    const { x, y, heading } = scenario.preset === 'fronts' ? front : EVERYWHERE;
    return { x: range(x, columns * CELL), y: range(y, rows * CELL), heading: range(heading, FULL_TURN, 360) };
  });
}
