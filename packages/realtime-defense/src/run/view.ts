import type { Badge, Explained, Outcome } from '@game/kernel';
import type { Piece, Spot, Loadout } from '../bay/bay.ts';
import { liveLoadout, statsFor } from '../bay/live-loadout.ts';
import {
  baseDamage,
  bonusesAt,
  damagePerSecond,
  FLAT_BONUS,
  type PlacementBonus,
} from '../bay/loadout.ts';
import type {
  BonusId,
  CharacterId,
  DifficultyId,
  EnemyId,
  ItemId,
  Spawn,
  WaveId,
  WeaponId,
} from '../content/definitions.ts';
import { uses } from '../content/ineffective-weapons.ts';
import { PLAYER, TICKS_PER_SECOND, type StatName, type Stats } from '../content/terms.ts';
import { columnPrice, offerPrice, rerollPrice, sellPriceOf } from './offers.ts';
import { xpToNextLevel } from './player.ts';
import type { RunState } from './state.ts';
import { explainStats } from './stats.ts';
import { withCounts } from './threat.ts';
import { overtimeLeft, phaseOf, spawnCountsOf, type RunPhase } from './waves.ts';

/** A piece's numbers. `damage` is `weaponDamage(base, flatBonus, damagePercent)`. */
export interface AmmoView extends Omit<Loadout, 'weapon' | 'piece'> {
  readonly id: WeaponId;
  readonly base: number;
  readonly flatBonus: number;
  readonly damagePercent: number;
  /** Mean damage a second against one enemy without armor. */
  readonly dps: number;
  readonly bonuses: readonly PlacementBonus[];
}

export interface PieceView extends AmmoView {
  readonly uid: number;
  readonly spot: Spot;
  readonly sellPrice: number;
  /** For a piece with a shape, every spot that it fills. */
  readonly cells?: readonly Spot[];
  /** Its quarter turns clockwise, if it has any. */
  readonly turn?: number;
  /** Its variables and grants, if it has any. */
  readonly badges?: readonly Badge[];
  readonly inert?: true;
}

/** What the player has built. It stays the same object until something in it changes. */
export interface BuildView {
  readonly rows: number;
  readonly columns: number;
  readonly bench: number;
  readonly pieces: readonly PieceView[];
  /** By row, and for the whole bay. The bench does not count. */
  readonly rowDps: readonly number[];
  readonly dps: number;
  readonly stats: Readonly<Record<StatName, Explained>>;
  readonly items: readonly { readonly id: ItemId; readonly count: number }[];
}

export type OfferView = { readonly price: number; readonly locked: boolean } & (
  | { readonly ammo: AmmoView; readonly item?: undefined }
  | { readonly item: ItemId; readonly ammo?: undefined }
);

export interface WaveSummary {
  readonly kills: number;
  readonly gold: number;
  readonly dealt: number;
  readonly taken: number;
  /** The greatest first. What is left of `dealt` came from items. */
  readonly pieces: readonly {
    readonly uid: number;
    readonly id: WeaponId;
    readonly tier: number;
    readonly damage: number;
  }[];
}

/** All that the player can know of a run, apart from the field, which is in the frame. */
export interface DefenseView {
  readonly outcome: Outcome;
  readonly phase: RunPhase;
  readonly character: CharacterId | undefined;
  readonly difficulty: DifficultyId | undefined;
  /** The wave under way, or the one to come. It passes `waves` once the last is cleared. */
  readonly wave: number;
  readonly waves: number;
  /** Whether the player has chosen to go on after the last wave. */
  readonly endless: boolean;
  readonly waveId: WaveId | undefined;
  /** Whether a wave is under way, even if a level-up has paused it. */
  readonly fighting: boolean;
  readonly tick: number;
  /** It stays at 0 while a boss outlives the wave. */
  readonly secondsLeft: number;
  /** While a boss outlives the wave, the seconds until the line falls. */
  readonly overtimeLeft: number | undefined;
  /** The seconds until the character's skill can be used, if it has one. */
  readonly skillReadyIn?: number;
  readonly hp: number;
  readonly gold: number;
  readonly level: number;
  readonly xp: number;
  readonly xpNeeded: number;
  readonly kills: number;
  /** Still shut. */
  readonly chests: number;
  /** By lane, its share of the wave's enemies, from 1 to 3. Elites and bosses take the highest. */
  readonly pressure: readonly number[];
  readonly build: BuildView;
  /** The player's statuses, variables and grants, if there are any. */
  readonly badges?: readonly Badge[];
  readonly choices: readonly {
    readonly id: BonusId;
    readonly quality: number;
    readonly amount: number;
  }[];
  readonly chestItem: { readonly id: ItemId; readonly sellPrice: number } | undefined;
  /** These three are unset during a wave. A bought offer leaves a gap. */
  readonly shop:
    | {
        readonly offers: readonly (OfferView | undefined)[];
        readonly rerollPrice: number;
        readonly columnPrice: number | undefined;
      }
    | undefined;
  readonly coming: readonly { readonly id: EnemyId; readonly count: number }[] | undefined;
  readonly summary: WaveSummary | undefined;
}

/** A variable at 0 is left out, since most belong to things that the player does not have. */
function badgesOf(state: RunState, kind: string, key: number): { badges: Badge[] } | undefined {
  if (!state.runtime) return undefined;
  const statuses = (kind === 'fighter' ? state.statuses : []).map(
    ({ status: { section, id }, stacks }): Badge => ({ section, id, value: stacks }),
  );
  const own = state.runtime.badges(kind, key);
  return statuses.length + own.length > 0 ? { badges: [...statuses, ...own] } : undefined;
}

function ammoView(
  state: RunState,
  ammo: Pick<Piece, 'uid' | 'weapon' | 'tier'>,
  bonuses: readonly PlacementBonus[],
): AmmoView {
  const { content } = state;
  const [stats, loadout] = [statsFor(state, ammo), liveLoadout(state, ammo, bonuses)];
  const { weapon, piece: _piece, ...numbers } = loadout;
  return {
    ...numbers,
    id: weapon.id,
    base: baseDamage(weapon, ammo.tier, content.rules),
    flatBonus: stats[FLAT_BONUS[weapon.class]],
    damagePercent: bonuses.reduce(
      (sum, { boost, add }) => (boost === 'damagePercent' ? sum + add : sum),
      stats.damagePercent,
    ),
    pellets: uses(weapon, 'pellets') ? loadout.pellets : 1,
    dps: damagePerSecond(loadout),
    bonuses: bonuses.filter(({ boost }) => uses(weapon, boost)),
  };
}

function counted<T extends { id: string }>(
  entries: readonly (readonly [T, number])[],
): { id: T['id']; count: number }[] {
  const counts = new Map<T['id'], number>();
  for (const [{ id }, count] of entries) counts.set(id, (counts.get(id) ?? 0) + count);
  return [...counts].map(([id, count]) => ({ id, count }));
}

/** Any change to the build settles new stats, so a view of it holds for as long as they do. */
const buildsByStats = new WeakMap<Stats, BuildView>();

function buildView(state: RunState): BuildView {
  const { bay, content } = state;
  const pieces = bay.slots.flatMap((piece, slot): PieceView[] => {
    if (!piece) return [];
    const bonuses = bay.isCell(slot) ? bonusesAt(bay, slot, content.rules) : [];
    const { uid, weapon, tier, inertTicks, turn } = piece;
    const cells = weapon.shape && bay.cellsOf(weapon, slot, turn)?.map((cell) => bay.spotOf(cell));
    return [
      {
        ...ammoView(state, piece, bonuses),
        uid,
        spot: bay.spotOf(slot),
        sellPrice: sellPriceOf(state, weapon, tier, uid),
        ...(cells && { cells }),
        ...(turn > 0 && { turn }),
        ...(inertTicks > 0 && { inert: true as const }),
        ...badgesOf(state, 'piece', uid),
      },
    ];
  });
  const rowDps = Array.from({ length: bay.rows }, (_, row) =>
    pieces.reduce((sum, { spot, dps }) => ('row' in spot && spot.row === row ? sum + dps : sum), 0),
  );
  return {
    rows: bay.rows,
    columns: bay.columns,
    bench: bay.benchSize,
    pieces,
    rowDps,
    dps: rowDps.reduce((sum, dps) => sum + dps, 0),
    stats: explainStats(state),
    items: counted(state.items.map((item) => [item, 1])),
  };
}

/** A runtime settles new stats in every tick, so there the last view is kept for as long as it reads the same. */
const lastBuilds = new WeakMap<RunState, { readonly text: string; readonly build: BuildView }>();

function keptBuildView(state: RunState): BuildView {
  const build = buildView(state);
  if (!state.runtime) return build;
  const [text, last] = [JSON.stringify(build), lastBuilds.get(state)];
  if (last?.text === text) return last.build;
  lastBuilds.set(state, { text, build });
  return build;
}

function shopView(state: RunState): DefenseView['shop'] {
  const offers = state.offers.map((offer): OfferView | undefined => {
    if (!offer) return undefined;
    const [price, { locked }] = [offerPrice(state, offer), offer];
    return offer.item
      ? { price, locked, item: offer.item.id }
      : { price, locked, ammo: ammoView(state, { ...offer, uid: -1 }, []) };
  });
  return { offers, rerollPrice: rerollPrice(state), columnPrice: columnPrice(state) };
}

function summaryOf({ waveStats: { kills, gold, dealt, taken, pieces } }: RunState): WaveSummary {
  const entries = [...pieces].map(([uid, { weapon, tier, damage }]) => ({
    uid,
    id: weapon.id,
    tier,
    damage,
  }));
  return { kills, gold, dealt, taken, pieces: entries.sort((a, b) => b.damage - a.damage) };
}

function comingOf(state: RunState): readonly Spawn[] {
  // A wave that was lost has its counts already.
  return withCounts(state.threat, state.spawnCounts ?? spawnCountsOf(state)).spawns;
}

export function outcomeOf({ stage, hp, endless }: RunState): Outcome {
  return stage !== 'over' ? 'ongoing' : hp > 0 || endless ? 'victory' : 'defeat';
}

export function viewOf(state: RunState): DefenseView {
  const { wave, tick, hp, gold, level, xp, kills, chests, chestItem, threat } = state;
  const build = buildsByStats.get(state.stats) ?? keptBuildView(state);
  buildsByStats.set(state.stats, build);
  const fighting = state.stage === 'wave';
  const overtime = overtimeLeft(state);
  const inOvertime = tick >= threat.ticks && !state.drill && overtime < Infinity;
  return {
    outcome: outcomeOf(state),
    phase: phaseOf(state),
    character: state.character?.id,
    difficulty: state.difficulty?.id,
    wave,
    waves: state.drill?.shop?.waves ?? state.content.waves.all.length,
    endless: state.endless,
    waveId: threat.id,
    fighting,
    tick,
    secondsLeft: Math.max(0, threat.ticks - tick) / TICKS_PER_SECOND,
    overtimeLeft: inOvertime ? overtime / TICKS_PER_SECOND : undefined,
    ...(state.character?.skill && {
      skillReadyIn: Math.max(0, state.skillReadyAt - tick) / TICKS_PER_SECOND,
    }),
    hp,
    gold,
    level,
    xp,
    xpNeeded: xpToNextLevel(state),
    kills,
    chests,
    pressure: state.pressure,
    build,
    ...badgesOf(state, 'fighter', PLAYER),
    choices: state.choices.map(({ bonus, quality }) => ({
      id: bonus.id,
      quality,
      amount: bonus.amount * quality,
    })),
    chestItem: chestItem && { id: chestItem.id, sellPrice: sellPriceOf(state, chestItem) },
    shop: fighting ? undefined : shopView(state),
    coming: fighting
      ? undefined
      : counted(comingOf(state).map(({ enemy, count }) => [enemy, count])),
    summary: fighting || (wave === 1 && state.stage !== 'over') ? undefined : summaryOf(state),
  };
}
