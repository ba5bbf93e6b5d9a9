/** The first element that differs from what was expected. */
export interface Finding {
  stage: string;
  buffer: string;
  index: number;
  /** Values that JSON has no number for, such as NaN, are text. */
  expected: number | string;
  actual: number | string;
  /** How many elements of the buffer are wrong. */
  wrong: number;
  /** The member or component, when an element has several. */
  field?: string;
  frame?: number;
}
