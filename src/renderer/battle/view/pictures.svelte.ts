import { tick } from 'svelte';
import type { Picture } from '../../../protocol/battle.ts';
import type { View } from '../../../protocol/picture.ts';
import { listen } from '../../connection/events.ts';
import { query } from '../../connection/query.svelte.ts';
import { viewpoint } from './viewpoint.svelte.ts';

/** Keeps the engine looking through the viewpoint while the calling component is mounted, and holds its pictures. */
export function pictures<P extends Pick<Picture, 'selected'> = Picture>(
  look: (view: View | null) => Promise<unknown>,
  event: string,
) {
  let latest = $state.raw<P>();

  async function receive(picture: P) {
    latest = picture;
    viewpoint.track(picture.selected);
    // The views ask for their animation frame first, so the engine is answered once they have drawn.
    await tick();
    await new Promise(requestAnimationFrame);
  }

  const looking = query(() => look(viewpoint.view));
  $effect(() => listen({ [event]: receive }));
  $effect(() => () => void look(null));
  $effect(() => {
    if (looking.error) throw looking.error;
  });

  return {
    get latest() {
      return latest;
    },
  };
}
