import type { ShipState } from '../../../protocol/battle.ts';
import type { View } from '../../../protocol/picture.ts';
import type { Camera } from '../../../protocol/setup.ts';
import { engine } from '../../connection/engine.svelte.ts';
import { fitted, moved, type MapSize, type Point } from './camera.ts';

// Each battle state brings a new map object. As text it changes only when the map does.
const mapText = $derived(JSON.stringify(engine.battle?.map ?? { columns: 1, rows: 1 }));

/** Where the user is looking. Every view of the battle shares it, which is what links their cameras. */
class Viewpoint {
  /** Null fits the map. */
  chosen = $state.raw<Camera | null>(null);
  width = $state(1280);
  height = $state(720);
  grid = $state(false);
  selected = $state<number | null>(null);
  follow = $state(false);

  readonly map: MapSize = $derived(JSON.parse(mapText));
  readonly camera = $derived(this.chosen ?? fitted(this.map, this));
  readonly #x = $derived(this.follow ? Math.round(this.camera.x) : this.camera.x);
  readonly #y = $derived(this.follow ? Math.round(this.camera.y) : this.camera.y);
  readonly #span = $derived(this.camera.span);

  /** What to ask the engine for. It follows a ship by whole cells, since each change costs a picture. */
  readonly view: View = $derived({
    camera: { x: this.#x, y: this.#y, span: this.#span },
    width: this.width,
    height: this.height,
    selected: this.selected,
    follow: this.follow,
  });

  get middle(): Point {
    return { x: this.width / 2, y: this.height / 2 };
  }

  move(from: Point, to: Point, zoom: number): void {
    if (from.x !== to.x || from.y !== to.y) this.follow = false;
    if (this.follow) from = to = this.middle;
    this.chosen = moved(this.camera, this.map, this, from, to, zoom);
  }

  /** Null fits the map. */
  lookFrom(camera: Camera | null): void {
    this.follow = false;
    this.chosen = camera;
  }

  select(id: number | null): void {
    this.selected = id;
    this.follow = id !== null;
  }

  /** Call with each picture's selected ship. */
  track(ship: ShipState | null): void {
    if (this.follow && ship?.id === this.selected && !ship.lostSignal)
      this.chosen = { x: ship.x, y: ship.y, span: this.camera.span };
  }
}

export const viewpoint = new Viewpoint();
