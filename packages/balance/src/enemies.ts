import { roundDown } from '@game/kernel/engine';
import { anObject, lookUp, within } from './arguments.ts';
import type { Book } from './book.ts';
import type { Curve, Scale } from './rules/rule-set.ts';

const ENEMY_STATS = ['hp', 'attack', 'defense', 'speed', 'exp', 'gold'] as const;

export type EnemyStats = Readonly<Record<(typeof ENEMY_STATS)[number], number>>;

export function enemyStats(book: Book, level: number, realm?: string, type = 'normal'): EnemyStats {
  const { player, enemy, enemyTypes } = book.rules;
  const factors = lookUp('enemy type', enemyTypes, type);
  const at = (curve: Curve): number => book.at(curve, level, realm);
  return {
    hp: Math.max(1, roundDown(at(player.maxHp) * at(enemy.hp) * at(factors.hp))),
    attack: roundDown(at(player.attack) * at(enemy.attack) * at(factors.attack)),
    defense: roundDown(at(player.defense) * at(enemy.defense) * at(factors.defense)),
    speed: roundDown(at(player.speed) * at(enemy.speed)),
    exp: roundDown(at(enemy.exp.base) + at(enemy.exp.growth) * at(factors.reward)),
    gold: roundDown(at(enemy.gold.base) + at(enemy.gold.growth) * at(factors.reward)),
  };
}

function scaleEnemy(stats: EnemyStats, { hp, attack, reward }: Scale): EnemyStats {
  anObject('The enemy', stats);
  for (const name of ENEMY_STATS) within(name, stats[name]);
  return {
    ...stats,
    hp: Math.max(1, roundDown(stats.hp * hp)),
    attack: roundDown(stats.attack * attack),
    exp: roundDown(stats.exp * reward),
    gold: roundDown(stats.gold * reward),
  };
}

export function inGroup(book: Book, stats: EnemyStats, size: number): EnemyStats {
  const { groups } = book.rules.enemy;
  const index = Math.min(Math.floor(within("The group's size", size, 1)), groups.length) - 1;
  return scaleEnemy(stats, groups[index] as Scale);
}

export function atDifficulty(book: Book, stats: EnemyStats, difficulty: string): EnemyStats {
  const factors = lookUp('difficulty', book.rules.difficulties, difficulty);
  return {
    ...scaleEnemy(stats, { hp: factors.stats, attack: factors.stats, reward: factors.rewards }),
    defense: roundDown(stats.defense * factors.stats),
    exp: stats.exp,
  };
}

export function onTowerFloor(book: Book, stats: EnemyStats, floor: number): EnemyStats {
  const { hp, attack, reward, growth } = book.rules.campaign.tower;
  const beyond = 1 + growth * Math.max(0, within('The floor', floor, 1) - book.maxLevel);
  return scaleEnemy(stats, { hp: hp * beyond, attack: attack * beyond, reward: reward * beyond });
}
