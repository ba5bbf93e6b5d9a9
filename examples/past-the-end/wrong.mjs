import right from './right.mjs';

// The bounds check lets one thread too many through.
export default { ...right, kernel: './wrong.wgsl' };
