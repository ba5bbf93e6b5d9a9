import right from './right.mjs';

// One value a thread, so the 8,193rd has no thread.
export default { ...right, kernel: './wrong.wgsl' };
