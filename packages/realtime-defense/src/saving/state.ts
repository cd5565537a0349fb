import type { Json } from '@game/kernel';
import {
  countField as count,
  countsField,
  DAMAGED,
  field,
  recordField,
  runtimeField,
  saveRuntime,
  Streams,
  type Field,
  type Place,
} from '@game/kernel/engine';
import { Bay, Piece, type Spot } from '../bay/bay.ts';
import { ref, type Content } from '../content/definitions.ts';
import { tier, turn } from '../content/fields.ts';
import { goods } from '../content/player-sections.ts';
import { STAT_NAMES, type Stats } from '../content/terms.ts';
import { Context } from '../run/context.ts';
import {
  RunState,
  STAGES,
  type Drill,
  type Goods,
  type Offer,
  type VersionedRules,
} from '../run/state.ts';
import { holdItems, settle } from '../run/stats.ts';
import { WaveStats } from '../run/wave-stats.ts';
import { drillThreat, threatOf, withCounts } from '../run/threat.ts';
import {
  savedField,
  savedKind,
  savedStatuses,
  saveField,
  saveKind,
  saveStatuses,
} from './field.ts';

const size = field.number({ min: 0 });

/** The parts of a state that are saved just as they are. */
const PLAIN_FIELDS = {
  stage: field.oneOf(STAGES),
  wave: field.int({ min: 1, max: 1_000_000 }),
  tick: count,
  ticksBefore: count,
  hp: size,
  gold: count,
  xp: size,
  level: field.int({ min: 1 }),
  kills: count,
  levelsPending: field.int({ min: 0, max: 1_000_000 }),
  chests: count,
  rerolls: count,
  endless: field.boolean(),
};

function saveBay(bay: Bay): Json {
  const pieces = bay.slots.flatMap((piece, slot) => {
    if (!piece) return [];
    const { uid, weapon, tier, charge, inertTicks, turn } = piece;
    const spot = { ...bay.spotOf(slot) };
    const unusual = { ...(inertTicks > 0 && { inertTicks }), ...(turn > 0 && { turn }) };
    return { uid, weapon: weapon.id, tier, charge, spot, ...unusual };
  });
  return { columns: bay.columns, bench: bay.benchSize, nextUid: bay.nextUid, pieces };
}

function saveGoods({ weapons, items }: Goods): Json | undefined {
  if (weapons.length + items.length === 0) return undefined;
  return { weapons: weapons.map(({ id }) => id), items: items.map(({ id }) => id) };
}

function saveDrill({ ticks, stats, shop }: Drill): Json {
  const enemies = shop?.enemies.map((each) => ({
    ...each,
    definition: saveKind(each.definition),
    statuses: saveStatuses(each.statuses),
  }));
  return { ticks, stats: { ...stats }, ...(shop && { shop: { waves: shop.waves, enemies } }) };
}

export function saveState(state: RunState): Json {
  const { drill } = state;
  const { pieces, ...totals } = state.waveStats;
  const plain = Object.keys(PLAIN_FIELDS) as (keyof typeof PLAIN_FIELDS)[];
  return {
    ...Object.fromEntries(plain.map((key) => [key, state[key]])),
    hpOverMax: state.hpOverMax || undefined,
    ...(state.skillReadyAt > 0 && { skillReadyAt: state.skillReadyAt }),
    character: state.character?.id,
    difficulty: state.difficulty?.id,
    drill: drill && saveDrill(drill),
    removed: saveGoods(state.removed),
    items: state.items.map(({ id }) => id),
    gains: { ...state.gains },
    waveGains: { ...state.waveGains },
    counts: state.counts,
    pressure: [...state.pressure],
    offers: state.offers.map((offer) =>
      offer ? { ...offer, weapon: offer.weapon?.id, item: offer.item?.id } : 'sold',
    ),
    choices: state.choices.map(({ bonus, quality }) => ({ bonus: bonus.id, quality })),
    chestItem: state.chestItem?.id,
    tally: {
      ...totals,
      pieces: [...pieces].map(([uid, entry]) => ({ uid, ...entry, weapon: entry.weapon.id })),
    },
    bay: saveBay(state.bay),
    field: saveField(state.field),
    chance: state.streams.save(),
    ...(state.statuses.length > 0 && { statuses: saveStatuses(state.statuses) }),
    ...(state.spawnCounts && { spawnCounts: [...state.spawnCounts] }),
    ...(state.runtime && { runtime: saveRuntime(state.runtime) }),
  };
}

const weapon = ref('weapons');
const item = ref('items');
const someStats: Field<Partial<Stats>> = recordField(
  field.optional(field.number()),
  field.oneOf(STAT_NAMES),
);

const offer: Field<Offer | undefined> = field.shortOrLong(
  field.map(field.oneOf(['sold']), () => undefined),
  field.map(
    field.object({
      price: count,
      locked: field.boolean(),
      weapon: field.optional(weapon),
      tier,
      item: field.optional(item),
    }),
    ({ price, locked, weapon, tier, item }, place): Offer =>
      weapon
        ? { price, locked, weapon, tier }
        : item
          ? { price, locked, item }
          : place.refuse('The offer is of nothing.'),
  ),
);

const waveStats = field.map(
  field.object({
    firings: count,
    kills: count,
    dealt: size,
    taken: size,
    gold: field.int(),
    pieces: field.list(field.object({ uid: count, weapon, tier, damage: size })),
  }),
  ({ pieces, ...totals }) => {
    const restored = Object.assign(new WaveStats(), totals);
    for (const { uid, ...entry } of pieces) restored.pieces.set(uid, entry);
    return restored;
  },
);

const drillShop = field.object({
  waves: count,
  enemies: field.list(
    field.object({
      definition: savedKind,
      hp: field.number({ min: 1e-6 }),
      row: count,
      x: size,
      statuses: savedStatuses,
    }),
  ),
});

const saved = field.object({
  ...PLAIN_FIELDS,
  hpOverMax: field.orElse(size, 0),
  skillReadyAt: field.orElse(count, 0),
  character: field.optional(ref('characters')),
  difficulty: field.optional(ref('difficulties')),
  drill: field.optional(
    field.object({ ticks: count, stats: someStats, shop: field.optional(drillShop) }),
  ),
  statuses: field.orElse(savedStatuses, []),
  spawnCounts: field.optional(field.list(field.int({ min: 0, max: 10_000 }))),
  runtime: field.optional(field.json()),
  removed: goods,
  items: field.list(item),
  gains: someStats,
  waveGains: someStats,
  counts: countsField,
  pressure: field.list(field.number({ min: 1 })),
  offers: field.list(offer),
  choices: field.list(
    field.object({
      bonus: ref('bonuses'),
      quality: field.int({ min: 1, max: 3 }),
    }),
  ),
  chestItem: field.optional(item),
  tally: waveStats,
  bay: field.object({
    columns: field.int({ min: 1, max: 24 }),
    bench: field.int({ min: 0, max: 24 }),
    nextUid: count,
    pieces: field.list(
      field.object({
        uid: count,
        weapon,
        tier,
        charge: field.number({ min: -1, max: 1 }),
        spot: field.json(),
        inertTicks: field.orElse(count, 0),
        turn,
      }),
    ),
  }),
  field: savedField,
  chance: Streams.field,
});

/** Reads what `saveState` wrote. */
export function savedState(content: Content, versioned: VersionedRules): Field<RunState> {
  return field.map(
    saved,
    ({ bay: written, field, chance, items, tally, runtime, ...progress }, place: Place) => {
      const damaged = (why: string): never => place.refuse(why, DAMAGED);
      const { rules } = content;
      // Rules tuned since then never take away room that the player has.
      const width = Math.max(written.columns, rules.columns + rules.columnPrices.length);
      const bay = new Bay(
        field.geometry.lanes,
        written.columns,
        width,
        Math.max(written.bench, rules.bench),
      );
      for (const { spot, ...piece } of written.pieces) {
        const slot = bay.slotOf(spot as Spot);
        if (
          slot === undefined ||
          !bay.fits(piece.weapon, slot, piece.turn) ||
          bay.find(piece.uid) >= 0 ||
          piece.uid >= written.nextUid
        )
          damaged('A piece is out of place.');
        const restored = new Piece(piece.uid, piece.weapon, piece.tier, piece.charge);
        restored.inertTicks = content.program.isUsed ? piece.inertTicks : 0;
        bay.set(slot as number, restored, piece.turn);
      }
      bay.nextUid = written.nextUid;
      if (progress.pressure.length !== bay.rows) damaged('The lanes do not fit the bay.');
      if (progress.drill?.shop?.enemies.some(({ row }) => row >= bay.rows))
        damaged('An enemy is out of place.');
      if (progress.hp === 0 && progress.stage !== 'over') damaged('The run goes on without HP.');
      if (!progress.drill && content.waves.all.length === 0)
        place.refuse('No pack has a wave.', 'Load the packs that it was saved with.');

      const state = Object.assign(
        new RunState(content, versioned, bay, field, chance, Context),
        progress,
        { waveStats: tally },
      );
      state.threat = state.drill
        ? drillThreat(state.drill.ticks)
        : withCounts(threatOf(content, state.difficulty, state.wave), state.spawnCounts);
      const kept = runtimeField(content.program).read(runtime, place.at('runtime'));
      if (kept) state.runtime?.copyFrom(kept);
      holdItems(state, items);
      settle(state);
      // A pack may have lowered an item's limit since.
      versioned.withdrawOffers(state);
      return state;
    },
  );
}
