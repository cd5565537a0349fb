import type { Piece } from '../bay/bay.ts';
import { FLAT_BONUS } from '../bay/loadout.ts';
import { BOOSTS, type Stats } from '../content/terms.ts';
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

/** What a build is judged against. */
export interface Forecast {
  /** By lane, its share of the enemies' HP. The shares add up to 1. */
  readonly shares: readonly number[];
  /** The size of a hit of which half is wasted on the enemies to come. */
  readonly overkill: number;
  readonly tierDamage: readonly number[];
  /** The share of strength that a gold piece in each wave to come would add. */
  readonly incomeWorth: number;
}

/** What the piece in one cell does in a second. */
export interface Rating {
  readonly lane: number;
  /** Firepower down its own lane, and in whichever needs it. */
  aimed: number;
  roaming: number;
  healing: number;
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
    weaponDamage(base, stats[FLAT_BONUS[weapon.class]], percent) *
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

function share(percent: number): number {
  return percent <= 0 ? 0 : percent >= 100 ? 1 : percent / 100;
}

/** How strong a build is, from its cells in reading order. Only ratios between results mean anything. */
export function strengthOf(ratings: readonly Rating[], stats: Stats, forecast: Forecast): number {
  let roaming = 0;
  let healing = Math.max(0, stats.hpRegen) / 5;
  for (let index = 0; index < ratings.length; index++) {
    roaming += (ratings[index] as Rating).roaming;
    healing += (ratings[index] as Rating).healing;
  }
  // A harmonic mean of firepower per enemy, so the weakest lane counts most.
  let leak = 0;
  let aimed = 0;
  for (let index = 0; index < ratings.length; index++) {
    const { lane, aimed: own } = ratings[index] as Rating;
    aimed += own;
    if (ratings[index + 1]?.lane === lane) continue;
    const enemies = forecast.shares[lane] as number;
    leak += enemies / (1 + aimed / enemies + roaming);
    aimed = 0;
  }
  const toughness = (stats.maxHp + 25 * Math.sqrt(healing)) / damageAfterArmor(1, stats.armor);
  const income = 1 + forecast.incomeWorth * (stats.harvesting + stats.luck / 6);
  return (Math.sqrt(toughness + HP_CUSHION) * Math.max(0.1, income)) / leak;
}
