import { fieldOf, FIELDS, RECORD_WORDS, setField } from './records.ts';

/** A ship record unpacked, in the record's own units. */
export interface Ship {
  id: number;
  team: number;
  hullClass: number;
  x: number;
  y: number;
  heading: number;
  speed: number;
  hull: number;
  shield: number;
  flash: number;
}

export const readShip = (records: Uint32Array, index: number): Ship => ({
  id: fieldOf(records, index, FIELDS.SHIP_ID),
  team: fieldOf(records, index, FIELDS.SHIP_TEAM),
  hullClass: fieldOf(records, index, FIELDS.SHIP_CLASS),
  x: records[index * RECORD_WORDS],
  y: records[index * RECORD_WORDS + 1],
  heading: fieldOf(records, index, FIELDS.SHIP_HEADING),
  speed: fieldOf(records, index, FIELDS.SHIP_SPEED),
  hull: fieldOf(records, index, FIELDS.SHIP_HULL),
  shield: fieldOf(records, index, FIELDS.SHIP_SHIELD),
  flash: fieldOf(records, index, FIELDS.SHIP_FLASH),
});

export function writeShip(records: Uint32Array, index: number, ship: Ship): void {
  records[index * RECORD_WORDS] = ship.x;
  records[index * RECORD_WORDS + 1] = ship.y;
  setField(records, index, FIELDS.SHIP_ID, ship.id);
  setField(records, index, FIELDS.SHIP_TEAM, ship.team);
  setField(records, index, FIELDS.SHIP_CLASS, ship.hullClass);
  setField(records, index, FIELDS.SHIP_HEADING, ship.heading);
  setField(records, index, FIELDS.SHIP_SPEED, ship.speed);
  setField(records, index, FIELDS.SHIP_HULL, ship.hull);
  setField(records, index, FIELDS.SHIP_SHIELD, ship.shield);
  setField(records, index, FIELDS.SHIP_FLASH, ship.flash);
}
