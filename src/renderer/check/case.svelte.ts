import { checkCalls, type CaseState, type CheckEvents } from '../../protocol/check.ts';
import { navigate } from '../app/route.svelte.ts';
import { api } from '../connection/connection.svelte.ts';
import { listen } from '../connection/events.ts';

export const checkApi = api(checkCalls);

class OpenCase {
  /** Null when there is none, and undefined until the engine has said. */
  state = $state.raw<CaseState | null>();

  /** From now on, follows the engine's case and brings its screen forward when one is opened. */
  follow(): void {
    listen<CheckEvents>({
      caseState: (state) => void (this.state = state),
      // After a reload or a reconnection, the user stays on the screen that they chose.
      caseOpened: ({ justNow }) => (justNow || !location.hash) && navigate('check'),
    });
  }
}

export const openCase = new OpenCase();
