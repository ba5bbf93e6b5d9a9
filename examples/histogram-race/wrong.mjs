import right from './right.mjs';

// Threads that add to one bin at once lose each other's counts.
export default { ...right, kernel: './wrong.wgsl' };
