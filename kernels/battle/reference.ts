import { PURPOSES, randomBelow, randomWords, scramble } from '../base/random.ts';
import { saturate } from '../convert/reference.ts';
import { mapOf, shotPoolOf, type Scenario } from '../simulation/scenario.ts';
import { HULLS } from './hulls.ts';
import { CELL } from './records.ts';
import { squaredDistance, steer, withLength, type Vector } from './reference-steering.ts';
import { RULES } from './rules.ts';
import type { Ship } from './ship.ts';

export interface Shot extends Vector {
  velocity: Vector;
  team: number;
  life: number;
  energy: number;
}

export interface Fleets {
  /** The living, by id. */
  ships: Ship[];
  shots: Shot[];
}

/** Plain buckets, in place of the GPU's sort. */
class Buckets<Item extends Vector> {
  readonly #cells: (Item[] | undefined)[];

  constructor(
    items: Item[],
    readonly columns: number,
    readonly rows: number,
  ) {
    this.#cells = new Array(columns * rows);
    for (const item of items)
      (this.#cells[Math.floor(item.y / CELL) * columns + Math.floor(item.x / CELL)] ??= []).push(item);
  }

  inCellOrder(): Item[] {
    return this.#cells.flat() as Item[];
  }

  /** The items in the cells that a circle touches, a list for each row of cells. */
  around({ x, y }: Vector, radius: number): Item[][] {
    const cell = (units: number) => Math.floor(units / CELL);
    const rows = [];
    for (let row = cell(y - radius); row <= cell(y + radius); row++) {
      const items: Item[] = [];
      for (
        let column = Math.max(0, cell(x - radius));
        column <= Math.min(this.columns - 1, cell(x + radius));
        column++
      ) {
        const bucket = row >= 0 && this.#cells[row * this.columns + column];
        // One more than a crush is enough to tell one.
        if (bucket)
          for (let index = 0; index < bucket.length && index <= RULES.CRUSH; index++)
            items.push(bucket[index]);
      }
      rows.push(items);
    }
    return rows;
  }
}

const outOfCrush = (rows: Ship[][]) =>
  ([] as Ship[]).concat(...rows.filter((row) => row.length <= RULES.CRUSH));
const isLance = (shot: Shot) => saturate(shot.energy) === RULES.LANCE_DAMAGE;
const hits = (shot: Shot, ship: Ship) =>
  shot.team !== ship.team &&
  squaredDistance(shot, ship) < (isLance(shot) ? RULES.LANCE_RADIUS : RULES.HIT_RADIUS) ** 2;

function nearestEnemy(ship: Ship, nearby: Ship[]): Ship | undefined {
  let nearest: Ship | undefined;
  let least = RULES.SIGHT * RULES.SIGHT;
  for (const other of nearby) {
    if (other.team === ship.team) continue;
    const distance = squaredDistance(ship, other);
    if (distance < least || (nearest && distance === least && other.id < nearest.id))
      [nearest, least] = [other, distance];
  }
  return nearest;
}

function fire(ship: Ship, enemy: Ship, frame: number, { seed, criticals }: Scenario): Shot {
  const dice = randomWords(seed, ship.id, frame, PURPOSES.PURPOSE_FIRE);
  const critical = randomBelow(dice[0], 10_000) < criticals;
  const ordinary = (1 + randomBelow(dice[1], 16) / 16) * 2 ** HULLS.SHOT_POWER[ship.hullClass];
  return {
    x: ship.x,
    y: ship.y,
    team: ship.team,
    velocity: withLength({ x: enemy.x - ship.x, y: enemy.y - ship.y }, RULES.SHOT_SPEED),
    life: critical ? RULES.CRITICAL_FRAMES : RULES.SHOT_FRAMES,
    energy: critical ? 2 ** (randomBelow(dice[2], 8) ? 32 : 40) : ordinary,
  };
}

/** One frame of battle, written for reading rather than speed. */
export function fight(
  before: Fleets,
  frame: number,
  scenario: Scenario,
): Fleets & { wrecks: Ship[]; refused: number } {
  const { columns, rows } = mapOf(scenario);
  const size = { x: columns * CELL, y: rows * CELL };
  const shipCells = new Buckets(before.ships, columns, rows);
  const shotCells = new Buckets(before.shots, columns, rows);
  const flagships = [0, 1, 2].flatMap((team) => before.ships.find((ship) => ship.team === team) ?? []);

  const shots = shotCells
    .inCellOrder()
    .filter(
      (shot) =>
        isLance(shot) ||
        !outOfCrush(shipCells.around(shot, RULES.HIT_RADIUS)).some((ship) => hits(shot, ship)),
    )
    .map((shot) => ({
      ...shot,
      x: shot.x + shot.velocity.x,
      y: shot.y + shot.velocity.y,
      life: shot.life - 1,
    }))
    .filter(({ x, y, life }) => life > 0 && x >= 0 && y >= 0 && x < size.x && y < size.y);

  const ships: Ship[] = [];
  const wrecks: Ship[] = [];
  for (const ship of before.ships) {
    const neighbourRows = shipCells.around(ship, RULES.SIGHT);
    const scraped = neighbourRows[1].length > RULES.CRUSH && scramble(ship.id ^ scramble(frame)) % 4 === 0;
    let harm = scraped ? RULES.SCRAPE_DAMAGE : 0;
    for (const row of shotCells.around(ship, RULES.LANCE_RADIUS)) {
      for (const shot of row.slice(0, RULES.CRUSH)) if (hits(shot, ship)) harm += saturate(shot.energy);
    }
    if (harm >= ship.shield + ship.hull) {
      wrecks.push(ship);
      continue;
    }

    const nearby = outOfCrush(neighbourRows);
    const enemy = nearestEnemy(ship, nearby);
    if (enemy && (ship.id - frame) % RULES.RELOAD === 0) shots.push(fire(ship, enemy, frame, scenario));
    const { id, team, hullClass } = ship;
    const { x, y, heading, speed } = steer(ship, { frame, size, flagships, nearby, enemy });
    const recharge = (frame + id) % RULES.RECHARGE ? 0 : 1;
    const hull = ship.hull - Math.max(0, harm - ship.shield);
    const shield = Math.min(Math.max(0, ship.shield - harm) + recharge, HULLS.FULL_SHIELD[hullClass]);
    const flash = harm ? RULES.FLASH : Math.max(0, ship.flash - 1);
    ships.push({ id, team, hullClass, x, y, heading, speed, hull, shield, flash });
  }
  const refused = shots.splice(shotPoolOf(scenario)).length;
  return { ships, shots, wrecks, refused };
}
