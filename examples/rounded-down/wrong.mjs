import right from './right.mjs';

// Only whole groups of four are done.
export default { ...right, kernel: './wrong.wgsl' };
