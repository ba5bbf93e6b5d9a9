import type { Difference, DifferenceCount } from '../../../protocol/compare.ts';
import type { Player } from '../battle/player.ts';
import { coalesce } from '../coalesce.ts';
import type { Lockstep } from './lockstep.ts';

/** Takes the player to the first difference. If none is known yet, it plays towards `until` until one shows. */
export async function goToFirstDifference(
  player: Player,
  lockstep: Lockstep,
  until: number,
): Promise<Difference | undefined> {
  // A change of kernels ends the search, by replacing the lockstep.
  const look = async () => (lockstep.alive ? lockstep.firstDifference() : undefined);
  if (!(await look()) && lockstep.alive && lockstep.furthest < until) {
    let unsubscribe = () => {};
    const spotted = new Promise((resolve, reject) => {
      unsubscribe = player.subscribe(coalesce(() => look().then((found) => found && resolve(found), reject)));
    });
    await Promise.race([player.seek(until), spotted]).finally(unsubscribe);
  }
  const found = await look();
  if (found) await player.seek(found.frame);
  return found;
}

/** Each stretch of frames is drawn by its worst, so that one wrong frame in a million still shows. */
export function sampleCounts(timeline: Uint32Array, points: number): DifferenceCount[] {
  const frames = timeline.length / 2;
  const stretch = Math.ceil(frames / points);
  return Array.from({ length: Math.ceil(frames / stretch) }, (_, point) => {
    let frame = point * stretch;
    for (let other = frame; other < Math.min(frames, (point + 1) * stretch); other++)
      if (timeline[2 * other + 1] > timeline[2 * frame + 1]) frame = other;
    return { frame, ships: timeline[2 * frame], elements: timeline[2 * frame + 1] };
  });
}
