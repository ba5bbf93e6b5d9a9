import right from './right.mjs';

// Zeros are never stored, which looks right only until the buffer is used again.
export default { ...right, kernel: './wrong.wgsl' };
