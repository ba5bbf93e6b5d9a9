import { InputError } from '../../../../kernels/base/errors.ts';
import { submit } from '../../../../kernels/base/readback.ts';
import type { Workspace } from '../../../../kernels/base/workspace.ts';
import { CELL, RECORD_WORDS } from '../../../../kernels/battle/records.ts';
import { layoutOf } from '../../../../kernels/simulation/scenario.ts';
import { shapeOf } from '../../../../kernels/grid/layout.ts';
import { SHIPS_PER_BLOCK } from '../../../../kernels/repair/blocks.ts';
import type { InspectedBuffer, Place } from '../../../protocol/compare.ts';
import { describeTable, type Table } from '../checker/table.ts';
import { WIRING, type BufferName } from './buffers.ts';
import type { Lockstep } from './lockstep.ts';

/** One buffer of the chosen battle beside the corrected one's. Good for as long as the battle stands still. */
export class Inspection {
  private constructor(
    private readonly lockstep: Lockstep,
    private readonly name: BufferName,
    readonly table: Required<Pick<Table, 'expected'>> & Table,
  ) {}

  static async of(lockstep: Lockstep, wanted: string): Promise<Inspection> {
    const { buffers, corrected } = lockstep;
    if (!Object.hasOwn(buffers.chosen, wanted))
      throw new InputError(`There is no buffer ${JSON.stringify(wanted)}.`);
    const name = wanted as BufferName;
    const [ours, theirs] = [buffers.chosen[name], buffers.corrected[name]];
    const used = lockstep
      .stagesAt(corrected.frame)
      .some((stage) => Object.values(WIRING[stage]).flat().includes(name));
    const counts = await Promise.all(
      [ours, theirs].map(async ({ count, elements }) =>
        count ? (await corrected.space.readWords(count, 1))[0] : elements,
      ),
    );
    const elements = used ? Math.min(ours.elements, Math.max(...counts)) : 0;
    return new Inspection(lockstep, name, {
      name,
      actual: ours.buffer,
      expected: theirs.buffer,
      layout: ours.layout,
      elements,
    });
  }

  describe(): InspectedBuffer {
    const { about, of } = this.lockstep.buffers.chosen[this.name];
    return { table: describeTable(this.table), about, locatable: of !== undefined && of !== 'bin' };
  }

  /** A copy that stays as it is while the battle moves on. */
  async copyInto(space: Workspace): Promise<Table> {
    const [actual, expected] = await Promise.all(
      [this.table.actual, this.table.expected].map(async (source) => {
        const copy = space.buffer(source.label, source.size);
        await submit(space.gpu, (commands) => commands.copyBufferToBuffer(source, 0, copy, 0, source.size));
        return copy;
      }),
    );
    return { ...this.table, actual, expected };
  }

  /** Where the ship, shot or cell of a row is. A block leads to its first ship. */
  async locate(row: number): Promise<Place | null> {
    const { buffers, corrected } = this.lockstep;
    const { of } = buffers.chosen[this.name];
    const { frame } = corrected;
    if (row >= this.table.elements || !of || of === 'bin') return null;
    if (of === 'cell') {
      const layout = layoutOf(corrected.scenario);
      const { stride } = shapeOf(layout);
      return {
        frame,
        x: (row % stride) - layout.border + 0.5,
        y: Math.floor(row / stride) - layout.border + 0.5,
      };
    }
    const recordAt = (records: GPUBuffer, index: number) =>
      corrected.space.readWords(records, RECORD_WORDS, index * RECORD_WORDS);
    const placeOf = ([x, y]: Uint32Array) => ({ frame, x: x / CELL, y: y / CELL });
    if (typeof of === 'string') {
      const ship = of === 'block' ? row * SHIPS_PER_BLOCK : row;
      return { ...placeOf(await recordAt(buffers.chosen.roster.buffer, ship)), ship };
    }
    const shot = await recordAt(of.shotIn, row);
    return shot.some(Boolean) ? placeOf(shot) : null;
  }
}
