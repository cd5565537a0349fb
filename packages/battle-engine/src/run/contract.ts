import type { Accepted, Game, Outcome, Refusal, Text } from '@game/kernel';
import type { BattleAction } from '../battle/actions.ts';
import type { Battle } from '../battle/battle.ts';
import type { BattleEvent } from '../battle/events.ts';
import type { PieceNames } from '../battle/resources.ts';
import type { BattleView, CardView } from '../battle/view.ts';
import type {
  ActId,
  CardId,
  CharacterId,
  EncounterId,
  EnemyId,
  EventId,
  PotionId,
  RelicId,
  RoomId,
} from '../content/definitions.ts';
import type { BattleRecord, Score } from './results.ts';

export interface RunOptions {
  /** Without one, the first that is loaded. */
  readonly character?: string;
  /** From 0, the default. Each level keeps the rules of those below it. */
  readonly difficulty?: number;
  /** To start with, beside the character's own. Potions that the belt has no room for are left out. */
  readonly add?: PieceNames;
  /** Left out of the start, and never offered or given. A card takes its upgrade with it. */
  readonly remove?: PieceNames;
}

/** `choose`, `done` and `drink` also work between battles. */
export type RunAction =
  | BattleAction
  /** To a column of the map's next row. */
  | { readonly type: 'go'; readonly column: number }
  /** Takes or buys an offer, by its index; `option` is the index among its cards or relics, 0 by default. */
  | { readonly type: 'take'; readonly offer: number; readonly option?: number }
  /** Leaves the story and what is still on offer. */
  | { readonly type: 'leave' }
  /** Pours a potion away. */
  | { readonly type: 'toss'; readonly potion: number };

/** The union is open: ignore a `type` that you do not know. */
export type RunEvent =
  | BattleEvent
  | { readonly type: 'actBegan'; readonly act: ActId }
  | { readonly type: 'roomEntered'; readonly room: RoomId; readonly floor: number }
  | { readonly type: 'eventBegan'; readonly event: EventId }
  | { readonly type: 'fightBegan'; readonly enemies: readonly EnemyId[] };

export type OfferView = {
  readonly price: number;
  /** Once it is, its `options` hold only the one that was chosen. */
  readonly taken: boolean;
} & Readonly<
  | { kind: 'card'; options: readonly CardId[] }
  | { kind: 'relic'; options: readonly RelicId[] }
  | { kind: 'potion'; options: readonly PotionId[] }
  | { kind: 'removal' }
  /** The one at `index` of a relic's `options`. If it `forgoes`, it is taken in place of the card reward before it. */
  | { kind: 'option'; relic: RelicId; index: number; forgoes: boolean }
  | { kind: 'gold'; amount: number }
>;

export interface RunView {
  readonly outcome: Outcome;
  /**
   * What there is to decide. `choice` is an effect's question between battles, found in `battle.choice`.
   * `offers` is rewards, a story, or both.
   */
  readonly stage: 'map' | 'battle' | 'choice' | 'offers' | 'shop' | 'over';
  readonly character: CharacterId;
  readonly difficulty: number;
  readonly act: ActId;
  /** The rooms entered, in all acts; `floor` is their number. */
  readonly rooms: readonly RoomId[];
  readonly floor: number;
  /** By row from the start, then by column. `next` holds columns of the row above. */
  readonly map: readonly (readonly { readonly room: RoomId; readonly next: readonly number[] }[])[];
  /** The column taken in each row so far, and those that can be reached next. */
  readonly path: readonly number[];
  readonly exits: readonly number[];
  readonly boss: readonly EnemyId[];
  readonly room: RoomId | undefined;
  readonly event: EventId | undefined;
  /** That of the battle under way, if its enemies are an encounter's. */
  readonly encounter?: EncounterId;
  readonly story: readonly Text[];
  readonly offers: readonly OfferView[];
  /** As it will be after this battle. */
  readonly deck: readonly CardView[];
  readonly potionSlots: number;
  /** The battle under way, or between battles one with no enemies. It has the player's HP, gold, relics and potions. */
  readonly battle: BattleView;
  readonly battles: readonly BattleRecord[];
  readonly score: Score;
}

/** Acts of branching rooms, with a deck that grows. */
export interface Run extends Game<RunAction, RunView, RunEvent> {
  /** For previews and text, between battles too. Act through the run, not through this. */
  readonly battle: Battle;
  apply(action: RunAction): Accepted | Refusal;
  metrics(): Readonly<
    Record<
      'floor' | 'score' | 'actions' | 'turns' | 'finalHp' | 'cards' | 'relics' | 'elites',
      number
    >
  >;
}
