import type { Fault } from '../../base/fault.ts';

/** For the faults that only a critical shot is strong enough to meet. */
export const needsCriticals: Pick<Fault, 'trigger' | 'dormant'> = {
  trigger: { scenario: { preset: 'melee', criticals: 300 }, frames: 60 },
  dormant: ({ anyCritical }) => (anyCritical ? undefined : 'no critical shot fired yet'),
};
