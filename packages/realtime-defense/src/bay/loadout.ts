import { cap } from '@game/kernel/engine';
import { isOfSide, rolesOf, type Side } from '../content/combination-section.ts';
import type { CombinationId, Placement, Rules, WeaponDefinition } from '../content/definitions.ts';
import { SHOT_STATS } from '../content/terms.ts';
import type { Boost, ShotStat, StatName, Stats, WeaponClass } from '../content/terms.ts';
import { ALL_HITS } from '../content/weapon-section.ts';
import { realCooldown, weaponDamage } from '../formulas.ts';
import { bayMemo, type Bay, type Loadout, type Piece } from './bay.ts';
import { AREA_BITS, areasWith, type Footprint } from './footprint.ts';

/** What one piece, or an empty cell, does for another by where it stands. */
export interface PlacementBonus {
  /** The uid of the piece whose aura or synergy it is, or of the partner in a combination. */
  readonly from: number;
  readonly boost: Boost;
  readonly add: number;
  readonly combination?: CombinationId;
}

export const FLAT_BONUS: Readonly<Record<WeaponClass, StatName>> = {
  melee: 'meleeDmg',
  ranged: 'rangedDmg',
  magic: 'elementalDmg',
  engineering: 'engineering',
};

const LEAST_RANGE = 60;
export const MOST_PELLETS = 100;
/** How long a burn or a slow lasts that a piece has only from its place. */
export const LENT_SECONDS = 2;

/** Whether a synergy counts what is in a cell. */
export function matches(
  per: string,
  own: Pick<Piece, 'weapon'>,
  other: Pick<Piece, 'weapon'> | undefined,
): boolean {
  if (!other) return per === 'empty';
  if (per === 'otherClass') return other.weapon.class !== own.weapon.class;
  return (
    per === 'any' || per === other.weapon.class || (per === 'same' && other.weapon === own.weapon)
  );
}

const knownBonuses = bayMemo((): (readonly PlacementBonus[])[] => []);

/**
 * Every bonus of the piece in a cell. None is implicit: each comes from an aura, a synergy or a
 * combination. Another piece counts once, however many of its cells touch.
 */
export function bonusesAt(bay: Bay, slot: number, rules: Rules): readonly PlacementBonus[] {
  if (bay.slots.some((piece) => piece !== undefined && piece.inertTicks > 0))
    return findBonuses(bay, slot, rules);
  return (knownBonuses(bay)[slot] ??= findBonuses(bay, slot, rules));
}

function findBonuses(bay: Bay, slot: number, rules: Rules): PlacementBonus[] {
  const own = bay.slots[slot] as Piece;
  const bonuses: PlacementBonus[] = [];
  if (own.weapon.cooldown === 0) return bonuses;
  const here = bay.footprintOf(slot) as Footprint;
  const give = ({ uid, tier }: Piece, { boost, add }: Placement): void => {
    // A drawback does not grow with the tier.
    bonuses.push({
      from: uid,
      boost,
      add: add > 0 ? add * (rules.tierPlacement[tier - 1] as number) : add,
    });
  };
  const { synergies } = own.weapon;
  for (const cell of bay.footprints.cells) {
    const other = bay.slots[cell];
    if (synergies.length > 0 && (other ?? bay.ownerOf(cell) < 0)) {
      const areas = other ? areasWith(here, bay.footprintOf(cell) as Footprint) : here.reach[cell];
      for (const synergy of synergies)
        if ((areas as number) & AREA_BITS[synergy.area] && matches(synergy.per, own, other))
          give(own, synergy);
    }
    if (!other || other.weapon.auras.length === 0 || other.inertTicks > 0) continue;
    const areas = areasWith(bay.footprintOf(cell) as Footprint, here);
    if (areas === 0) continue;
    for (const aura of other.weapon.auras)
      if (areas & AREA_BITS[aura.area] && (aura.only ?? own.weapon.class) === own.weapon.class)
        give(other, aura);
  }
  for (const { combination, own: side, other } of rolesOf(own.weapon)) {
    const partner = partnerAt(bay, slot, other);
    if (!partner || bonuses.some((each) => each.combination === combination.id)) continue;
    for (const { boost, add } of side.gains)
      bonuses.push({ from: partner.uid, boost, add, combination: combination.id });
  }
  return bonuses;
}

function partnerAt(bay: Bay, slot: number, side: Side): Piece | undefined {
  for (const cell of bay.around(slot, 'adjacent')) {
    const piece = bay.covering(cell);
    if (piece?.inertTicks === 0 && isOfSide(piece.weapon, side)) return piece;
  }
  return undefined;
}

/** The numbers that a weapon's shots and structures read, before any modifier. */
export function shotStatsOf(
  { hits, speed, burn, slow, builds }: WeaponDefinition,
  plus = (start: number, _boost: Boost): number => start,
): Record<ShotStat, number> {
  const burnPercent = Math.max(0, plus(burn?.percent ?? 0, 'burnPercent'));
  const slowPercent = Math.max(0, Math.min(100, plus(slow?.percent ?? 0, 'slowPercent')));
  return {
    hits: Math.max(1, Math.min(ALL_HITS, Math.floor(plus(hits, 'hits')))),
    bounces: 0,
    shotSpeed: speed,
    burnPercent,
    burnSeconds: burn?.seconds ?? (burnPercent > 0 ? LENT_SECONDS : 0),
    slowPercent,
    slowSeconds: slow?.seconds ?? (slowPercent > 0 ? LENT_SECONDS : 0),
    buildSeconds: builds?.seconds ?? 1,
    buildEvery: builds?.every ?? 1,
  };
}

function isOfShots({ boost }: PlacementBonus): boolean {
  return (SHOT_STATS as readonly string[]).includes(boost);
}

export function baseDamage(weapon: WeaponDefinition, tier: number, rules: Rules): number {
  return cap(weapon.damage * (rules.tierDamage[tier - 1] as number));
}

export function loadoutOf(
  { uid, weapon, tier }: Pick<Piece, 'uid' | 'weapon' | 'tier'>,
  bonuses: readonly PlacementBonus[],
  stats: Stats,
  rules: Rules,
): Loadout {
  const plus = (start: number, wanted: Boost): number => {
    let sum = start;
    for (const { boost, add } of bonuses) if (boost === wanted) sum += add;
    return cap(sum);
  };
  const base = baseDamage(weapon, tier, rules);
  const dealsDamage = weapon.trajectory !== undefined && weapon.builds?.kind !== 'healer';
  return {
    weapon,
    piece: uid,
    tier,
    damage: dealsDamage
      ? cap(
          weaponDamage(
            base,
            stats[FLAT_BONUS[weapon.class]],
            plus(stats.damagePercent, 'damagePercent'),
          ),
        )
      : base,
    cooldown: realCooldown(weapon.cooldown, plus(stats.attackSpeed, 'attackSpeed')),
    critChance: plus(stats.critChance + weapon.critChance, 'critChance'),
    critDamage: Math.max(0, plus(stats.critDamage, 'critDamage')),
    lifeSteal: plus(stats.lifeSteal + weapon.lifeSteal, 'lifeSteal'),
    range: Math.max(LEAST_RANGE, plus(weapon.range + stats.range, 'range')),
    pellets: Math.max(1, Math.min(MOST_PELLETS, Math.floor(plus(weapon.pellets, 'pellets')))),
    knockback: Math.max(0, plus(weapon.knockback, 'knockback')),
    splash: Math.max(0, plus(weapon.splash, 'splash')),
    extras: bonuses.some(isOfShots) ? shotStatsOf(weapon, plus) : undefined,
  };
}

/** Mean damage a second against one enemy without armor, crits included. */
export function damagePerSecond({
  weapon,
  damage,
  cooldown,
  critChance,
  critDamage,
  pellets,
  extras,
}: Loadout): number {
  const { builds } = weapon;
  const burn = extras ? { percent: extras.burnPercent, seconds: extras.burnSeconds } : weapon.burn;
  if (!weapon.trajectory || builds?.kind === 'healer') return 0;
  const hit = damage * (1 + (Math.max(0, Math.min(100, critChance)) / 100) * (critDamage - 1));
  const hitsPerFiring =
    builds?.kind === 'mine'
      ? 1
      : pellets *
        (builds
          ? Math.floor(
              (extras?.buildSeconds ?? builds.seconds) / (extras?.buildEvery ?? builds.every) +
                1e-9,
            )
          : 1);
  const burning = burn ? ((hit * burn.percent) / 100) * Math.min(1, burn.seconds / cooldown) : 0;
  return cap((hit * hitsPerFiring) / cooldown + burning);
}
