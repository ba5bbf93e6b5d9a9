import right from './right.mjs';

// One step leaves an error of up to 0.2%.
export default { ...right, kernel: './wrong.wgsl' };
