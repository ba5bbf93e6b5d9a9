import type { Fault } from '../../../base/fault.ts';

const THREADS = 32 * 256;
const count = (value: number) => value.toLocaleString('en-US');

export default {
  title: 'Only the first 8,192 blocks are repaired',
  lesson: {
    report: 'Rootbeer, Java on CUDA',
    symptom:
      'One thread a block undid a known change to byte 50 of each Reed-Solomon block. Up to 8,192 blocks all was well. With 8,193, byte 50 of the last block read 52 where 51 belonged, and nothing reported an error.',
    cause:
      'However much work there was, the library launched 32 groups of 256 threads, and no thread looped on to a second block. Block 8192 had no thread, so it came back exactly as it went in.',
    certainty: 'established',
    evidence:
      'The fixed launch is in the source of Rootbeer 1.1.14. The posted answer, that 255 + 1 overflows a byte, explains neither the threshold nor a 52 in place of a 51.',
    fix: 'Derive the launch from the count, rounding up, and fold it into rows past 65,535 workgroups. If the launch has to stay fixed, let each thread stride over the items.',
    howToSpot:
      'Results are right up to a round number and untouched after it. Test one element past every power of two, and poison outputs first, so that skipped work cannot pass for finished work.',
  },
  watchFor:
    'Most ships numbered 114,688 and up lose their signal: no thread repairs their blocks, so the blocks fail their own check.',
  trigger: { scenario: { ships: 160_000, noise: 2 }, frames: 2 },
  dormant({ blocks, noise }) {
    if (blocks <= THREADS) return `${count(blocks)} of ${count(THREADS)} blocks`;
    return noise ? undefined : 'the channel damages nothing';
  },
} satisfies Fault;
