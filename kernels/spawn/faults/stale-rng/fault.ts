import type { Fault } from '../../../base/fault.ts';

export default {
  title: 'Ships spawn on a line',
  lesson: {
    report: 'OpenCL, on a Radeon RX 550 and a Vega but not an R7 240',
    symptom:
      'Ships that should fill three regions start on sloping lines. Atomics did not help, and ten extra draws hid it.',
    cause:
      'Each thread keeps its generator state in memory, and later draws read that state as it was before the first. Team, x and y then all come from one number, so each team lies on a line through a third of its region.',
    certainty: 'model',
    evidence:
      "Stale reads give exactly this picture, and the Wang hash itself spreads evenly. But the driver's part was never confirmed, and a conforming WebGPU would not do this unasked, so the buggy kernel reads the stale value on purpose.",
    fix: 'Store no state. A counter-based generator makes each number a function of seed, ship, frame and purpose. Take a unit float from the top 24 bits: a whole word divided by 0xFFFFFFFF can round to 1.0.',
    howToSpot:
      'Plot each draw against the next. A histogram of one draw looks uniform even when the draws are all the same number.',
  },
  watchFor: 'At frame 0 the three fleets lie on three sloping lines instead of filling their regions.',
  trigger: { scenario: {}, frames: 0 },
  dormant: ({ ships }) => (ships ? undefined : 'no ships'),
} satisfies Fault;
