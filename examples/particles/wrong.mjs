import right from './right.mjs';

// The bounce is on the wrong axis. No pattern gives that away, so there is no hint.
export default { ...right, kernel: './wrong.wgsl' };
