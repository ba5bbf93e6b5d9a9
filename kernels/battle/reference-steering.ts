import { HULLS } from './hulls.ts';
import { FULL_TURN } from './records.ts';
import { RULES } from './rules.ts';
import type { Ship } from './ship.ts';

export interface Vector {
  x: number;
  y: number;
}

export interface Surroundings {
  frame: number;
  size: Vector;
  flagships: Ship[];
  /** The ships in the cells around, the ship itself included. */
  nearby: Ship[];
  enemy: Ship | undefined;
}

const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);
const divide = (a: number, b: number) => (a / b) | 0;
export const squaredDistance = (a: Vector, b: Vector) =>
  (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);

function sine(angle: number): number {
  const half = angle & 511;
  const parabola = (half * (512 - half)) >> 6;
  const bent = (parabola * (794 + ((parabola * 230) >> 10))) >> 10;
  return angle & 512 ? -bent : bent;
}
const cosine = (angle: number) => sine(angle + FULL_TURN / 4);

const roughLength = ({ x, y }: Vector) =>
  Math.max(Math.abs(x), Math.abs(y)) + ((Math.min(Math.abs(x), Math.abs(y)) * 3) >> 3);

export function withLength(vector: Vector, size: number): Vector {
  const length = Math.max(1, roughLength(vector));
  return { x: divide(vector.x * size, length), y: divide(vector.y * size, length) };
}

function course(ship: Ship, { size, flagships }: Surroundings): Vector {
  const towards = ({ x, y }: Vector) => ({ x: (x - ship.x) >> 4, y: (y - ship.y) >> 4 });
  const targets = flagships.filter(({ team }) => team !== ship.team).map(towards);
  if (targets.length)
    return targets.reduce((best, next) => (roughLength(next) < roughLength(best) ? next : best));
  const inwards = towards({ x: size.x / 2, y: size.y / 2 });
  return { x: inwards.x + 2 * inwards.y, y: inwards.y - 2 * inwards.x };
}

function tactic(ship: Ship, around: Surroundings): Vector {
  const { enemy, frame } = around;
  if (enemy) {
    const goal = withLength({ x: enemy.x - ship.x, y: enemy.y - ship.y }, 256);
    if (squaredDistance(ship, enemy) >= RULES.STANDOFF ** 2) return goal;
    const hand = ship.id & 16 ? 1 : -1;
    return { x: -goal.y * hand - divide(goal.x, 2), y: goal.x * hand - divide(goal.y, 2) };
  }
  const goal = withLength(course(ship, around), 256);
  const time = frame + 341 * ship.team;
  const wave = sine((ship.y >> 4) + 2 * time) + sine((ship.x >> 4) - 3 * time);
  return { x: goal.x + ((-goal.y * wave) >> 11), y: goal.y + ((goal.x * wave) >> 11) };
}

function flock(ship: Ship, nearby: Ship[]) {
  const push = { x: 0, y: 0 };
  const pull = { x: 0, y: 0 };
  let friends = 0;
  let turn = 0;
  for (const other of nearby) {
    const distance = squaredDistance(ship, other);
    const crowding = Math.max(0, RULES.ELBOW_ROOM * RULES.ELBOW_ROOM - distance) >> 10;
    push.x += (ship.x - other.x) * crowding;
    push.y += (ship.y - other.y) * crowding;
    if (other.team !== ship.team || distance >= RULES.SIGHT * RULES.SIGHT) continue;
    friends++;
    pull.x += other.x - ship.x;
    pull.y += other.y - ship.y;
    turn += ((other.heading - ship.heading + 1.5 * FULL_TURN) % FULL_TURN) - FULL_TURN / 2;
  }
  friends ||= 1;
  return {
    x: (push.x >> 7) + divide(pull.x, 4 * friends),
    y: (push.y >> 7) + divide(pull.y, 4 * friends),
    turn: divide(turn, 16 * friends),
  };
}

/** The ship's place, heading and speed one frame on. */
export function steer(ship: Ship, around: Surroundings): Pick<Ship, 'x' | 'y' | 'heading' | 'speed'> {
  const [own, herd] = [tactic(ship, around), flock(ship, around.nearby)];
  const wanted = { x: own.x + herd.x, y: own.y + herd.y };
  const along = (cosine(ship.heading) * wanted.x + sine(ship.heading) * wanted.y) >> 10;
  const aside = (cosine(ship.heading) * wanted.y - sine(ship.heading) * wanted.x) >> 10;

  const rate = HULLS.TURN_RATE[ship.hullClass];
  const turn = along >= 0 ? divide(aside, 12) : aside < 0 ? -rate : rate;
  let heading = ship.heading + clamp(turn + herd.turn, -rate, rate);

  const top = HULLS.TOP_SPEED[ship.hullClass];
  const throttle = clamp(divide(top, 2) + divide(along, 8), divide(top, 4), top);
  const speed = clamp(throttle, ship.speed - 2, ship.speed + 1);

  const free = {
    x: ship.x + ((cosine(heading) * speed + 512) >> 10),
    y: ship.y + ((sine(heading) * speed + 512) >> 10),
  };
  const [x, y] = [clamp(free.x, 0, around.size.x - 1), clamp(free.y, 0, around.size.y - 1)];
  if (x !== free.x) heading = FULL_TURN / 2 - heading;
  if (y !== free.y) heading = -heading;
  return { x, y, speed, heading: heading & (FULL_TURN - 1) };
}
