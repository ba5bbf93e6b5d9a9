import { PURPOSES, randomBelow, randomWords } from '../base/random.ts';
import { HULLS } from '../battle/hulls.ts';
import { FULL_TURN, RECORD_WORDS } from '../battle/records.ts';
import { writeShip } from '../battle/ship.ts';
import type { Scenario } from '../simulation/scenario.ts';
import { regionsOf, type Range } from './regions.ts';

export function spawnRoster(scenario: Scenario): Uint32Array<ArrayBuffer> {
  const regions = regionsOf(scenario);
  const roster = new Uint32Array(scenario.ships * RECORD_WORDS);
  const within = (word: number, { low, span }: Range) => low + randomBelow(word, span);
  for (let id = 0; id < scenario.ships; id++) {
    const words = randomWords(scenario.seed, id, 0, PURPOSES.PURPOSE_SPAWN);
    const team = randomBelow(words[0], scenario.teams);
    const hullClass = HULLS.CLASS_SHARES.findIndex((share) => words[0] % 256 < share);
    writeShip(roster, id, {
      id,
      team,
      hullClass,
      x: within(words[1], regions[team].x),
      y: within(words[2], regions[team].y),
      heading: (within(words[3], regions[team].heading) + FULL_TURN) % FULL_TURN,
      speed: HULLS.TOP_SPEED[hullClass],
      hull: HULLS.FULL_HULL[hullClass],
      shield: HULLS.FULL_SHIELD[hullClass],
      flash: 0,
    });
  }
  return roster;
}
