import type { Engine, Seed } from '@game/kernel';
import {
  field,
  listField,
  sizeField,
  Streams,
  wholeField,
  type Field as Schema,
  type Input,
  type Place,
  type Read,
} from '@game/kernel/engine';
import { ref, type Content } from '../content/definitions.ts';
import { tier, toTicks } from '../content/fields.ts';
import { placedWeapons } from '../content/player-sections.ts';
import { STAT_NAMES, type Stats } from '../content/terms.ts';
import { Field } from '../field/field.ts';
import { inFieldOrder } from '../field/grid.ts';
import type { HeldStatus } from '../field/frame.ts';
import { announce } from '../field/spawning.ts';
import { Context } from '../run/context.ts';
import { engineOf, type Defense } from '../run/game.ts';
import { priceOf } from '../run/offers.ts';
import { emptyBay, fillBay, geometryField, reportMisfit } from '../run/setup.ts';
import { RunState, type Offer, type VersionedRules } from '../run/state.ts';
import { holdItems, settle } from '../run/stats.ts';
import { drillThreat } from '../run/threat.ts';
import { endAction } from '../run/upkeep.ts';
import { openShop, placeEnemies, startWave } from '../run/waves.ts';
import { dummy } from './dummy.ts';

/** A fixed position that runs for a set time, with no waves and no rewards. Lasting it out is a victory. */
export type DrillOptions = Input<typeof drillFields>;

type DrillStats = Partial<Stats> & { readonly hp?: number };

const given = field.optional(field.number({ min: 0 }));

/** Stacks, by status. */
const statuses = field.map(
  field.orElse(field.entries(ref('statuses'), field.int({ min: 1 })), {}),
  (pairs): readonly HeldStatus[] =>
    pairs.map(([status, stacks]) => ({ status, stacks, endsAt: toTicks(status.seconds ?? 0) })),
);

const offer = field.exactlyOne(
  field.object({
    item: field.optional(ref('items')),
    weapon: field.optional(ref('weapons')),
    tier,
  }),
  ['item', 'weapon'],
  'An offer is of an item or of a weapon.',
);

const enemy = field.map(
  field.object({
    id: field.optional(ref('enemies')),
    hp: field.optional(field.number({ min: 1e-6 })),
    speed: given,
    damage: given,
    row: field.int({ min: 0 }),
    x: field.number({ min: 0 }),
    statuses,
  }),
  ({ id, hp, speed, damage, row, x, statuses }, place: Place) => {
    if (id && (speed ?? damage) !== undefined)
      place.refuse('Only a dummy takes "speed" and "damage".', 'Remove them, or "id".');
    if (id) return { definition: id, hp: hp ?? id.hp, row, x, statuses };
    if (hp === undefined)
      place.refuse('The enemy has no "id" and no "hp".', 'Name an enemy, or give a dummy its HP.');
    return { definition: dummy(speed ?? 0, damage ?? 0), hp, row, x, statuses };
  },
);

const stats = field.object({
  ...Object.fromEntries(STAT_NAMES.map((stat) => [stat, field.optional(field.number())])),
  hp: field.optional(field.number({ min: 1e-6 })),
});

export const drillFields = {
  /** Unnamed ones are 0, but for `critDamage` and `maxHp`. `hp` is full unless given. */
  stats: field.orElse(stats as Schema<DrillStats, DrillStats>, {}),
  items: listField(ref('items')),
  /** The player's. */
  statuses,
  gold: wholeField(0),
  /** With this it starts in a shop, kills have their rewards, and each of its waves is `enemies`. */
  shop: field.optional(
    field.object({
      waves: wholeField(1, 1, 1000),
      offers: field.optional(field.list(offer, { min: 1, max: 12 })),
    }),
  ),
  bay: field.orElse(placedWeapons, []),
  /** Each has an `id`, or is a dummy with `hp`, `speed` and `damage`. `x` is in pixels from the line. */
  enemies: field.orElse(field.list(enemy, { max: 20_000 }), []),
  seconds: field.map(sizeField(0), (seconds, place) =>
    seconds <= 3600 ? seconds : place.refuse('That is more than an hour.', 'Use 3600 or less.'),
  ),
  field: geometryField,
};

export function prepareDrill(
  content: Content,
  versioned: VersionedRules,
  read: Read<typeof drillFields>,
  place: Place,
): (seed: Seed) => RunState {
  const empty = emptyBay(content, read.field);
  const bay = fillBay(empty, read.bay, reportMisfit(empty, place.at('bay')));
  for (const [index, { row }] of read.enemies.entries()) {
    if (row >= bay.rows)
      place.at('enemies', index).report(`There is no row ${row}.`, `Use 0 to ${bay.rows - 1}.`);
  }
  const { hp, ...base } = read.stats;
  const drill = {
    ticks: toTicks(read.seconds),
    stats: base,
    ...(read.shop && { shop: { waves: read.shop.waves, enemies: read.enemies } }),
  };
  return (seed) => {
    const state = new RunState(
      content,
      versioned,
      bay.clone(),
      new Field(read.field),
      new Streams(seed),
      Context,
    );
    Object.assign(state, {
      drill,
      gold: read.gold,
      statuses: read.statuses,
      threat: drillThreat(drill.ticks),
      pressure: Array<number>(bay.rows).fill(1),
    });
    holdItems(state, read.items);
    settle(state);
    state.hp = Math.min(hp ?? Infinity, state.stats.maxHp);
    if (!read.shop) placeEnemies(state, read.enemies);
    else {
      openShop(state);
      const offers = read.shop.offers?.flatMap(({ item, weapon, tier }): Offer | Offer[] => {
        if (item) return { item, price: priceOf(state, item), locked: false };
        return weapon ? { weapon, tier, price: priceOf(state, weapon, tier), locked: false } : [];
      });
      state.offers = offers ?? state.offers;
    }
    state.field.enemies.items.sort(inFieldOrder);
    return state;
  };
}

/** Apart from the setting up, because hooks run here: a listener hears them, and they may fail. */
export function beginDrill(state: RunState): void {
  const placed = state.runtime ? state.field.enemies.live() : [];
  if (!state.drill?.shop) startWave(state);
  for (const enemy of placed) if (!enemy.gone) announce(state, enemy);
  endAction(state);
}

/** Drills: single positions of the host's choosing. */
export function drillEngine(content: Content): Engine<Defense, DrillOptions> {
  const read = (versioned: VersionedRules, options: DrillOptions): ((seed: Seed) => RunState) =>
    content.read(
      field.map(field.object(drillFields), (position, place) =>
        prepareDrill(content, versioned, position, place),
      ),
      options,
    );
  return engineOf(content, { mode: 'drill', read, begin: beginDrill });
}
