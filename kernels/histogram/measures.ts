import { HULLS } from '../battle/hulls.ts';
import { FIELDS } from '../battle/records.ts';

/** Each range runs from zero to the most that any class has, so fresh ships sit on its upper edge. */
export const MEASURES = [
  { name: 'hull', field: FIELDS.SHIP_HULL, high: Math.max(...HULLS.FULL_HULL) },
  { name: 'shield', field: FIELDS.SHIP_SHIELD, high: Math.max(...HULLS.FULL_SHIELD) },
  { name: 'speed', field: FIELDS.SHIP_SPEED, high: Math.max(...HULLS.TOP_SPEED) },
];

/** Two speeds a bin. Speeds are few and whole, so an uneven split would draw a comb. */
export const FLEET_BINS = Math.ceil(Math.max(...HULLS.TOP_SPEED) / 2);
