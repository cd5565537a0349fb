import type { Piece } from '../bay/bay.ts';
import { BOOSTS, type Stats, type WeaponClass } from '../content/terms.ts';
import { damageAfterArmor, realCooldown, weaponDamage } from '../formulas.ts';
import type { RunState } from '../run/state.ts';

const DAMAGE = BOOSTS.indexOf('damagePercent');
const SPEED = BOOSTS.indexOf('attackSpeed');
const CRIT_CHANCE = BOOSTS.indexOf('critChance');
const CRIT_DAMAGE = BOOSTS.indexOf('critDamage');
const LIFE_STEAL = BOOSTS.indexOf('lifeSteal');
const RANGE = BOOSTS.indexOf('range');
const PELLETS = BOOSTS.indexOf('pellets');
const KNOCKBACK = BOOSTS.indexOf('knockback');
const SPLASH = BOOSTS.indexOf('splash');

/** Enemies hop lanes and are summoned across them, so this share of them is taken to be spread evenly. */
const STRAYS = 0.2;
/** Elites and bosses start in the busiest lane, and this share of their HP is taken to stay there. */
const CHAMPIONS_STAYING = 0.5;
/** Added to HP, since more of it only buys time where firepower ends the harm. */
const HP_CUSHION = 200;

/** Strengths are added up in different orders, so one is greater only if it is this many times another. */
export const ROUNDING = 1 + 1e-9;

/** What a build is judged against. */
export interface Forecast {
  readonly wave: number;
  /** By lane, its share of the enemies' HP. The shares add up to 1. */
  readonly shares: readonly number[];
  /** The size of a hit of which half is wasted on the enemies to come. */
  readonly overkill: number;
  readonly tierDamage: readonly number[];
  /** The share of strength that a gold piece in each wave to come would add. */
  readonly incomeWorth: number;
}

/** What the piece in one cell does in a second. */
export class Rating {
  /** Firepower down its own lane, and in whichever needs it. */
  aimed = 0;
  roaming = 0;
  healing = 0;
}

export function forecastOf({ content, pressure, threat, wave }: RunState): Forecast {
  let [count, hp, championHp] = [1, 1, 0];
  for (const { enemy, count: many } of threat.spawns) {
    count += many;
    hp += many * enemy.hp;
    if (enemy.rank !== 'normal') championHp += many * enemy.hp;
  }
  const total = pressure.reduce((sum, share) => sum + share, 0);
  const busiest = pressure.indexOf(Math.max(...pressure));
  const champions = (championHp / hp) * CHAMPIONS_STAYING;
  const wavesLeft = Math.max(0, content.waves.all.length - wave);
  return {
    wave,
    shares: pressure.map(
      (share, lane) =>
        (1 - champions) * (((1 - STRAYS) * share) / total + STRAYS / pressure.length) +
        (lane === busiest ? champions : 0),
    ),
    // On average, half of an enemy's last hit is wasted.
    overkill: (2 * threat.hp * hp) / count,
    tierDamage: content.rules.tierDamage,
    incomeWorth: wavesLeft / (1500 + 150 * wave),
  };
}

/** Damage a second, with rough credit for hitting many enemies, holding them off and reaching far. */
export function rate(
  { weapon, tier }: Pick<Piece, 'weapon' | 'tier'>,
  boosts: Float64Array,
  stats: Stats,
  { tierDamage, overkill }: Forecast,
  rating: Rating,
): void {
  const { builds, burn, slow } = weapon;
  const base = weapon.damage * (tierDamage[tier - 1] as number);
  const cooldown = realCooldown(weapon.cooldown, stats.attackSpeed + (boosts[SPEED] as number));
  if (builds?.kind === 'healer') {
    rating.healing =
      (base * builds.seconds) / realCooldown(builds.every, stats.engineering) / cooldown;
    return;
  }
  const percent = stats.damagePercent + (boosts[DAMAGE] as number);
  const crits = share(stats.critChance + weapon.critChance + (boosts[CRIT_CHANCE] as number));
  const hit =
    weaponDamage(base, flatBonus(stats, weapon.class), percent) *
    Math.max(0, 1 + crits * (stats.critDamage + (boosts[CRIT_DAMAGE] as number) - 1));
  // Auras are added and taken away again, which can leave a whole number a hair short.
  const pellets = Math.max(1, Math.floor(weapon.pellets + (boosts[PELLETS] as number) + 1e-6));
  const volleys = builds ? Math.floor(builds.seconds / builds.every + 1e-9) : 1;
  const hits = (builds?.kind === 'mine' ? 1 : pellets * volleys) / cooldown;
  const burning = burn ? ((hit * burn.percent) / 100) * Math.min(1, burn.seconds / cooldown) : 0;
  const splash = Math.max(0, weapon.splash + (boosts[SPLASH] as number));
  const crowd = Math.min(2.2, Math.sqrt(weapon.hits)) + Math.min(1.2, splash / 110);
  const knockback = Math.max(0, weapon.knockback + (boosts[KNOCKBACK] as number));
  const control = 1 + Math.min(0.25, knockback / 300) + (slow ? slow.percent / 200 : 0);
  const range = Math.max(60, Math.min(900, weapon.range + stats.range + (boosts[RANGE] as number)));
  const power =
    ((hit / (1 + hit / overkill)) * hits + burning) * crowd * control * Math.sqrt(range / 600);
  if (weapon.trajectory === 'homing') rating.roaming = power;
  else rating.aimed = power;
  const steals = share(stats.lifeSteal + weapon.lifeSteal + (boosts[LIFE_STEAL] as number));
  rating.healing = (steals * hits * crowd) / 2;
}

/** `stats[FLAT_BONUS[kind]]`, without the slow look-up by a name that varies. */
function flatBonus(stats: Stats, kind: WeaponClass): number {
  if (kind === 'melee') return stats.meleeDmg;
  if (kind === 'ranged') return stats.rangedDmg;
  return kind === 'magic' ? stats.elementalDmg : stats.engineering;
}

function share(percent: number): number {
  return percent <= 0 ? 0 : percent >= 100 ? 1 : percent / 100;
}

/** The sum of a bay's ratings. */
export class Firepower {
  /** By lane. */
  private readonly aimed: Float64Array;
  private roaming = 0;
  private healing = 0;

  constructor(lanes: number) {
    this.aimed = new Float64Array(lanes);
  }

  clear(): void {
    this.aimed.fill(0);
    this.roaming = this.healing = 0;
  }

  copy({ aimed, roaming, healing }: Firepower): void {
    for (let lane = 0; lane < aimed.length; lane++) this.aimed[lane] = aimed[lane] as number;
    this.roaming = roaming;
    this.healing = healing;
  }

  add(lane: number, { aimed, roaming, healing }: Rating, sign: 1 | -1): void {
    (this.aimed[lane] as number) += sign * aimed;
    this.roaming += sign * roaming;
    this.healing += sign * healing;
  }

  /** How strong the build is. Only ratios between results mean anything. */
  strength(stats: Stats, { shares, incomeWorth }: Forecast): number {
    // A harmonic mean of firepower per enemy, so the weakest lane counts most.
    let leak = 0;
    for (let lane = 0; lane < shares.length; lane++) {
      const enemies = shares[lane] as number;
      const power = (this.aimed[lane] as number) + enemies * this.roaming;
      leak += (enemies * enemies) / (enemies + Math.max(0, power));
    }
    const healing = Math.max(0, stats.hpRegen) / 5 + Math.max(0, this.healing);
    const toughness = (stats.maxHp + 25 * Math.sqrt(healing)) / damageAfterArmor(1, stats.armor);
    const income = 1 + incomeWorth * (stats.harvesting + stats.luck / 6);
    return (Math.sqrt(toughness + HP_CUSHION) * Math.max(0.1, income)) / leak;
  }
}
