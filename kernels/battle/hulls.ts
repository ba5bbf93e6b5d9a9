export const HULL_CLASSES = ['interceptor', 'corvette', 'frigate', 'cruiser'] as const;

/** One value for each hull class. */
export const HULLS = {
  /** Out of 256 ships, how many are of this class or a lighter one. */
  CLASS_SHARES: [140, 216, 246, 256],
  FULL_HULL: [48, 90, 160, 255],
  FULL_SHIELD: [16, 40, 90, 200],
  /** In 1/1024 of a cell a frame. */
  TOP_SPEED: [44, 38, 32, 26],
  /** In 1/1024 of a turn a frame. */
  TURN_RATE: [14, 11, 8, 6],
  /** The weakest shot's energy, as a power of two. */
  SHOT_POWER: [2, 2, 3, 4],
} as const;
