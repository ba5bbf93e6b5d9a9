import { reflect } from '../../../../kernels/base/reflect.ts';
import { SOURCES } from '../../../../kernels/base/sources.ts';
import { FIELDS, RECORD_BYTES, SHOT_ENERGY_WORD } from '../../../../kernels/battle/records.ts';
import { RS_255_239, slotOf } from '../../../../kernels/repair/blocks.ts';
import { layoutOf, plainLayout, type Column, type Layout } from '../checker/layout.ts';

const SIGNED_FIELDS = ['SHOT_VX', 'SHOT_VY'];

/** A place, the bit fields that the WGSL names with this prefix, and any whole words after them. */
function recordLayout(prefix: string, ...words: Column[]): Layout {
  const fields = Object.entries(FIELDS)
    .filter(([name]) => name.startsWith(prefix))
    .map(([name, [word, firstBit, bits]]): Column => {
      const type = SIGNED_FIELDS.includes(name) ? 'i32' : 'u32';
      return { name: name.slice(prefix.length).toLowerCase(), type, offset: 4 * word, firstBit, bits };
    });
  return {
    stride: Math.max(RECORD_BYTES, ...words.map(({ offset }) => offset + 4)),
    columns: [...plainLayout('u32', ['x', 'y']).columns, ...fields, ...words],
  };
}

const slot = slotOf(RS_255_239);

export const LAYOUTS = {
  word: plainLayout('u32'),
  ship: recordLayout('SHIP_'),
  filedShip: recordLayout('SHIP_', { name: 'cell', type: 'u32', offset: RECORD_BYTES }),
  shot: recordLayout('SHOT_', { name: 'energy', type: 'f32', offset: 4 * SHOT_ENERGY_WORD }),
  shotCount: layoutOf(reflect(SOURCES['battle/state.wgsl']).getStructInfo('ShotCount')!),
  summary: plainLayout('u32', ['repaired', 'lost', 'digest.x', 'digest.y']),
  block: {
    stride: slot.bytes,
    columns: Array.from({ length: RS_255_239.block }, (_, byte) => ({
      name: `byte ${byte}`,
      type: 'u8',
      offset: slot.end - RS_255_239.block + byte,
    })),
  },
} satisfies Record<string, Layout>;
