import right from './right.mjs';

// The kernel never unfolds the launch.
export default { ...right, kernel: './wrong.wgsl' };
