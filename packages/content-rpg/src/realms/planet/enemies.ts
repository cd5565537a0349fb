import type { Chapter } from '../../chapter.ts';
import { charges, counters, covers, hardens, heals } from '../../tactics.ts';
import { bossMoves } from './boss.ts';

export const enemies: Chapter = {
  enemies: [
    {
      id: 'stray-moonlet',
      name: { en: 'Stray Moonlet', zh: '走失的小月亮' },
      description: {
        en: 'It has lost its planet and is trying you out.',
        zh: '它把自己的行星弄丢了，想绕着你试试。',
      },
      icon: '🌑',
      art: './art/stray-moonlet.svg',
      level: 31,
      element: 'earth',
      skills: [{ skill: 'close-pass', when: { value: 'every', rounds: 2 }, forced: true }],
      attackWeight: 1,
      passives: ['lopsided-orbit'],
      loot: [
        { item: 'meteoric-iron', dropRate: 0.4 },
        { item: 'healing-potion', dropRate: 0.05 },
      ],
    },
    {
      id: 'runaway-moon-hare',
      name: { en: 'Runaway Moon Hare', zh: '旷工玉兔' },
      description: {
        en: 'Four thousand years at the mortar without a day off. It kept the pestle.',
        zh: '捣了四千年药，一天假没放过。走的时候，它把杵带上了。',
      },
      icon: '🐇',
      art: './art/runaway-moon-hare.svg',
      level: 32,
      element: 'light',
      skills: [
        ...charges('pestle-thump'),
        {
          skill: 'staff-discount',
          when: [
            { value: 'hpPercent', atMost: 50 },
            { value: 'round', atMost: 8 },
          ],
          weight: 2,
        },
        heals,
      ],
      attackWeight: 1,
      passives: ['low-gravity-legs'],
      loot: [
        { item: 'ring-ice', dropRate: 0.3 },
        { item: 'healing-potion', dropRate: 0.05 },
      ],
    },
    {
      id: 'ring-skimmer',
      name: { en: 'Ring Skimmer', zh: '掠环鳐' },
      description: {
        en: 'It grazes on ice and sheds the shards behind it.',
        zh: '它以星环的碎冰为食，边吃边掉渣。',
      },
      icon: '🐟',
      art: './art/ring-skimmer.svg',
      level: 34,
      element: 'water',
      skills: [
        { skill: 'wake-of-frost', weight: 2 },
        {
          skill: 'shatter-the-rime',
          weight: 4,
          when: { value: 'stacks', status: 'chill', of: 'target' },
        },
        counters,
      ],
      attackWeight: 1,
      passives: ['frictionless'],
      loot: [
        { item: 'ring-ice', dropRate: 0.4 },
        { item: 'spirit-tea', dropRate: 0.05 },
      ],
    },
    {
      id: 'lodestone-tortoise',
      name: { en: 'Lodestone Tortoise', zh: '磁山龟' },
      description: {
        en: 'Its shell bristles with the swords of people who only meant to walk past.',
        zh: '背上插满了剑，剑主人当初都只是路过。',
      },
      icon: '🐢',
      art: './art/lodestone-tortoise.svg',
      level: 35,
      element: 'earth',
      skills: [{ skill: 'irresistible-pull', weight: 2 }, covers, hardens],
      attackWeight: 1,
      passives: ['coat-of-borrowed-swords'],
      loot: [{ item: 'meteoric-iron', dropRate: 0.4 }],
    },
    {
      id: 'great-red-tempest',
      name: { en: 'Great Red Tempest', zh: '大红斑风灵' },
      description: {
        en: 'It lost its temper three hundred years ago and has not found it since.',
        zh: '三百年前发了一通脾气，到现在还没发完。',
      },
      icon: '🌀',
      art: './art/great-red-tempest.svg',
      level: 37,
      element: 'wind',
      skills: [{ skill: 'outer-bands', weight: 2, when: { value: 'every', rounds: 3, equals: 0 } }],
      attackWeight: 1,
      passives: ['eye-of-the-storm'],
      loot: [
        { item: 'ring-ice', dropRate: 0.35 },
        { item: 'thunder-pearl', dropRate: 0.05 },
      ],
    },
    {
      id: 'moon-biting-hound',
      name: { en: 'Moon-biting Hound', zh: '啃月天狗' },
      description: {
        en: 'It always gives the moon back, a little damp.',
        zh: '月亮它每回都还，就是有点湿。',
      },
      icon: '🐕',
      art: './art/moon-biting-hound.svg',
      level: 39,
      element: 'dark',
      skills: charges('bite-the-bright'),
      attackWeight: 1,
      passives: ['afraid-of-gongs'],
      loot: [
        { item: 'orrery-cog', dropRate: 0.25 },
        { item: 'tiger-wine', dropRate: 0.05 },
      ],
    },
    {
      id: 'orrery-warden',
      name: { en: 'Orrery Warden', zh: '浑天铜卫' },
      description: {
        en: 'It keeps the planets on schedule. You are not on the schedule.',
        zh: '它负责让群星准点。时刻表上没有你。',
      },
      icon: '🤖',
      art: './art/orrery-warden.svg',
      level: 36,
      type: 'elite',
      element: 'earth',
      skills: [
        { skill: 'strike-the-hour', when: { value: 'every', rounds: 4 }, forced: true },
        'retrograde',
        hardens,
      ],
      passives: ['slipping-gears'],
      loot: [
        { item: 'orrery-cog', dropRate: 0.4 },
        { item: 'spirit-tea', dropRate: 0.08 },
      ],
    },
    {
      id: 'comet-examiner',
      name: { en: 'Comet Examiner', zh: '彗星考官' },
      description: {
        en: 'She holds the examination once every seventy-six years. There are no resits, only waiting.',
        zh: '七十六年开一次考。不设补考，只能等下回。',
      },
      icon: '☄️',
      art: './art/comet-examiner.svg',
      level: 38,
      type: 'miniboss',
      element: 'water',
      skills: [
        {
          skill: 'perihelion',
          when: [
            { value: 'hpPercent', atMost: 50 },
            { value: 'stacks', status: 'blazing-tail', equals: 0 },
          ],
          forced: true,
        },
        {
          skill: 'cold-question',
          weight: 2,
          when: { value: 'stacks', status: 'blazing-tail', equals: 0 },
        },
        { skill: 'final-question', weight: 3, when: { value: 'stacks', status: 'blazing-tail' } },
        counters,
      ],
      loot: [
        { item: 'ring-ice', dropRate: 0.4, quantity: [1, 2] },
        { item: 'immortal-peach', dropRate: 0.05 },
      ],
    },
    {
      id: 'axle-titan',
      name: { en: 'Axle Titan', zh: '转轴巨灵' },
      description: {
        en: 'He turned the world until the sun began dragging it in. Since then he has needed both hands just to hold on.',
        zh: '他本来推着大地转，后来太阳把大地往怀里拽，他两只手便只够用来拉住了。',
      },
      icon: '🌍',
      art: './art/axle-titan.svg',
      level: 40,
      type: 'boss',
      element: 'earth',
      skills: bossMoves,
      passives: ['bearing-the-world'],
      loot: [
        { item: 'orrery-cog', dropRate: 0.4, quantity: [1, 2] },
        { item: 'immortal-peach', dropRate: 0.08 },
        {
          equipment: 'axle-of-the-world',
          dropRate: 0.35,
          qualityWeights: { common: 0, uncommon: 0, rare: 55, epic: 33, legendary: 10, mythic: 2 },
        },
      ],
    },
  ],
  items: [
    {
      id: 'meteoric-iron',
      name: { en: 'Meteoric Iron', zh: '陨铁' },
      description: { en: 'Somebody wished on this.', zh: '有人对着它许过愿。' },
      icon: '🪨',
      realm: 'planet',
      price: 0.8,
    },
    {
      id: 'ring-ice',
      name: { en: 'Ring Ice', zh: '星环冰' },
      description: {
        en: 'Older than water, and very good in wine.',
        zh: '比水还老，拿来冰酒正好。',
      },
      icon: '🧊',
      realm: 'planet',
      price: 1,
    },
    {
      id: 'orrery-cog',
      name: { en: 'Orrery Cog', zh: '浑天齿轮' },
      description: {
        en: 'Somewhere, an eclipse is running late.',
        zh: '少了它，某处的日食就得误点。',
      },
      icon: '⚙️',
      realm: 'planet',
      price: 1.8,
    },
  ],
};
