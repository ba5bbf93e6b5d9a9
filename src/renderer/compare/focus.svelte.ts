import { compareCalls, type Place } from '../../protocol/compare.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { viewpoint } from '../battle/view/viewpoint.svelte.ts';
import { api } from '../connection/connection.svelte.ts';
import { engine } from '../connection/engine.svelte.ts';
import { toast } from '../ui/toasts.svelte.ts';

export const compareApi = api(compareCalls);

/** How much further each search goes. */
export const SEARCH_FRAMES = 1000;
/** Cells from top to bottom, at which single ships and shots are plain. */
const CLOSE_SPAN = 9;

/** What the inspector is on, and the mark that leads from there to the map. */
export class Focus {
  stage = $state('battle');
  buffer = $state('roster');
  row = $state(0);
  searching = $state(false);
  #marked = $state.raw<{ place: Place; label: string; setup: unknown }>();

  /** A row means something else in the next frame, so the mark lasts for one. */
  get mark(): { place: Place; label: string } | undefined {
    const marked = this.#marked;
    return marked?.place.frame === engine.battle?.frame && marked?.setup === engine.setup
      ? marked
      : undefined;
  }

  /** Opens a buffer at its first wrong row. */
  async open(stage: string, buffer: string, wrong = 0): Promise<void> {
    [this.stage, this.buffer] = [stage, buffer];
    const row = wrong ? await compareApi.nextBufferDifference({ buffer, from: 0 }) : null;
    if (row !== null && this.buffer === buffer) this.row = row;
  }

  /** Without `zoom`, the camera stays where it is. */
  async showOnMap(row: number, zoom: boolean): Promise<void> {
    const { buffer } = this;
    const place = await compareApi.locateRow({ buffer, row });
    this.#marked = place ? { place, label: `${buffer}[${row}]`, setup: engine.setup } : undefined;
    if (!zoom) return;
    if (!place) return toast(`Row ${row} of ${buffer} stands for nothing on the map.`);
    viewpoint.lookFrom({ x: place.x, y: place.y, span: Math.min(CLOSE_SPAN, viewpoint.camera.span) });
    viewpoint.select(place.ship ?? null);
  }

  async findFirst(comparedTo: number, zoom = false): Promise<void> {
    this.searching = true;
    const until = Math.min(LIMITS.frames, Math.max(comparedTo + SEARCH_FRAMES, engine.battle?.furthest ?? 0));
    const first = await compareApi.findFirstDifference({ until }).finally(() => (this.searching = false));
    if (first) {
      [this.stage, this.buffer, this.row] = [first.stage, first.buffer, first.index];
      await this.showOnMap(first.index, zoom);
    }
  }
}
