import right from './right.mjs';

// The two indices are swapped, which is right only for a square.
export default { ...right, kernel: './wrong.wgsl' };
