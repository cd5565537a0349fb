import type { Text } from '@game/kernel';

/** What the Lab calls this game's bots, sections, tables and metrics. */
export const labels: Readonly<Record<string, Text>> = {
  miser: { en: 'Buys nothing', zh: '从不购物' },
  messy: { en: 'Arranges at random', zh: '随手摆放' },
  'only-melee': { en: 'Only melee', zh: '只用近战' },
  'only-ranged': { en: 'Only ranged', zh: '只用远程' },
  'only-magic': { en: 'Only magic', zh: '只用魔法' },
  'only-engineering': { en: 'Only engineering', zh: '只用工程' },
  weapons: { en: 'Weapons', zh: '武器' },
  bonuses: { en: 'Bonuses', zh: '升级奖励' },
  waves: { en: 'Waves', zh: '波次' },
  wave: { en: 'Wave', zh: '波次' },
  kills: { en: 'Kills', zh: '击杀' },
  seconds: { en: 'Seconds', zh: '秒数' },
  bought: { en: 'Bought', zh: '购买次数' },
  merged: { en: 'Merged', zh: '合成次数' },
  melee: { en: 'Melee', zh: '近战' },
  ranged: { en: 'Ranged', zh: '远程' },
  magic: { en: 'Magic', zh: '魔法' },
  engineering: { en: 'Engineering', zh: '工程' },
  hpLost: { en: 'HP lost', zh: '损失生命' },
  copies: { en: 'Copies', zh: '份数' },
};
