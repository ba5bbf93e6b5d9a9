import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { CELL, CELL_BITS, FULL_TURN } from '../../../../kernels/battle/records.ts';
import { readShip } from '../../../../kernels/battle/ship.ts';
import { BLOCK_LOST } from '../../../../kernels/repair/blocks.ts';
import { blockOfShip, slotOfShip } from '../../../../kernels/repair/slots.ts';
import type { FrameReport } from '../../../../kernels/simulation/frame-log.ts';
import type { Simulation } from '../../../../kernels/simulation/simulation.ts';
import type { Setup } from '../../../protocol/setup.ts';

export const SHIPS_HEADER = 'seed,faults,frame,id,team,x,y,heading,hull,shield,class,signal\n';
export const STATS_HEADER = 'seed,faults,frame,team0,team1,team2,shots,refused,repaired,lost,hash\n';

/** Rows between turns of the event loop, which keeps pictures flowing during an export. */
const ROWS_PER_CHUNK = 4096;

// Printing a double is the slow part of a row, and there are only so many fractions and headings.
const FRACTIONS = Array.from({ length: CELL }, (_, units) => String(units / CELL).slice(1));
const DEGREES = Array.from({ length: FULL_TURN }, (_, heading) => String((heading * 360) / FULL_TURN));
const cells = (units: number) => `${units >>> CELL_BITS}${FRACTIONS[units % CELL]}`;

export interface Telemetry {
  received: Uint32Array;
  status: Uint32Array;
}

export async function readTelemetry({ space, pipeline: { telemetry } }: Simulation): Promise<Telemetry> {
  const [received, status] = await Promise.all([
    space.readWords(telemetry.received),
    space.readWords(telemetry.status),
  ]);
  return { received, status };
}

function labelOf({ scenario, faults, edits }: Setup): string {
  return `${scenario.seed},${[...faults.toSorted(), ...(Object.keys(edits).length ? ['edited'] : [])].join('+')}`;
}

async function* chunked(rows: number, row: (index: number) => string): AsyncGenerator<string> {
  for (let first = 0; first < rows; first += ROWS_PER_CHUNK) {
    let text = '';
    for (let index = first; index < Math.min(rows, first + ROWS_PER_CHUNK); index++) text += row(index);
    if (text) yield text;
    await yieldToOthers();
  }
}

/** The living ships of one frame, as they were received. */
export function shipRows(
  setup: Setup,
  frame: number,
  { received, status }: Telemetry,
): AsyncGenerator<string> {
  const label = `${labelOf(setup)},${frame},`;
  return chunked(setup.scenario.ships, (id) => {
    const { team, x, y, heading, hull, shield, hullClass } = readShip(received, slotOfShip(id));
    if (!hull) return '';
    const signal = status[blockOfShip(id)] === BLOCK_LOST ? 'lost' : 'ok';
    return `${label}${id},${team},${cells(x)},${cells(y)},${DEGREES[heading]},${hull},${shield},${hullClass},${signal}\n`;
  });
}

/** Frames 0 to `lastFrame`. */
export function statsRows(
  setup: Setup,
  lastFrame: number,
  reportAt: (frame: number) => FrameReport,
): AsyncGenerator<string> {
  const label = labelOf(setup);
  return chunked(lastFrame + 1, (frame) => {
    const { alive, shots, refused, repaired, lost, hash } = reportAt(frame);
    return `${label},${frame},${alive},${shots},${refused},${repaired},${lost},${hash}\n`;
  });
}
