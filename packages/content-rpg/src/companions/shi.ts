import type { Chapter } from '../chapter.ts';
import { has, inCompany } from '../conditions.ts';

export const shi: Chapter = {
  allies: [
    {
      id: 'hunter-shi',
      name: { en: 'Hunter Shi', zh: '石猎户' },
      description: {
        en: 'A lean, stubbled man in a straw hat and a tiger-skin vest, with a horn bow as tall as he is. He says one word a day, and it is usually "there".',
        zh: '精瘦汉子，一脸胡茬，斗笠配虎皮坎肩，角弓与人一般高。他一天只说一个词，多半是“那儿”。',
      },
      icon: '🏹',
      art: './art/hunter-shi.svg',
      role: { en: 'Striker', zh: '强攻' },
      element: 'wind',
      quest: 'learning-to-walk',
      shares: { maxHp: 0.45, attack: 0.36, defense: 0.8, speed: 1.1 },
      slots: ['weapon', 'accessory'],
      gear: ['horn-bow'],
      passives: ['keeps-back'],
      attackWeight: 1,
      skills: [
        { skill: 'mark-the-prey', when: has('counter-stance', 'target'), forced: true },
        { skill: 'two-arrows', when: has('plated', 'target'), forced: true },
        { skill: 'mark-the-prey' },
        { skill: 'two-arrows', weight: 2 },
        {
          skill: 'heart-shot',
          level: 30,
          when: { value: 'hpPercent', of: 'target', atMost: 35 },
          forced: true,
        },
      ],
      bond: 'shis-bond',
    },
  ],
  passives: [
    {
      id: 'shis-bond',
      name: { en: 'With Hunter Shi', zh: '与石猎户同行' },
      icon: '🏹',
      skills: ['crossfire'],
    },
  ],
  skills: [
    {
      id: 'crossfire',
      name: { en: 'Crossfire', zh: '夹击' },
      icon: '🏹',
      art: 'striking-arrows',
      cost: 28,
      cooldown: 4,
      priority: 1,
      when: inCompany,
      effects: [{ type: 'damage', ratio: 0.45, hits: 4 }],
    },
    {
      id: 'mark-the-prey',
      name: { en: 'Mark the Prey', zh: '标记猎物' },
      icon: '🎯',
      cooldown: 3,
      effects: [{ type: 'status', status: 'exposed', rounds: 1 }],
    },
    {
      id: 'two-arrows',
      name: { en: 'Two Arrows', zh: '连珠箭' },
      icon: '🏹',
      cooldown: 1,
      effects: [{ type: 'damage', ratio: 0.6, hits: 2 }],
    },
    {
      id: 'heart-shot',
      name: { en: 'Heart Shot', zh: '穿心箭' },
      icon: '💘',
      cooldown: 4,
      effects: [{ type: 'damage', ratio: 1.9 }],
    },
  ],
  equipment: [
    {
      id: 'horn-bow',
      name: { en: 'Horn Bow', zh: '角弓' },
      description: {
        en: 'He has never told anyone whose horn it was.',
        zh: '他从没说过这是谁的角。',
      },
      icon: '🏹',
      art: 'bow-arrow',
      realm: 'land',
      slot: 'weapon',
      stats: { attack: 1.3 },
      unique: true,
      perk: 'blood-in-the-water',
    },
  ],
};
