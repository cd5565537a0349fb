import { cap } from '@game/kernel/engine';
import type { Placement, Rules, WeaponDefinition } from '../content/definitions.ts';
import type { Boost, StatName, Stats, WeaponClass } from '../content/terms.ts';
import { realCooldown, weaponDamage } from '../formulas.ts';
import { inArea, type Bay, type Loadout, type Piece } from './bay.ts';

/** What one piece, or an empty cell, does for another by where it stands. */
export interface PlacementBonus {
  /** The uid of the piece whose aura or synergy it is. */
  readonly from: number;
  readonly boost: Boost;
  readonly add: number;
}

export const FLAT_BONUS: Readonly<Record<WeaponClass, StatName>> = {
  melee: 'meleeDmg',
  ranged: 'rangedDmg',
  magic: 'elementalDmg',
  engineering: 'engineering',
};

const LEAST_RANGE = 60;
export const MOST_PELLETS = 100;

/** Whether a synergy counts what is in a cell. */
export function matches(
  per: string,
  own: Pick<Piece, 'weapon'>,
  other: Pick<Piece, 'weapon'> | undefined,
): boolean {
  if (!other) return per === 'empty';
  return (
    per === 'any' || per === other.weapon.class || (per === 'same' && other.weapon === own.weapon)
  );
}

/** Among pieces of several cells, each counts once, however many of its cells touch. */
function giveAmongLarge(
  bay: Bay,
  slot: number,
  give: (from: Piece, what: Placement) => void,
): void {
  const own = bay.slots[slot] as Piece;
  for (const synergy of own.weapon.synergies) {
    const cells = bay.around(slot, synergy.area);
    const empty = cells.filter((cell) => !bay.covering(cell)).map(() => undefined);
    for (const other of [...bay.piecesIn(cells), ...empty])
      if (matches(synergy.per, own, other)) give(own, synergy);
  }
  bay.slots.forEach((other, from) => {
    if (!other || other.inertTicks > 0) return;
    for (const aura of other.weapon.auras) {
      const helps = (aura.only ?? own.weapon.class) === own.weapon.class;
      if (helps && bay.piecesIn(bay.around(from, aura.area)).includes(own)) give(other, aura);
    }
  });
}

/** Every bonus of the piece in a cell. None is implicit: each comes from an aura or a synergy. */
export function bonusesAt(bay: Bay, slot: number, rules: Rules): PlacementBonus[] {
  const own = bay.slots[slot] as Piece;
  const bonuses: PlacementBonus[] = [];
  if (own.weapon.cooldown === 0) return bonuses;
  const [row, col] = [Math.floor(slot / bay.width), slot % bay.width];
  const give = ({ uid, tier }: Piece, { boost, add }: Placement): void => {
    // A drawback does not grow with the tier.
    bonuses.push({
      from: uid,
      boost,
      add: add > 0 ? add * (rules.tierPlacement[tier - 1] as number) : add,
    });
  };
  if (bay.hasLarge) {
    giveAmongLarge(bay, slot, give);
    return bonuses;
  }
  for (let r = 0; r < bay.rows; r++) {
    for (let c = 0; c < bay.columns; c++) {
      const other = bay.cell(r, c);
      for (const synergy of own.weapon.synergies) {
        if (matches(synergy.per, own, other) && inArea(synergy.area, r - row, c - col))
          give(own, synergy);
      }
      if (!other || other.weapon.auras.length === 0 || other.inertTicks > 0) continue;
      for (const aura of other.weapon.auras) {
        if (
          (aura.only ?? own.weapon.class) === own.weapon.class &&
          inArea(aura.area, row - r, col - c)
        )
          give(other, aura);
      }
    }
  }
  return bonuses;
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
