import type { Listener, Text } from '@game/kernel';
import type { Streams } from '@game/kernel/engine';
import type { BattleState } from '../battle/state.ts';
import type {
  ActDefinition,
  CardDefinition,
  Effects,
  EnemyDefinition,
  EventDefinition,
  EventId,
  PotionDefinition,
  RelicDefinition,
  RoomId,
} from '../content/definitions.ts';
import type { RunEvent } from './contract.ts';
import type { ActMap } from './map.ts';
import type { BattleRecord } from './results.ts';

/** One thing to take or buy, rolled once. Of several cards or relics, one can be had. */
export type Offer = { readonly price: number; readonly taken: boolean } & Readonly<
  | { kind: 'card'; options: readonly CardDefinition[] }
  | { kind: 'relic'; options: readonly RelicDefinition[] }
  | { kind: 'potion'; options: readonly PotionDefinition[] }
  | { kind: 'removal' }
  /** Paid at once, and listed so that it can be shown. */
  | { kind: 'gold'; amount: number }
>;

/** A run apart from its battle state. Fields are reassigned, but what they hold never changes, so clones share it. */
export interface Progress {
  won: boolean;
  act: ActDefinition;
  map: ActMap;
  /** The column taken in each row of this act so far. */
  path: readonly number[];
  boss: readonly EnemyDefinition[];
  /** The rooms entered, in all acts. */
  rooms: readonly RoomId[];
  battles: readonly BattleRecord[];
  /** The act's ordinary fights so far. */
  fights: number;
  eventsMet: readonly EventId[];
  event: EventDefinition | undefined;
  /** Set while a battle is under way. */
  fight:
    | (Pick<BattleRecord, 'enemies' | 'tier' | 'hpBefore'> & {
        readonly victory: Effects | undefined;
      })
    | undefined;
  story: readonly Text[];
  offers: readonly Offer[];
  shop: boolean;
  /** Cards removed in shops. */
  removals: number;
  /** Rooms and fights so far. Each has its own random streams, so what is done in one changes no later one. */
  tables: number;
  /** In finished battles. */
  actions: number;
}

/** Written out, because spreading is several times slower and bots copy a run at every decision. */
export function copyProgress(progress: Progress): Progress {
  return {
    won: progress.won,
    act: progress.act,
    map: progress.map,
    path: progress.path,
    boss: progress.boss,
    fights: progress.fights,
    rooms: progress.rooms,
    battles: progress.battles,
    eventsMet: progress.eventsMet,
    event: progress.event,
    fight: progress.fight,
    story: progress.story,
    offers: progress.offers,
    shop: progress.shop,
    removals: progress.removals,
    tables: progress.tables,
    actions: progress.actions,
  };
}

/** All that a run is. `battle` is the battle under way, or between battles one with no enemies. */
export interface RunState {
  readonly progress: Progress;
  battle: BattleState;
  readonly chance: Streams;
  emit: Listener<RunEvent> | undefined;
  /** Whether the current action has shown anything new. Not saved. */
  revealed: boolean;
}
