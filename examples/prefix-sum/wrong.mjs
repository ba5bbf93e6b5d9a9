import right from './right.mjs';

// The carry leaves out the workgroup just before.
export default { ...right, kernel: './wrong.wgsl' };
