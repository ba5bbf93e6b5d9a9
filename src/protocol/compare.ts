import type { Finding } from './finding.ts';

/** The first value in a battle that differs from what the corrected kernels give. */
export interface Difference extends Finding {
  frame: number;
  /** What the element stands for, such as "ship 12". */
  element?: string;
}
