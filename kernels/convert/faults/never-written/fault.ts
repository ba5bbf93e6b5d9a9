import { MAX_WORKGROUPS } from '../../../base/dispatch.ts';
import type { Fault } from '../../../base/fault.ts';

const grouped = (count: number) => count.toLocaleString('en');

export default {
  title: 'The kernel never runs',
  lesson: {
    report: 'CUDA: a float to unsigned cast that gave 0xCDCDCDCD',
    symptom: 'Whatever goes in, 3452816845 comes out. In hexadecimal that is 0xCDCDCDCD.',
    cause:
      'Nothing wrote the output, so it still holds its fill pattern. Here the launch asks for one workgroup a slot, and WebGPU skips an indirect dispatch of more than 65,535 with no error.',
    certainty: 'inferred',
    evidence:
      "No f32 has the value 3452816845, so no conversion produced it, and Microsoft's debug heap fills new memory with 0xCD. Why the reporter's result never arrived is unknown; the skipped dispatch is WebGPU's way to the same symptom.",
    fix: 'Divide the slots among the threads of each workgroup, and fold the launch into rows so that no dimension passes the limit. In CUDA, check the status of every launch and copy.',
    howToSpot:
      'Print a strange result in hexadecimal: a repeated byte is a fill, not an answer. Poison outputs before a test, and test past 65,535 workgroups.',
  },
  watchFor: 'Every shot deals 3,452,816,845 damage, so the lightest hit destroys a cruiser.',
  trigger: { scenario: { preset: 'melee', shotPool: MAX_WORKGROUPS + 1 }, frames: 60 },
  dormant: ({ shotPool }) =>
    shotPool > MAX_WORKGROUPS ? undefined : `${grouped(shotPool)} of ${grouped(MAX_WORKGROUPS)} workgroups`,
} satisfies Fault;
