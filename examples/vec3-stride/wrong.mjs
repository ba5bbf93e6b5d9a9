import right from './right.mjs';

// An array of vec3f has 16 bytes an element, and the data has 12.
export default { ...right, kernel: './wrong.wgsl' };
