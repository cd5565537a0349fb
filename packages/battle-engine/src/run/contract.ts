import type { Game, InstanceData, Outcome } from '@game/kernel';
import type { BattleAction } from '../battle/actions.ts';
import type { Battle } from '../battle/battle.ts';
import type { BattleEvent } from '../battle/events.ts';
import type { BattleView } from '../battle/view.ts';
import type { ActId, CardId, CharacterId, Pool, RelicId } from '../content/definitions.ts';

export interface RunOptions {
  /** Without one, the first that is loaded. */
  readonly character?: string;
}

export type RunAction =
  | BattleAction
  /** Takes the offered card at an index, and goes on to the next fight. */
  | { readonly type: 'takeCard'; readonly index: number }
  | { readonly type: 'skipCard' };

/** The union is open: ignore a `type` that you do not know. */
export type RunEvent =
  | BattleEvent
  | { readonly type: 'floorEntered'; readonly floor: number }
  | { readonly type: 'cardTaken'; readonly card: CardId }
  | { readonly type: 'relicFound'; readonly relic: RelicId };

export interface RunView {
  readonly outcome: Outcome;
  readonly character: CharacterId;
  readonly act: ActId;
  /** From 1. */
  readonly floor: number;
  readonly floors: readonly Pool[];
  readonly deck: readonly { readonly id: CardId; readonly data: InstanceData }[];
  readonly relics: readonly { readonly id: RelicId; readonly data: InstanceData }[];
  /** The fight under way, or the one just ended. */
  readonly battle: BattleView;
  /** Set between two fights. The relic is the player's already. */
  readonly reward:
    { readonly cards: readonly CardId[]; readonly relic: RelicId | undefined } | undefined;
}

/** The fights of an act, one after another, with HP carried over and a reward after each. */
export interface Run extends Game<RunAction, RunView, RunEvent> {
  /** The fight under way, for previews and text. Act through the run, not through this. */
  readonly battle: Battle;
}
