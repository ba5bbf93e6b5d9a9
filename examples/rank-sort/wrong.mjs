import right from './right.mjs';

// Equal keys get the same rank, and so the same slot.
export default { ...right, kernel: './wrong.wgsl' };
