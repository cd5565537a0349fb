import type { Text } from '@game/kernel';

/** What the Lab calls this game's bots, sections, tables and metrics. */
export const labels: Readonly<Record<string, Text>> = {
  search: { en: 'Search', zh: '搜索' },
  cards: { en: 'Cards', zh: '卡牌' },
  relics: { en: 'Relics', zh: '遗物' },
  potions: { en: 'Potions', zh: '药水' },
  rooms: { en: 'Rooms', zh: '房间' },
  encounters: { en: 'Encounters', zh: '遭遇' },
  acts: { en: 'Acts', zh: '章节' },
  events: { en: 'Events', zh: '事件' },
  floors: { en: 'Floors', zh: '楼层' },
  floor: { en: 'Floor', zh: '楼层' },
  elites: { en: 'Elites', zh: '精英' },
  hpLost: { en: 'HP lost', zh: '损失生命' },
  copies: { en: 'Copies', zh: '份数' },
  upgraded: { en: 'Upgraded', zh: '已升级' },
  played: { en: 'Played', zh: '打出次数' },
  fights: { en: 'Fights', zh: '交战次数' },
};
