/** Input past these is refused at once. An adapter may hold fewer ships; see `AdapterInfo.maxShips`. */
export const LIMITS = {
  ships: 2 ** 25,
  /** Cells along one side of the map. */
  mapSide: 8192,
  border: 1024,
  frames: 1_000_000,
  seed: 2 ** 32 - 1,
  /** Mean damaged bytes in a 255-byte block. */
  noise: 64,
  shotPool: 2 ** 24,
  wgslBytes: 256 * 1024,
  messageBytes: 8 * 1024 * 1024,
  csvBytes: 2 * 1024 ** 3,
  /** Pixels along one side of a view. */
  viewSide: 16_384,
};
