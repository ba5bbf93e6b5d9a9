import type { BattleState } from '../../../protocol/battle.ts';

export interface Player {
  readonly state: BattleState;
}
