import type { Chapter } from '../chapter.ts';
import { has, inCompany } from '../conditions.ts';

export const shennong: Chapter = {
  allies: [
    {
      id: 'shennong',
      name: { en: 'Shennong', zh: '神农' },
      description: {
        en: 'A barefoot old giant with two stubby ox horns, a cape of leaves and a basket of herbs on his back. He is always chewing something, and is often slightly green.',
        zh: '赤脚的高大老者，头生两只短牛角，身披树叶，背着药篓。嘴里总嚼着点什么，脸色时常发绿。',
      },
      icon: '🌿',
      art: './art/shennong.svg',
      role: { en: 'Poisoner', zh: '毒师' },
      element: 'earth',
      quest: 'seventy-poisons-a-day',
      shares: { maxHp: 0.55, attack: 0.3, defense: 0.9, speed: 0.85 },
      slots: ['weapon', 'armor'],
      gear: ['red-whip'],
      passives: ['keeps-back'],
      attackWeight: 1,
      skills: [
        { skill: 'try-this', when: has('counter-stance', 'target'), forced: true },
        { skill: 'try-this', weight: 3 },
        { skill: 'fire-the-field', weight: 2 },
        { skill: 'first-tea', level: 80, when: { value: 'round', atLeast: 3 } },
      ],
      bond: 'shennongs-bond',
    },
  ],
  passives: [
    {
      id: 'shennongs-bond',
      name: { en: 'With Shennong', zh: '与神农同行' },
      icon: '🌿',
      skills: ['hundred-herbs'],
    },
  ],
  skills: [
    {
      id: 'hundred-herbs',
      name: { en: 'A Hundred Herbs', zh: '百草' },
      icon: '🌿',
      art: 'herbs-bundle',
      cost: 24,
      cooldown: 5,
      when: inCompany,
      effects: [
        { type: 'status', status: 'poison', stacks: 3, rounds: 4, target: 'foes' },
        { type: 'status', status: 'renewal', rounds: 2 },
      ],
    },
    {
      id: 'try-this',
      name: { en: 'Try This', zh: '尝尝这个' },
      icon: '🍄',
      cooldown: 2,
      effects: [{ type: 'status', status: 'poison', stacks: 2, rounds: 3 }],
    },
    {
      id: 'fire-the-field',
      name: { en: 'Fire the Field', zh: '烧荒' },
      icon: '🔥',
      element: 'fire',
      cooldown: 3,
      effects: [{ type: 'damage', ratio: 1, target: 'foes' }],
    },
    {
      id: 'first-tea',
      name: { en: 'First Tea', zh: '头道茶' },
      icon: '🍵',
      cooldown: 5,
      effects: [
        { type: 'cleanse', target: 'allies' },
        { type: 'heal', percent: 3, target: 'allies' },
      ],
    },
  ],
  equipment: [
    {
      id: 'red-whip',
      name: { en: 'Red Whip', zh: '赭鞭' },
      description: {
        en: 'One flick, and a plant confesses what it is good for.',
        zh: '抽一鞭子，草木就招出自己的药性。',
      },
      icon: '🌿',
      art: 'vine-whip',
      realm: 'ancient',
      slot: 'weapon',
      stats: { attack: 1.3 },
      unique: true,
      perk: 'envenomed',
    },
  ],
};
