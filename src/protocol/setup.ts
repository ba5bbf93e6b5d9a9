import { z } from 'zod';
import { LIMITS } from './limits.ts';

const side = z.int().min(1).max(LIMITS.mapSide);

export const scenarioSchema = z.strictObject({
  preset: z.enum(['fronts', 'melee']).default('fronts'),
  ships: z.int().min(0).max(LIMITS.ships).default(4096),
  seed: z.int().min(0).max(LIMITS.seed).default(1),
  teams: z.int().min(1).max(3).default(3),
  map: z
    .strictObject({ columns: side, rows: side })
    .nullable()
    .default(null)
    .describe('In cells; null grows with the fleet, at about four ships a cell.'),
  border: z.int().min(1).max(LIMITS.border).default(1).describe('Empty grid cells on each side of the map.'),
  noise: z
    .number()
    .min(0)
    .max(LIMITS.noise)
    .default(0.125)
    .describe('Mean damaged bytes in a telemetry block.'),
  criticals: z.int().min(0).max(10_000).default(8).describe('Critical shots in every 10,000.'),
  shotPool: z
    .int()
    .min(1)
    .max(LIMITS.shotPool)
    .nullable()
    .default(null)
    .describe('How many shots can be in flight; null is half the fleet.'),
});
export type Scenario = z.output<typeof scenarioSchema>;

export const faultsSchema = z
  .array(z.string().max(64))
  .max(64)
  .describe('The ids of the faults that are on.');

export const editsSchema = z
  .record(z.string().max(128), z.string().max(LIMITS.wgslBytes))
  .describe('Edited WGSL by file, such as grid/sort-key.wgsl. An edit wins over a fault in the same file.');

/** A battle and the kernels that run it: all that is needed to get any of its frames again. */
export const setupSchema = z.strictObject({
  scenario: scenarioSchema,
  faults: faultsSchema,
  edits: editsSchema,
});
export type Setup = z.output<typeof setupSchema>;

export const frameSchema = z.int().min(0).max(LIMITS.frames);

const coordinate = z.number().min(-1e6).max(1e6);

export const cameraSchema = z.strictObject({
  x: coordinate.describe('The centre, in cells from the left of the map.'),
  y: coordinate.describe('The centre, in cells from the top of the map.'),
  span: z.number().min(0.01).max(1e6).describe('Cells from the top of the view to the bottom.'),
});
export type Camera = z.output<typeof cameraSchema>;
