// The phases and moves of the realm's boss.
import { bind, type Chapter, type Move } from '../../chapter.ts';
import { has, lacks, withElement } from '../../conditions.ts';
import { phased, signature } from '../../phases.ts';

export const bossMoves: readonly Move[] = [
  signature('red-dawn', 'ten-suns-rising', has('charged')),
  signature('red-dawn', 'gather-power'),
  signature('white-noon', 'blaze-white'),
  signature('black-sun', 'burn-to-the-wick'),
  'three-talons',
];

const phases = phased(
  {
    id: 'one-whole-day',
    name: { en: 'One Whole Day', zh: '一日之间' },
    icon: '🌞',
  },
  {
    id: 'red-dawn',
    name: { en: 'Red Dawn', zh: '赤晓' },
    description: {
      en: 'It gathers itself before each sunrise. Have water ready for that round.',
      zh: '每次日出之前它都要蓄势。把水系招式留到那一回合。',
    },
    icon: '🌅',
  },
  {
    id: 'white-noon',
    name: { en: 'White Noon', zh: '白炽' },
    description: {
      en: 'It is too bright to aim at. Darkness dims it for a round, and then anything lands.',
      zh: '亮得没法瞄准。暗系招式能让它黯淡一回合，那时什么招都打得中。',
    },
    icon: '🌞',
    from: 70,
    begins: [{ type: 'attune', element: 'light' }],
    modifiers: [
      {
        of: 'damageTaken',
        multiply: 0.45,
        when: [lacks('dimmed'), { value: 'element', is: 'dark', equals: 0 }],
      },
    ],
    hooks: [
      {
        on: 'hitTaken',
        when: withElement('dark'),
        effects: [{ type: 'status', status: 'dimmed', rounds: 1, target: 'self' }],
      },
    ],
  },
  {
    id: 'black-sun',
    name: { en: 'Black Sun', zh: '黑日' },
    description: {
      en: 'It is burning itself out, and scorches whoever touches it. Outlast it.',
      zh: '它正把自己烧尽，谁碰谁遭殃。熬过去就是赢。',
    },
    icon: '🌑',
    from: 34,
    begins: [{ type: 'attune', element: 'dark' }],
    modifiers: [{ of: 'damageTaken', multiply: 0.5 }],
    hooks: [
      { on: 'hitTaken', effects: [{ type: 'damage', ratio: 0.7, element: 'fire' }] },
      { on: 'roundEnd', effects: [{ type: 'loseHp', percent: 12 }] },
    ],
  },
);

export const boss: Chapter = bind(phases, {
  skills: [
    {
      id: 'burn-to-the-wick',
      name: { en: 'Burn to the Wick', zh: '燃尽成蚀' },
      icon: '🌑',
      element: 'dark',
      cooldown: 1,
      effects: [{ type: 'damage', ratio: 1.8 }],
    },
    {
      id: 'blaze-white',
      name: { en: 'Blaze White', zh: '烈极转白' },
      icon: '🌞',
      element: 'light',
      cooldown: 3,
      effects: [{ type: 'damage', ratio: 1.5, target: 'foes' }],
    },
    {
      id: 'three-talons',
      name: { en: 'Three Talons', zh: '三足连击' },
      icon: '🐾',
      cooldown: 2,
      effects: [{ type: 'damage', ratio: 0.5, hits: 3 }],
    },
    {
      id: 'ten-suns-rising',
      name: { en: 'Ten Suns Rising', zh: '十日并出' },
      icon: '☀️',
      element: 'fire',
      effects: [{ type: 'damage', ratio: 1.6 }],
    },
  ],
  statuses: [
    {
      id: 'dimmed',
      name: { en: 'Dimmed', zh: '黯淡' },
      icon: '🌘',
      positive: false,
      modifiers: [{ of: 'critRate', add: -15 }],
    },
  ],
});
