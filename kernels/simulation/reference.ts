import { scramble } from '../base/random.ts';
import { FIELDS, RECORD_WORDS, setField, SHOT_ENERGY_WORD } from '../battle/records.ts';
import { fight, type Fleets, type Shot } from '../battle/reference.ts';
import { RULES } from '../battle/rules.ts';
import { readShip, writeShip } from '../battle/ship.ts';
import { fleetHistogramTable } from '../histogram/reference.ts';
import { transmit } from '../repair/reference.ts';
import { spawnRoster } from '../spawn/reference.ts';
import { hashText, SALTS, type FrameReport } from './frame-log.ts';
import type { Scenario } from './scenario.ts';

function packShots(shots: Shot[]): Uint32Array {
  const records = new Uint32Array(shots.length * RECORD_WORDS);
  const floats = new Float32Array(records.buffer);
  shots.forEach(({ x, y, velocity, team, life, energy }, index) => {
    records.set([x, y], index * RECORD_WORDS);
    floats[index * RECORD_WORDS + SHOT_ENERGY_WORD] = energy;
    setField(records, index, FIELDS.SHOT_VX, velocity.x);
    setField(records, index, FIELDS.SHOT_VY, velocity.y);
    setField(records, index, FIELDS.SHOT_LIFE, life);
    setField(records, index, FIELDS.SHOT_TEAM, team);
  });
  return records;
}

function addDigests(sum: Uint32Array, records: ArrayLike<number>, saltOf: (index: number) => number): void {
  for (let at = 0; at < records.length; at += RECORD_WORDS) {
    let first = saltOf(at / RECORD_WORDS);
    let second = ~first;
    for (let word = 0; word < RECORD_WORDS; word++) {
      first = scramble(first ^ records[at + word]);
      second = scramble((second + records[at + word]) | 0);
    }
    sum[0] += first;
    sum[1] += second;
  }
}

/** The whole battle on the CPU: every frame from 0 on. The roster is reused, so copy it to keep it. */
export function* referenceBattle(scenario: Scenario) {
  const roster = spawnRoster(scenario);
  let fleets: Fleets = {
    ships: Array.from({ length: scenario.ships }, (_, id) => readShip(roster, id)),
    shots: [],
  };
  let refused = 0;
  for (let frame = 0; ; frame++) {
    if (frame > 0) {
      const next = fight(fleets, frame, scenario);
      for (const ship of next.ships) writeShip(roster, ship.id, ship);
      for (const wreck of next.wrecks) {
        writeShip(roster, wreck.id, { ...wreck, hull: 0, flash: 0 });
        setField(roster, wreck.id, FIELDS.WRECK_FRAME, frame);
      }
      [fleets, refused] = [next, next.refused];
    }

    const shots = packShots(fleets.shots);
    const telemetry = transmit(roster, { seed: scenario.seed, frame, noise: scenario.noise });
    const hash = new Uint32Array(2);
    addDigests(hash, roster, () => SALTS.SALT_SHIP);
    addDigests(hash, shots, () => SALTS.SALT_SHOT);
    addDigests(hash, telemetry.summary, () => SALTS.SALT_TELEMETRY);
    addDigests(hash, fleetHistogramTable(roster), (row) => SALTS.SALT_HISTOGRAM + row);

    const alive: FrameReport['alive'] = [0, 0, 0];
    for (const { team } of fleets.ships) alive[team]++;
    const criticals = fleets.shots.filter(({ life }) => life === RULES.CRITICAL_FRAMES).length;
    const [repaired, lost] = telemetry.summary;
    const report = {
      frame,
      alive,
      shots: fleets.shots.length,
      refused,
      criticals,
      repaired,
      lost,
      hash: hashText(hash),
    };
    yield { report, roster, shots, telemetry };
  }
}
