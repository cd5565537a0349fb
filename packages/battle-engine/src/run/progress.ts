import type { Listener } from '@game/kernel';
import {
  countField as count,
  field,
  idField,
  taggedField,
  type Read,
  type Streams,
} from '@game/kernel/engine';
import type { BattleState } from '../battle/state.ts';
import {
  ref,
  type CardDefinition,
  type Effects,
  type EnemyId,
  type EventId,
  type PotionDefinition,
  type RelicDefinition,
  type RoomId,
} from '../content/definitions.ts';
import { MAX_ENEMIES, TIERS } from '../content/terms.ts';
import type { RunEvent } from './contract.ts';

/** One thing to take or buy, rolled once. Of several cards or relics, one can be had. */
export type Offer = { readonly price: number; readonly taken: boolean } & Readonly<
  | { kind: 'card'; options: readonly CardDefinition[] }
  | { kind: 'relic'; options: readonly RelicDefinition[] }
  | { kind: 'potion'; options: readonly PotionDefinition[] }
  | { kind: 'removal' }
  /** One of a relic's `options`. One that `forgoes` follows the card reward that it is taken in place of. */
  | { kind: 'option'; relic: RelicDefinition; index: number; forgoes: boolean }
  /** Paid at once, and listed so that it can be shown. */
  | { kind: 'gold'; amount: number }
>;

const priced = { price: count, taken: field.boolean() };
const offer = taggedField<Offer>('kind', {
  card: { ...priced, options: field.list(ref('cards'), { min: 1 }) },
  relic: { ...priced, options: field.list(ref('relics'), { min: 1 }) },
  potion: { ...priced, options: field.list(ref('potions'), { min: 1 }) },
  removal: priced,
  option: { ...priced, relic: ref('relics'), index: count, forgoes: field.boolean() },
  gold: { ...priced, amount: count },
});

export const fightFields = {
  enemies: field.list(idField<EnemyId>('enemies')),
  tier: field.oneOf(TIERS),
  hpBefore: count,
};

const mapNode = field.object({ room: ref('rooms'), next: field.list(count) });

/** All of `Progress` but its `fight`, as a save holds it. */
export const progressFields = {
  won: field.boolean(),
  act: ref('acts'),
  map: field.list(field.list(mapNode, { min: 1 }), { min: 1 }),
  /** The column taken in each row of this act so far. */
  path: field.list(count),
  boss: field.list(ref('enemies'), { min: 1, max: MAX_ENEMIES }),
  /** The rooms entered, in all acts. */
  rooms: field.list(idField<RoomId>('rooms')),
  battles: field.list(
    field.object({
      ...fightFields,
      floor: count,
      turns: count,
      hpAfter: count,
      won: field.boolean(),
    }),
  ),
  /** The act's ordinary fights so far. */
  fights: count,
  eventsMet: field.list(idField<EventId>('events')),
  event: field.optional(ref('events')),
  story: field.list(field.text()),
  offers: field.list(offer),
  shop: field.boolean(),
  /** Cards removed in shops. */
  removals: count,
  /** Rooms and fights so far. Each has its own random streams, so what is done in one changes no later one. */
  tables: count,
  /** In finished battles. */
  actions: count,
};

type Mutable<T> = { -readonly [K in keyof T]: T[K] };

/** A run apart from its battle state. Fields are reassigned, but what they hold never changes, so clones share it. */
export interface Progress extends Mutable<Read<typeof progressFields>> {
  /** Set while a battle is under way. */
  fight: (Read<typeof fightFields> & { readonly victory: Effects | undefined }) | undefined;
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
