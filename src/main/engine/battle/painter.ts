import { readBytes } from '../../../../kernels/base/readback.ts';
import { Workspace } from '../../../../kernels/base/workspace.ts';
import { CELL } from '../../../../kernels/battle/records.ts';
import { readFleetHistograms } from '../../../../kernels/histogram/fleet.ts';
import { readRow } from '../../../../kernels/simulation/frame-log.ts';
import { mapOf, type MapSize } from '../../../../kernels/simulation/scenario.ts';
import type { Simulation } from '../../../../kernels/simulation/simulation.ts';
import { createView, MAX_TEXELS, type Sight } from '../../../../kernels/view/view.ts';
import type { Picture } from '../../../protocol/battle.ts';
import { MAX_SPRITES, SPRITE, SPRITE_BYTES, type Layer, type View } from '../../../protocol/picture.ts';
import { readShipState } from './ship-state.ts';

/** With fewer pixels than this to a cell, ships cannot be told apart. */
const SPRITE_PIXELS_PER_CELL = 2;
const PIXELS_PER_TEXEL = 2;
/** Around the view, so that glows reach in and a pan does not show an edge before the next picture comes. */
const MARGIN = { share: 0.08, cells: 2 };

function sightOf({ camera, width, height }: View, { columns, rows }: MapSize, mostTexels: number): Sight {
  const pixelsPerCell = height / camera.span;
  const extent = (centre: number, pixels: number, cells: number) => {
    const reach = (pixels / pixelsPerCell) * (0.5 + MARGIN.share) + MARGIN.cells;
    return [centre - reach, centre + reach].map((edge) => Math.min(Math.max(edge, 0), cells));
  };
  const extents = [extent(camera.x, width, columns), extent(camera.y, height, rows)];
  // Texels are whole cells on a fixed lattice, so that the picture does not shimmer in a pan.
  for (let texelCells = Math.max(1, Math.round(PIXELS_PER_TEXEL / pixelsPerCell)); ; texelCells++) {
    const size = Math.min(texelCells, Math.max(columns, rows));
    const first = extents.map(([from]) => Math.floor(from / size));
    const texels = extents.map(([, to], axis) => Math.max(1, Math.ceil(to / size) - first[axis]));
    if (texels[0] * texels[1] > mostTexels) continue;
    const units = (count: number) => count * size * CELL;
    const distant = pixelsPerCell < SPRITE_PIXELS_PER_CELL;
    return { corner: first.map(units), size: texels.map(units), texels, texel_size: units(1), distant };
  }
}

/** Makes pictures of one battle, one at a time. Each shows the frame that was queued last when it was asked for. */
export class Painter {
  private constructor(
    readonly simulation: Simulation,
    private readonly space: Workspace,
    private readonly view: Awaited<ReturnType<typeof createView>>,
    private readonly share: number,
  ) {}

  /** Ships that differ from `twin`, a battle of the same scenario, are flagged. */
  static async create(simulation: Simulation, twin?: Simulation): Promise<Painter> {
    const space = new Workspace(simulation.space.gpu);
    // Twins travel in one message, so each gets half of what a picture may take.
    const share = twin ? 0.5 : 1;
    try {
      return new Painter(
        simulation,
        space,
        await createView(space, simulation, { ...SPRITE, MAX_SPRITES: share * MAX_SPRITES }, twin),
        share,
      );
    } catch (error) {
      space.destroy();
      throw error;
    }
  }

  async layer(view: View): Promise<Layer> {
    const { draw, spriteCount, sprites, picture } = this.view;
    const sight = sightOf(view, mapOf(this.simulation.scenario), this.share * MAX_TEXELS);
    const [left, top] = sight.corner.map((units) => units / CELL);
    const bounds = { left, top, right: left + sight.size[0] / CELL, bottom: top + sight.size[1] / CELL };
    const read = async (buffer: GPUBuffer, bytes: number) =>
      new Uint8Array(await readBytes(this.space.gpu, buffer, 0, bytes));

    const [, [count]] = await Promise.all([draw(sight), this.space.readWords(spriteCount, 1)]);
    if (!sight.distant && count <= this.share * MAX_SPRITES)
      return { bounds, sprites: await read(sprites, count * SPRITE_BYTES), density: null };

    const [width, height] = sight.texels;
    const total = width * height;
    const bytes = await read(picture, 4 * (total + Math.ceil(total / 4)));
    const density = {
      width,
      height,
      texels: bytes.subarray(0, 4 * total),
      heat: bytes.subarray(4 * total, 5 * total),
    };
    return { bounds, sprites: new Uint8Array(), density };
  }

  async picture(view: View): Promise<Picture> {
    const { simulation } = this;
    const { frame } = simulation;
    const [layer, row, table, selected] = await Promise.all([
      this.layer(view),
      simulation.lastRows(1),
      simulation.space.readWords(simulation.pipeline.histograms.table),
      view.selected === null ? null : readShipState(simulation, view.selected),
    ]);
    return { layer, stats: readRow(row, 0, frame), histograms: readFleetHistograms(table), selected };
  }

  destroy(): void {
    this.space.destroy();
  }
}
