import type { Chapter } from '../chapter.ts';
import { has, inCompany } from '../conditions.ts';

export const wangshu: Chapter = {
  allies: [
    {
      id: 'little-wangshu',
      name: { en: 'Little Wangshu', zh: '小望舒' },
      description: {
        en: 'A small girl with two silver buns and an indigo robe too long for her. She carries a crescent crook, and three little moons trail after her like lambs.',
        zh: '扎两个银色小髻的女娃，靛蓝袍子拖到地上，手持月牙牧杖，三颗小月亮像羊羔似的跟在身后。',
      },
      icon: '🌙',
      art: './art/little-wangshu.svg',
      role: { en: 'Hexer', zh: '术士' },
      element: 'light',
      quest: 'moons-off-the-leash',
      shares: { maxHp: 0.42, attack: 0.32, defense: 0.8, speed: 1.15 },
      slots: ['weapon', 'accessory'],
      gear: ['crescent-crook'],
      passives: ['keeps-back'],
      attackWeight: 1,
      skills: [
        { skill: 'waning', when: has('counter-stance', 'target'), forced: true },
        { skill: 'moon-frost', weight: 2 },
        { skill: 'waning' },
        { skill: 'loose-the-flock', level: 50, weight: 2 },
      ],
      bond: 'wangshus-bond',
    },
  ],
  passives: [
    {
      id: 'wangshus-bond',
      name: { en: 'With Little Wangshu', zh: '与小望舒同行' },
      icon: '🌙',
      skills: ['eclipse'],
    },
  ],
  skills: [
    {
      id: 'eclipse',
      name: { en: 'Eclipse', zh: '月蚀' },
      icon: '🌑',
      element: 'dark',
      art: 'eclipse',
      cost: 28,
      cooldown: 5,
      priority: 1,
      when: inCompany,
      effects: [
        { type: 'dispel', target: 'foes' },
        { type: 'damage', ratio: 1.2, target: 'foes' },
      ],
    },
    {
      id: 'moon-frost',
      name: { en: 'Moon Frost', zh: '月霜' },
      icon: '❄️',
      cooldown: 2,
      effects: [
        { type: 'damage', ratio: 1 },
        { type: 'status', status: 'chill', rounds: 2 },
      ],
    },
    {
      id: 'waning',
      name: { en: 'Waning', zh: '月亏' },
      icon: '🌘',
      cooldown: 3,
      effects: [{ type: 'status', status: 'weak', rounds: 1 }],
    },
    {
      id: 'loose-the-flock',
      name: { en: 'Loose the Flock', zh: '放月' },
      icon: '🌕',
      cooldown: 3,
      effects: [{ type: 'damage', ratio: 0.4, hits: 3, target: 'foes' }],
    },
  ],
  equipment: [
    {
      id: 'crescent-crook',
      name: { en: 'Crescent Crook', zh: '月牙牧杖' },
      description: {
        en: 'Moons come when she waves it. So, a little, does the tide.',
        zh: '一挥，月亮就过来；潮水也跟着动一动。',
      },
      icon: '🌙',
      art: 'crescent-staff',
      realm: 'planet',
      slot: 'weapon',
      stats: { attack: 1.2, speed: 0.3 },
      unique: true,
      perk: 'cold-edge',
    },
  ],
};
