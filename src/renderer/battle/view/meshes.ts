import { Geometry, Mesh, Shader, type IShaderWithResources } from 'pixi.js';
import { SPRITE } from '../../../protocol/picture.ts';
import { TILE_LOST_SIGNAL } from './atlas.ts';

/** Sprites in an instance. SwiftShader runs each instance as a draw of its own, so one a sprite is seven times slower. */
export const BATCH = 512;

/** With fewer pixels a cell than this, ships are too close for a glow to add anything. */
export const GLOW_FROM_SCALE = 9;

/** CSS pixels across a texel of the glow, which is soft enough to be drawn small and stretched. */
export const GLOW_TEXEL = 8;

const FILES = import.meta.glob<string>('./shaders/*', { query: '?raw', import: 'default', eager: true });

const DEFINES = Object.entries({ ...SPRITE, TILE_LOST_SIGNAL, BATCH, GLOW_FROM_SCALE, GLOW_TEXEL }).map(
  ([name, value]) => `#define ${name} ${value}u`,
);

const link = (...files: string[]) =>
  [
    '#version 300 es',
    ...DEFINES,
    ...['common.glsl', ...files].map((file) => FILES[`./shaders/${file}`]),
  ].join('\n');

export function quads(count: number): Geometry {
  const each = (values: (quad: number) => number[]) =>
    Array.from({ length: count }, (_, quad) => values(quad)).flat();
  return new Geometry({
    attributes: {
      aPosition: {
        format: 'float32x3',
        buffer: new Float32Array(each((quad) => [0, 0, quad, 1, 0, quad, 0, 1, quad, 1, 1, quad])),
      },
    },
    indexBuffer: new Uint16Array(each((quad) => [0, 1, 2, 2, 1, 3].map((corner) => quad * 4 + corner))),
  });
}

type Resources = IShaderWithResources['resources'];

function mesh(geometry: Geometry, vertex: string, fragment: string, resources: Resources) {
  const shader = Shader.from({ gl: { vertex, fragment, preferredFragmentPrecision: 'highp' }, resources });
  // Screen blending commutes, as sprites need, and lets a crowd brighten without burning out at once.
  return new Mesh({ geometry, shader, blendMode: 'screen' });
}

export const screenMesh = (name: string, resources: Resources) =>
  mesh(quads(1), link('screen.vert'), link(`${name}.frag`), resources);

export const spriteMesh = (name: string, batch: Geometry, resources: Resources) =>
  mesh(batch, link('sprite.glsl', `${name}.vert`), link(`${name}.frag`), resources);
