import { battleCalls, type BattleEvents, type BattleState } from '../../protocol/battle.ts';
import { catalogueCalls, type Catalogue } from '../../protocol/catalogue.ts';
import type { Setup } from '../../protocol/setup.ts';
import { report } from '../ui/toasts.svelte.ts';
import { api, connection } from './connection.svelte.ts';
import { listen } from './events.ts';

/** What every screen may read. Each part is undefined until the engine has sent it. */
class Engine {
  catalogue = $state.raw<Catalogue>();
  /** Replaced at every frame. */
  battle = $state.raw<BattleState>();
  /** The same as `battle.setup`, but replaced only when it differs, so effects can depend on it. */
  setup = $state.raw<Setup>();
}

export const engine = new Engine();
export const battleApi = api(battleCalls);

listen<BattleEvents>({
  battleState(state) {
    engine.battle = state;
    if (JSON.stringify(state.setup) !== JSON.stringify(engine.setup)) engine.setup = state.setup;
  },
});

$effect.root(() => {
  $effect(() => {
    if (connection.epoch === 0) return;
    api(catalogueCalls)
      .catalogue()
      .then((catalogue) => (engine.catalogue = catalogue), report);
  });
});
