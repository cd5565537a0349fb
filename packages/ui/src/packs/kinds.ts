import type { Text } from '@game/kernel';

/** What the usual sections of packs are called. Any other goes by its key. */
const KINDS = new Map<string, Text>(
  Object.entries({
    acts: { en: 'Acts', zh: '章节' },
    adventures: { en: 'Adventures', zh: '奇遇' },
    areas: { en: 'Areas', zh: '区域' },
    bonuses: { en: 'Level-ups', zh: '升级奖励' },
    cards: { en: 'Cards', zh: '卡牌' },
    characters: { en: 'Characters', zh: '角色' },
    difficulties: { en: 'Difficulties', zh: '难度' },
    dungeons: { en: 'Dungeons', zh: '秘境' },
    elements: { en: 'Elements', zh: '属性' },
    encounters: { en: 'Encounters', zh: '遭遇' },
    enemies: { en: 'Enemies', zh: '敌人' },
    equipment: { en: 'Equipment', zh: '装备' },
    events: { en: 'Events', zh: '事件' },
    items: { en: 'Items', zh: '道具' },
    passives: { en: 'Passives', zh: '被动' },
    potions: { en: 'Potions', zh: '药水' },
    quests: { en: 'Quests', zh: '任务' },
    realms: { en: 'Realms', zh: '境界' },
    relics: { en: 'Relics', zh: '遗物' },
    rooms: { en: 'Rooms', zh: '房间' },
    seasons: { en: 'Seasons', zh: '季节' },
    skills: { en: 'Skills', zh: '技能' },
    statuses: { en: 'Statuses', zh: '状态' },
    tales: { en: 'Tales', zh: '故事' },
    timesOfDay: { en: 'Times of day', zh: '时辰' },
    waves: { en: 'Waves', zh: '波次' },
    weapons: { en: 'Ammo', zh: '弹药' },
    weathers: { en: 'Weather', zh: '天气' },
  }),
);

export function nameOfKind(section: string): Text {
  return KINDS.get(section) ?? section;
}
