import type { Finding } from './finding.ts';

/** A typed array is uploaded byte for byte. Anything else is packed by the variable's WGSL layout. */
export type Value =
  number | boolean | ArrayBuffer | ArrayBufferView | readonly Value[] | { readonly [member: string]: Value };

/** By the name of a WGSL variable or override. */
export type Values = Record<string, Value>;

export interface Launch {
  /** May be left out when the kernel has one entry point. */
  entry?: string;
  /** One to three dimensions. Fractions are cut off, as WebGPU does. */
  workgroups: number | readonly number[];
  /** Values for `override` declarations. */
  constants?: Record<string, number | boolean>;
}

/** What a kernel is given, how it is launched and what it should produce, at any size. */
export interface Case<Inputs extends Values = Values> {
  /** The WGSL file: relative to the case's file, or to the working directory for a case that is an object. */
  kernel: string | URL;
  /** `random()` is seeded and gives [0, 1). */
  inputs(size: number, random: () => number): Inputs | Promise<Inputs>;
  /** A name only here is an output, and starts poisoned. A name also in `inputs` is updated in place. */
  expected(inputs: Inputs, size: number): Values | Promise<Values>;
  /** The dispatches, in order. */
  launch(size: number): Launch | readonly Launch[];
  /** 1 by default. */
  minSize?: number;
  /** 100,000 by default, or its square or cube root where the data grows that fast. */
  maxSize?: number;
  /** A float passes when |actual − expected| ≤ absolute + relative × |expected|. One number sets both. */
  tolerance?: number | { absolute?: number; relative?: number };
  /** Outputs whose elements may come in any order. */
  unordered?: readonly string[];
  /** Seconds after which a run counts as an endless loop; 10 by default. */
  timeout?: number;
}

/** What the pattern of errors suggests. */
export interface Hint {
  id:
    | 'past-end'
    | 'stride'
    | 'race'
    | 'unwritten-tail'
    | 'never-written'
    | 'zero-start'
    | 'second-workgroup'
    | 'saturation'
    | 'not-permutation'
    | 'order'
    | 'rounding';
  text: string;
  /** The fault that shows the same symptom, where there is one. */
  lesson?: string;
  /** A page of the package's docs. */
  link: string;
}

interface Verdict {
  adapter: string;
  /** How many sizes were run, and the range that they came from. */
  sizes: number;
  minSize: number;
  maxSize: number;
  /** What the check assumed, or could not look at. */
  notes: string[];
  /** All of this as `misfire check` prints it: the message for a failed assertion. */
  report: string;
}

export interface Passed extends Verdict {
  ok: true;
}

export interface Failed extends Verdict {
  ok: false;
  /** At `smallestSize`. Its stage is the last entry point that uses the buffer. */
  finding: Finding;
  smallestSize: number;
  /** The finding in a sentence. */
  summary: string;
  hints: Hint[];
}

export type CheckResult = Passed | Failed;
