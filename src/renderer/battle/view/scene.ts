import 'pixi.js/unsafe-eval';
import {
  BufferImageSource,
  CanvasSource,
  Container,
  RenderTexture,
  Ticker,
  UniformGroup,
  WebGLRenderer,
} from 'pixi.js';
import { MAX_SPRITES, SPRITE_BYTES, type Layer } from '../../../protocol/picture.ts';
import type { Camera } from '../../../protocol/setup.ts';
import { drawAtlas } from './atlas.ts';
import type { MapSize, Size } from './camera.ts';
import { BATCH, GLOW_FROM_SCALE, GLOW_TEXEL, quads, screenMesh, spriteMesh } from './meshes.ts';
import { countDiffering } from './sprites.ts';

export interface Framing extends Size {
  camera: Camera;
  map: MapSize;
  grid: boolean;
  /** Device pixels in a CSS pixel. */
  resolution: number;
  /** From 0, the latest sprites, to 1, the latest density picture. */
  afar: number;
}

// Pixi's own clock would wake the page at every refresh, even with nothing to draw.
Ticker.system.autoStart = false;

const bytes = (format: 'rgba8unorm' | 'r8unorm') =>
  new BufferImageSource({
    resource: new Uint8Array(4),
    width: 1,
    height: 1,
    format,
    alphaMode: 'no-premultiply-alpha',
  });

/** Draws layers on a canvas, straight from the bytes that the engine sent. */
export class Scene {
  readonly #renderer: WebGLRenderer;
  readonly #view = new UniformGroup({
    uCentre: { type: 'vec2<f32>', value: [0, 0] },
    uScale: { type: 'f32', value: 1 },
    uSize: { type: 'vec2<f32>', value: [1, 1] },
    uMap: { type: 'vec2<f32>', value: [1, 1] },
    uAfar: { type: 'f32', value: 0 },
    uCount: { type: 'f32', value: 0 },
    uDiffering: { type: 'f32', value: 0 },
    uBounds: { type: 'vec4<f32>', value: [0, 0, 1, 1] },
  });

  readonly #words = new Uint32Array((Math.ceil(MAX_SPRITES / BATCH) * BATCH * SPRITE_BYTES) / 4);
  readonly #sprites = new BufferImageSource({
    resource: this.#words,
    width: BATCH,
    height: Math.ceil(MAX_SPRITES / BATCH),
    scaleMode: 'nearest',
  });
  readonly #counts = bytes('rgba8unorm');
  readonly #heat = bytes('r8unorm');
  readonly #atlas = new CanvasSource({
    resource: drawAtlas(),
    autoGenerateMipmaps: true,
    mipmapFilter: 'nearest',
  });
  readonly #glowTexture = RenderTexture.create({ width: 1, height: 1, dynamic: true });

  readonly #batch = quads(BATCH);
  readonly #glow = spriteMesh('glow', this.#batch, { view: this.#view, uSprites: this.#sprites });
  readonly #ships = spriteMesh('sprites', this.#batch, {
    view: this.#view,
    uSprites: this.#sprites,
    uAtlas: this.#atlas,
  });
  readonly #rings = spriteMesh('rings', this.#batch, { view: this.#view, uSprites: this.#sprites });
  readonly #density = screenMesh('density', { view: this.#view, uCounts: this.#counts, uHeat: this.#heat });
  readonly #grid = screenMesh('grid', { view: this.#view });
  readonly #sky = screenMesh('sky', { view: this.#view, uGlow: this.#glowTexture.source });
  readonly #lights = new Container({ children: [screenMesh('nebula', { view: this.#view }), this.#glow] });
  readonly #stage = new Container({
    children: [this.#sky, this.#grid, this.#density, this.#ships, this.#rings],
  });

  private constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
    this.#sky.blendMode = 'none';
  }

  static async create(canvas: HTMLCanvasElement): Promise<Scene> {
    const renderer = new WebGLRenderer();
    await renderer.init({
      canvas,
      width: 1,
      height: 1,
      skipExtensionImports: true,
      gcActive: false,
      powerPreference: 'high-performance',
    });
    return new Scene(renderer);
  }

  load({ sprites, density, bounds }: Layer): void {
    if (density) {
      this.#view.uniforms.uBounds = [bounds.left, bounds.top, bounds.right, bounds.bottom];
      for (const [source, texels] of [
        [this.#counts, density.texels],
        [this.#heat, density.heat],
      ] as const) {
        source.resource = texels;
        this.#allowOddRows();
        source.resize(density.width, density.height);
        source.update();
      }
      return;
    }
    const count = sprites.length / SPRITE_BYTES;
    new Uint8Array(this.#words.buffer).set(sprites);
    this.#view.uniforms.uDiffering = countDiffering(sprites);
    this.#view.uniforms.uCount = count;
    this.#batch.instanceCount = Math.ceil(count / BATCH);
    if (count > 0) this.#sprites.update(0, this.#batch.instanceCount * BATCH);
  }

  draw({ camera, width, height, map, grid, resolution, afar }: Framing): void {
    const renderer = this.#renderer;
    const scale = height / camera.span;
    Object.assign(this.#view.uniforms, {
      uCentre: [camera.x, camera.y],
      uScale: scale,
      uSize: [width, height],
      uMap: [map.columns, map.rows],
      uAfar: afar,
    });
    this.#ships.visible = afar < 1;
    this.#rings.visible = afar < 1 && this.#view.uniforms.uDiffering > 0;
    this.#glow.visible = afar < 1 && scale > GLOW_FROM_SCALE;
    this.#density.visible = afar > 0;
    this.#grid.visible = grid;

    const [across, down] = [width, height].map((side) => Math.round(side * resolution));
    if (across !== renderer.width || down !== renderer.height) renderer.resize(across, down);
    this.#glowTexture.resize(Math.ceil(width / GLOW_TEXEL), Math.ceil(height / GLOW_TEXEL));
    this.#allowOddRows();
    renderer.render({ container: this.#lights, target: this.#glowTexture });
    renderer.render({ container: this.#stage });
  }

  /** A browser quietly shrinks a drawing buffer that its GPU cannot hold. */
  get shrunk(): boolean {
    const { gl, width, height } = this.#renderer;
    return gl.drawingBufferWidth < width || gl.drawingBufferHeight < height;
  }

  destroy(): void {
    this.#lights.destroy({ children: true });
    this.#stage.destroy({ children: true });
    this.#renderer.destroy();
  }

  /** Rows of the heat picture are not padded to four bytes, and a restored context forgets this. */
  #allowOddRows(): void {
    const { gl } = this.#renderer;
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
  }
}
