import type { BattleState } from '../../../protocol/battle.ts';
import { scenarioSchema, type Setup } from '../../../protocol/setup.ts';

/** Holds a setup and a frame, and runs nothing. */
export class Player {
  readonly #listeners = new Set<() => void>();
  constructor(public state: BattleState) {}
  static async open(
    _gpu: unknown,
    setup: Setup = { scenario: scenarioSchema.parse({}), faults: [], edits: {} },
  ) {
    return new Player({ setup, frame: 0, playing: false } as BattleState);
  }
  get wanted() {
    return this.state.setup;
  }
  play() {}
  pause() {}
  async configure(change: { setup: Setup; frame: number }) {
    this.state = { ...this.state, ...change };
    this.#listeners.forEach((listener) => listener());
  }
  subscribe(listener: () => void) {
    this.#listeners.add(listener);
  }
}
