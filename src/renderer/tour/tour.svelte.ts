import { navigate } from '../app/route.svelte.ts';
import { session, sessionApi } from '../session/session.svelte.ts';

class Tour {
  step = $state(0);
  #wanted = $state<boolean>();
  readonly showing = $derived(this.#wanted ?? session.settings?.tourSeen === false);

  start(): void {
    [this.step, this.#wanted] = [0, true];
    navigate('battle');
  }

  end(): void {
    this.#wanted = false;
    sessionApi.updateSettings({ tourSeen: true });
  }
}

export const tour = new Tour();
