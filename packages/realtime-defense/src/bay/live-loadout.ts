// A piece's numbers in a game with a runtime, where modifiers may differ by piece and by moment.
import { cap, roundDown, type Scope } from '@game/kernel/engine';
import type { WeaponDefinition } from '../content/definitions.ts';
import { PLAYER, SHOT_STATS, STATS } from '../content/terms.ts';
import type { AnyStat, ShotStat, StatName, Stats } from '../content/terms.ts';
import { ALL_HITS } from '../content/weapon-section.ts';
import { unmodifiedStat } from '../run/base-stats.ts';
import type { RunState } from '../run/state.ts';
import type { Loadout, Piece } from './bay.ts';
import { baseDamage, bonusesAt, FLAT_BONUS, loadoutOf, MOST_PELLETS } from './loadout.ts';
import { shotStatsOf, type PlacementBonus } from './loadout.ts';

type Ammo = Pick<Piece, 'uid' | 'weapon' | 'tier'>;

/** The player's stats that each piece has its own reading of. */
export const SHARED_STATS = [
  'damagePercent',
  'attackSpeed',
  'critChance',
  'critDamage',
  'lifeSteal',
  'range',
  'meleeDmg',
  'rangedDmg',
  'elementalDmg',
  'engineering',
] as const satisfies readonly StatName[];

/** The stats that a number rests on, if not just the one of its name. */
const RESTS_ON: Partial<Record<AnyStat, readonly AnyStat[]>> = {
  damage: ['damage', 'damagePercent', ...Object.values(FLAT_BONUS)],
  cooldown: ['cooldown', 'attackSpeed'],
};

const BOUNDS: Readonly<Record<ShotStat, readonly [min: number, max: number, whole?: true]>> = {
  hits: [1, ALL_HITS, true],
  bounces: [0, ALL_HITS, true],
  shotSpeed: [60, 1e6],
  burnPercent: [0, 1e9],
  burnSeconds: [0, 3600],
  slowPercent: [0, 100],
  slowSeconds: [0, 3600],
  buildSeconds: [0.01, 3600],
  buildEvery: [0.01, 3600],
};

export const LEAST_COOLDOWN = 0.001;

/** What hooks and modifiers know a piece by. One with a `uid` below 0 is in no cell. */
export function detailsOf(uid: number, weapon: WeaponDefinition): Scope {
  return { piece: uid < 0 ? undefined : uid, weapon: weapon.id };
}

function isAsked(stat: AnyStat, only: AnyStat | undefined): boolean {
  return only === undefined || stat === only || (RESTS_ON[only]?.includes(stat) ?? false);
}

/** The player's stats as one piece has them. Modifiers of its `damage` count in its flat bonus. */
export function statsFor(state: RunState, ammo: Ammo, only?: AnyStat): Stats {
  const { runtime, content } = state;
  if (!runtime) return state.stats;
  const details = detailsOf(ammo.uid, ammo.weapon);
  const stats = { ...state.stats };
  for (const stat of SHARED_STATS)
    if (isAsked(stat, only) && runtime.modifies(STATS[stat]))
      stats[stat] = state.modified(stat, unmodifiedStat(state, stat), PLAYER, details);
  if (!isAsked('damage', only) || !runtime.modifies(STATS.damage)) return stats;
  const [flat, base] = [
    FLAT_BONUS[ammo.weapon.class],
    baseDamage(ammo.weapon, ammo.tier, content.rules),
  ];
  stats[flat] = state.modified('damage', cap(base + stats[flat]), PLAYER, details) - base;
  return stats;
}

/** With `only`, just that number is right, so that reading one does not read all the others. */
export function liveLoadout(
  state: RunState,
  ammo: Ammo,
  bonuses: readonly PlacementBonus[],
  only?: AnyStat,
): Loadout {
  const { weapon } = ammo;
  const plain = loadoutOf(ammo, bonuses, statsFor(state, ammo, only), state.content.rules);
  if (!state.runtime) return plain;
  const details = detailsOf(ammo.uid, weapon);
  const live = (stat: AnyStat, base: number, min = 0, max = Infinity, whole = false): number => {
    const value = isAsked(stat, only) ? state.modified(stat, base, PLAYER, details) : base;
    return Math.max(min, Math.min(max, whole ? roundDown(value) : value));
  };
  const own = { ...(plain.extras ?? shotStatsOf(weapon)) };
  for (const stat of SHOT_STATS) own[stat] = live(stat, own[stat], ...BOUNDS[stat]);
  return {
    ...plain,
    cooldown: plain.cooldown && live('cooldown', plain.cooldown, LEAST_COOLDOWN),
    pellets: live('pellets', plain.pellets, 1, MOST_PELLETS, true),
    knockback: live('knockback', plain.knockback),
    splash: live('splash', plain.splash),
    extras: own,
  };
}

/** Of the piece in a slot. */
export function loadoutAt(state: RunState, slot: number, only?: AnyStat): Loadout {
  const { bay, content } = state;
  const bonuses = bay.isCell(slot) ? bonusesAt(bay, slot, content.rules) : [];
  return liveLoadout(state, bay.slots[slot] as Piece, bonuses, only);
}
