import type { Chapter } from '../../chapter.ts';

export const equipment: Chapter = {
  equipment: [
    {
      id: 'chisel-of-shu-and-hu',
      name: { en: 'Chisel of Shu and Hu', zh: '倏忽之凿' },
      description: { en: 'Made with the best of intentions.', zh: '打造它，全是出于好意。' },
      icon: '⛏️',
      art: 'chisel',
      realm: 'origin',
      slot: 'weapon',
      stats: { attack: 1.1 },
      perk: 'find-the-opening',
    },
    {
      id: 'first-stroke',
      name: { en: 'First Stroke', zh: '一画' },
      description: {
        en: 'One straight line. Everything else was added later.',
        zh: '就是一横。其余的都是后来添的。',
      },
      icon: '🖌️',
      art: 'katana',
      realm: 'origin',
      slot: 'weapon',
      stats: { attack: 1.5 },
    },
    {
      id: 'eggshell-of-heaven',
      name: { en: 'Eggshell of Heaven', zh: '混元胎甲' },
      description: { en: 'It kept a whole world safe, once.', zh: '它护过整整一个世界。' },
      icon: '🥚',
      art: 'egg-defense',
      realm: 'origin',
      slot: 'armor',
      stats: { maxHp: 0.8, defense: 0.7 },
    },
    {
      id: 'undyed-mist',
      name: { en: 'Undyed Mist', zh: '太素衣' },
      description: {
        en: 'From before cloth, or colour, or cold.',
        zh: '那时还没有布，没有颜色，也没有冷。',
      },
      icon: '🌫️',
      art: 'fog',
      realm: 'origin',
      slot: 'armor',
      stats: { maxHp: 0.7, defense: 0.4 },
      perk: 'uncarved',
    },
    {
      id: 'seed-of-ten-thousand-things',
      name: { en: 'Seed of Ten Thousand Things', zh: '万物种' },
      description: { en: 'Do not water.', zh: '切勿浇水。' },
      icon: '🌰',
      art: 'plant-seed',
      realm: 'origin',
      slot: 'accessory',
      stats: { maxMp: 1, maxHp: 0.5 },
    },
    {
      id: 'one-that-got-away',
      name: { en: 'The One That Got Away', zh: '遁去的一' },
      description: {
        en: 'The Way came in fifty parts. This was left over after assembly.',
        zh: '大道备了五十份，只用了四十九份。这是剩下的。',
      },
      icon: '☝️',
      art: 'ouroboros',
      realm: 'origin',
      slot: 'accessory',
      stats: { maxMp: 0.7, speed: 0.6 },
      luck: 40,
    },
    {
      id: 'hosts-yellow-sack',
      name: { en: 'Host’s Yellow Sack', zh: '混沌黄囊' },
      description: {
        en: 'Empty now, and still trying to offer you something.',
        zh: '里头已经空了，还总想掏点什么招待你。',
      },
      icon: '👝',
      art: 'swap-bag',
      realm: 'origin',
      slot: 'armor',
      stats: { maxHp: 0.8, defense: 0.5 },
      unique: true,
      perk: 'endless-hospitality',
    },
  ],
  passives: [
    {
      id: 'find-the-opening',
      name: { en: 'Find the Opening', zh: '开窍' },
      icon: '🎯',
      modifiers: [{ of: 'damageDealt', multiply: 1.12, when: { value: 'effective' } }],
    },
    {
      id: 'uncarved',
      name: { en: 'Uncarved', zh: '未雕' },
      icon: '🪵',
      modifiers: [
        { of: 'damageTaken', multiply: 0.88, when: { value: 'element', is: 'none', equals: 0 } },
      ],
    },
    {
      id: 'endless-hospitality',
      name: { en: 'Endless Hospitality', zh: '待之甚善' },
      icon: '🫖',
      hooks: [
        {
          on: 'roundStart',
          when: { value: 'every', rounds: 3 },
          effects: [
            {
              type: 'if',
              when: { value: 'every', rounds: 2 },
              effects: [{ type: 'status', status: 'ward', rounds: 1 }],
              otherwise: [{ type: 'status', status: 'focus', rounds: 1 }],
            },
          ],
        },
      ],
    },
  ],
};
