import type { Text } from '@game/kernel';
import type { StatModel } from '@game/kernel/engine';
import { SHARED_STATS } from '../bay/live-loadout.ts';
import { STAT_NAMES, type AnyStat, type StatName } from '../content/terms.ts';
import { m } from '../messages/index.ts';
import { STAT_TERMS } from '../text/glossary.ts';
import { AMMO, DAMAGE, HIT } from './events.ts';

type Entry = readonly [doc: string, details?: readonly string[]];

const GOODS = ['item', 'weapon'];

const OTHERS: Readonly<Record<Exclude<AnyStat, StatName>, Entry>> = {
  damage: ["A piece's damage with its flat bonus, before `damagePercent`; or an enemy's.", AMMO],
  cooldown: ["A piece's seconds between firings, after attack speed.", AMMO],
  pellets: ['Shots in a firing.', AMMO],
  knockback: ['In pixels.', AMMO],
  splash: ['The radius, in pixels.', AMMO],
  hits: ['The most enemies that a shot hits.', AMMO],
  bounces: ['How often a shot that has made its hits seeks out another enemy.', AMMO],
  shotSpeed: ['In pixels a second.', AMMO],
  burnPercent: ['The share of a hit that its burn deals each second.', AMMO],
  burnSeconds: ['How long its burn lasts.', AMMO],
  slowPercent: ['How much a hit slows.', AMMO],
  slowSeconds: ['How long its slow lasts.', AMMO],
  buildSeconds: ['How long its structure lasts.', AMMO],
  buildEvery: ['The seconds between the acts of its structure.', AMMO],
  canFire: ['1. At 0, a piece waits, charged.', AMMO],
  hitDamage: ['One hit on `target`, after its crit and before armor.', HIT],
  extraHits: ["0: what a hit on `target` adds to its own shot's `hits`.", HIT],
  extraBounces: ["The same, for the shot's `bounces`.", HIT],
  damageTaken: ['Damage to any fighter, after its armor.', DAMAGE],
  healing: ["Any fighter's healing."],
  speed: ["An enemy's pixels a second."],
  poise: ['The percent of knockback, slowing and stuns that an enemy ignores.'],
  xp: ['The XP that an enemy leaves.'],
  gold: ['The gold that an enemy gives.'],
  xpGain: ['Any XP that the player gains.'],
  goldGain: ['Any gold that the player gains, but for sales. It is rounded down.'],
  levelXp: ['The XP that the next level takes.'],
  bonusChoices: ['How many bonuses a level-up offers.'],
  restPercent: ['The percent of max HP restored after a wave.'],
  dropChance: ['The percent chance that `target` leaves a drop.', ['drop']],
  chestChance: ['The percent chance that an enemy gives a chest.'],
  enemyCount: ["The `count` of each of a wave's spawns, as it begins. It is rounded.", ['enemy']],
  price: ["An offer's price. It is rounded down, as the other prices are.", GOODS],
  sellPrice: ['What a piece, or an item from a chest, sells for.', [...GOODS, 'piece']],
  rerollPrice: ['The price of the next reroll.'],
  columnPrice: ['The price of the next column.'],
  offers: ['How many offers a shop is stocked with, from 1 to 12.'],
  offerWeight: ['1: how often something is offered among its rarity. At 0, never.', GOODS],
};

const OF_ENEMIES: Partial<Record<StatName, string>> = {
  maxHp: "The player's, or an enemy's as it comes on.",
  armor: "The player's, or an enemy's.",
};

const NOUNS: Readonly<Record<keyof typeof OTHERS, Text>> = {
  ...m.model.stats,
  pellets: STAT_TERMS.pellets.name,
  knockback: STAT_TERMS.knockback.name,
  splash: STAT_TERMS.splash.name,
};

function playerStat(stat: StatName): StatModel {
  const text = STAT_TERMS[stat].name;
  return (SHARED_STATS as readonly StatName[]).includes(stat)
    ? { doc: "The player's, and each piece's.", text, details: AMMO }
    : { doc: OF_ENEMIES[stat] ?? "The player's.", text };
}

export const stats: Readonly<Record<string, StatModel>> = Object.fromEntries([
  ...STAT_NAMES.map((stat) => [stat, playerStat(stat)] as const),
  ...Object.entries(OTHERS).map(
    ([stat, [doc, details]]) =>
      [stat, { doc, details, text: NOUNS[stat as keyof typeof OTHERS] }] as const,
  ),
]);
