import right from './right.mjs';

// u32() stops at 4294967040, short of the maximum.
export default { ...right, kernel: './wrong.wgsl' };
