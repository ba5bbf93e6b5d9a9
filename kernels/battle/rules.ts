/** Distances are in 1/1024 of a cell, and times in frames. */
export const RULES = {
  /** A ship sees one cell's width, so the eight cells around its own hold all that it sees. */
  SIGHT: 1024,
  /** Ships push away from any that are closer than this. */
  ELBOW_ROOM: 448,
  /** A ship closes on its enemy to this distance, then circles. */
  STANDOFF: 640,
  /**
   * Three cells in a row with more ships than this are a crush: nobody can see into it, and those inside scrape
   * each other. That bounds a thread's work without favouring the ships that happen to be sorted first.
   */
  CRUSH: 128,
  SCRAPE_DAMAGE: 4,
  /** A ship may fire when its id equals the frame, modulo this. So it needs no timer, and has a slot of its own in the volley. */
  RELOAD: 16,
  RECHARGE: 8,
  FLASH: 5,
  SHOT_SPEED: 200,
  SHOT_FRAMES: 8,
  CRITICAL_FRAMES: 28,
  HIT_RADIUS: 150,
  /** A shot whose damage saturated flies on and destroys every enemy this close. */
  LANCE_RADIUS: 400,
  LANCE_DAMAGE: 0xffffffff,
  /** More than any ship survives. Capping each hit here keeps their sum from overflowing. */
  DEADLY: 1024,
};
