import { memo } from '@game/kernel/engine';
import type { Piece } from '../bay/bay.ts';
import { LENT_SECONDS } from '../bay/loadout.ts';
import type { ItemDefinition, WeaponDefinition } from '../content/definitions.ts';
import { BOOSTS, TICKS_PER_SECOND, type Stats, type WeaponClass } from '../content/terms.ts';
import { damageAfterArmor, realCooldown, weaponDamage } from '../formulas.ts';
import type { RunState } from '../run/state.ts';
import { ruleWorth, type RuleWorth } from './rule-worth.ts';

const DAMAGE = BOOSTS.indexOf('damagePercent');
const SPEED = BOOSTS.indexOf('attackSpeed');
const CRIT_CHANCE = BOOSTS.indexOf('critChance');
const CRIT_DAMAGE = BOOSTS.indexOf('critDamage');
const LIFE_STEAL = BOOSTS.indexOf('lifeSteal');
const RANGE = BOOSTS.indexOf('range');
const PELLETS = BOOSTS.indexOf('pellets');
const KNOCKBACK = BOOSTS.indexOf('knockback');
const SPLASH = BOOSTS.indexOf('splash');
const HITS = BOOSTS.indexOf('hits');
const BURNING = BOOSTS.indexOf('burnPercent');
const SLOWING = BOOSTS.indexOf('slowPercent');

// The weights of firepower are fitted to the most enemy HP at which stock builds survive a wave.
// Those of bosses, HP and income are chosen by the win rates of whole runs.
/** Enemies hop lanes and blasts cross them, so each lane also gets this share of all aimed firepower. */
const SPILL = 0.2;
/** A homing shot is never fired down an empty lane. */
const HOMING = 1.9;
/** At a crowding of 1: the further enemies that a shot could pierce, and that a pixel of splash catches. */
const QUEUE = 5.7;
const SPLASHED = 0.014;
/** However wide a blast is, it catches fewer than this. */
const MOST_SPLASHED = 30;
/** Some mines are never trodden on, but one that is deals its whole damage to all around. */
const MINE = 0.65;
const MINE_SPLASH = 2.6;
/** Burns do not stack, and most enemies die before one ends. */
const BURN = 0.4;
/** A boss must be killed, and hitting the crowd around it does not help with that. */
const BOSS_WEIGHT = 2;
/** Against one that hops lanes, a homing shot is worth this many that are aimed. */
const HOMING_AT_BOSS = 4;
/** A boss counts half while it is this many waves off. */
const FORESIGHT = 3;
/** Added to HP, since more of it only buys time where firepower ends the harm. */
const HP_CUSHION = 600;

/** Strengths are added up in different orders, so one is greater only if it is this many times another. */
export const ROUNDING = 1 + 1e-9;

/** What a build is judged against. */
export interface Forecast {
  readonly wave: number;
  /** By lane, its share of the enemies. The shares add up to 1. */
  readonly shares: readonly number[];
  /** The size of a hit of which half is wasted on the enemies to come. */
  readonly overkill: number;
  /** 1 where the waves to come send one enemy a second down each lane. */
  readonly crowding: number;
  /** The largest share of a wave's HP that bosses have, counted less for a later wave. */
  readonly bosses: number;
  readonly tierDamage: readonly number[];
  /** The share of strength that a gold piece in each wave to come would add. */
  readonly incomeWorth: number;
  readonly rulesOf: (goods: ItemDefinition | WeaponDefinition) => RuleWorth;
}

/** What the piece in one cell does in a second. */
export class Rating {
  /** Firepower down its own lane, and in whichever needs it. */
  aimed = 0;
  roaming = 0;
  /** Firepower against one enemy that has much HP. */
  focused = 0;
  healing = 0;
  /** The share of strength that its hooks and modifiers add. */
  rules = 0;
}

/** What is bought now is kept, so it is judged against all the waves that are left. */
function outlookOf({ content, bay, wave }: RunState): Pick<Forecast, 'crowding' | 'bosses'> {
  const waves = content.waves.all;
  const next = Math.min(wave, waves.length);
  let [count, ticks, bosses] = [1, 1, 0];
  for (const each of waves) {
    if (each.number < next) continue;
    let [hp, bossHp] = [1, 0];
    for (const { enemy, count: many } of each.spawns) {
      count += many;
      hp += many * enemy.hp;
      if (enemy.rank === 'boss') bossHp += many * enemy.hp;
    }
    ticks += each.ticks;
    bosses = Math.max(bosses, bossHp / hp / (1 + (each.number - next) / FORESIGHT));
  }
  return { crowding: Math.sqrt((count * TICKS_PER_SECOND) / ticks / bay.rows), bosses };
}

export function sharesOf({ pressure }: RunState): number[] {
  const total = pressure.reduce((sum, share) => sum + share, 0);
  return pressure.map((share) => share / total);
}

export function forecastOf(state: RunState): Forecast {
  const { content, threat, wave } = state;
  let [count, hp] = [1, 1];
  for (const { enemy, count: many } of threat.spawns) {
    count += many;
    hp += many * enemy.hp;
  }
  const wavesLeft = Math.max(0, content.waves.all.length - wave);
  const incomeWorth = wavesLeft / (750 + 75 * wave);
  return {
    wave,
    shares: sharesOf(state),
    overkill: (8 * threat.hp * hp) / count,
    ...outlookOf(state),
    tierDamage: content.rules.tierDamage,
    incomeWorth,
    rulesOf: memo((goods: ItemDefinition | WeaponDefinition) =>
      ruleWorth(state, goods, incomeWorth),
    ),
  };
}

/** Close to `value` while that is small, and never as much as `limit`. More is always better. */
function saturated(value: number, limit: number): number {
  return value > 0 ? (value * limit) / (value + limit) : 0;
}

/** Damage a second, with rough credit for hitting many enemies, holding them off and reaching far. */
export function rate(
  { weapon, tier }: Pick<Piece, 'weapon' | 'tier'>,
  boosts: readonly number[],
  stats: Stats,
  { tierDamage, overkill, crowding }: Forecast,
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
  const pellets = Math.max(1, Math.floor(weapon.pellets + (boosts[PELLETS] as number)));
  const volleys = builds ? Math.floor(builds.seconds / builds.every + 1e-9) : 1;
  const isMine = builds?.kind === 'mine';
  const hits = (isMine ? 1 : pellets * volleys) / cooldown;
  const burns = Math.max(0, (burn?.percent ?? 0) + (boosts[BURNING] as number)) / 100;
  const burning = hit * burns * Math.min(1, (burn?.seconds ?? LENT_SECONDS) / cooldown);
  const further = Math.floor(weapon.hits + (boosts[HITS] as number)) - 1;
  const splash = (weapon.splash + (boosts[SPLASH] as number)) * (isMine ? MINE_SPLASH : 1);
  const crowd =
    (isMine ? MINE : 1 + saturated(further, QUEUE * crowding)) *
    (1 + saturated(splash * SPLASHED * crowding, MOST_SPLASHED));
  const pushing = saturated(weapon.knockback + (boosts[KNOCKBACK] as number), 50) / 90;
  const slows = share((slow?.percent ?? 0) + (boosts[SLOWING] as number));
  const slowing = (slows / 0.7) * saturated(slow?.seconds ?? LENT_SECONDS, 0.5);
  const range = Math.max(60, Math.min(900, weapon.range + stats.range + (boosts[RANGE] as number)));
  const reach = Math.sqrt(range / 600);
  const power =
    (saturated(hit, overkill) * hits + BURN * burning) *
    crowd *
    (1 + pushing + slowing) *
    Math.sqrt(reach);
  const isHoming = weapon.trajectory === 'homing';
  if (isHoming) rating.roaming = HOMING * power;
  else rating.aimed = power;
  rating.focused = (hit * hits + burning) * reach * (isHoming ? HOMING_AT_BOSS : 1);
  const steals = share(stats.lifeSteal + weapon.lifeSteal + (boosts[LIFE_STEAL] as number));
  rating.healing = steals * hits * crowd;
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
  private focused = 0;
  private healing = 0;
  private rules = 0;

  constructor(lanes: number) {
    this.aimed = new Float64Array(lanes);
  }

  clear(): void {
    this.aimed.fill(0);
    this.roaming = this.focused = this.healing = this.rules = 0;
  }

  copy({ aimed, roaming, focused, healing, rules }: Firepower): void {
    for (let lane = 0; lane < aimed.length; lane++) this.aimed[lane] = aimed[lane] as number;
    this.roaming = roaming;
    this.focused = focused;
    this.healing = healing;
    this.rules = rules;
  }

  add(lane: number, { aimed, roaming, focused, healing, rules }: Rating, sign: 1 | -1): void {
    (this.aimed[lane] as number) += sign * aimed;
    this.roaming += sign * roaming;
    this.focused += sign * focused;
    this.healing += sign * healing;
    this.rules += sign * rules;
  }

  /** How strong the build is. Only ratios between results mean anything. */
  strength(stats: Stats, { shares, bosses, incomeWorth }: Forecast): number {
    // A harmonic mean of firepower per enemy, so the weakest lane counts most.
    let leak = (BOSS_WEIGHT * bosses) / (1 + Math.max(0, this.focused));
    let shared = this.roaming;
    for (let lane = 0; lane < shares.length; lane++) shared += SPILL * (this.aimed[lane] as number);
    for (let lane = 0; lane < shares.length; lane++) {
      const enemies = shares[lane] as number;
      const power = (this.aimed[lane] as number) + enemies * shared;
      leak += (enemies * enemies) / (enemies + Math.max(0, power));
    }
    const healing = Math.max(0, stats.hpRegen) / 5 + Math.max(0, this.healing);
    const toughness = (stats.maxHp + 70 * Math.sqrt(healing)) / damageAfterArmor(1, stats.armor);
    const income = 1 + incomeWorth * (stats.harvesting + stats.luck / 6);
    return (
      ((toughness + HP_CUSHION) * Math.max(0.1, income) * Math.max(0.1, 1 + this.rules)) / leak
    );
  }
}
