export interface Series {
  label: string;
  /** A CSS colour. */
  colour: string;
  /** In order of frame. */
  points: { frame: number; value: number }[];
}

/** A row of the timeline. Its series share a scale from zero. */
export interface Lane {
  label: string;
  /** Its share of the height. */
  weight: number;
  series: Series[];
}
