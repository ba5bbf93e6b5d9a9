/** The words of memory that the engine shares with its watchdog thread. */
export const PULSE = {
  /** Goes up whenever the GPU has finished all that it was given. */
  beats: 0,
  /** How long the next beat may take. */
  allowanceMs: 1,
  /** 1 when the GPU's work is done by this process's own threads. */
  software: 2,
};

export const TICK_MS = 200;
