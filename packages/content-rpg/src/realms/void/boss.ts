// The phases and moves of the realm's boss.
import { bind, type Chapter, type Move } from '../../chapter.ts';
import { every, lacks, withElement } from '../../conditions.ts';
import { during, phased, signature } from '../../phases.ts';

export const bossMoves: readonly Move[] = [
  signature('keeping-count', 'weight-of-all-you-keep', every(3)),
  signature('slipping-grip', 'wear-a-saints-face', lacks('halo')),
  signature('holding-tight', 'one-more-thing'),
  during('holding-tight', 'mine'),
  during('slipping-grip', 'proud-of-humility'),
];

const phases = phased(
  {
    id: 'three-holds',
    name: { en: 'Three Holds', zh: '三重执' },
    icon: '✊',
  },
  {
    id: 'keeping-count',
    name: { en: 'Keeping Count', zh: '计较' },
    description: {
      en: 'It strikes you with all the MP that you keep. Spend it before every third round.',
      zh: '你留着多少灵力，它就拿多少来砸你。赶在每个第三回合前花掉。',
    },
    icon: '🧮',
  },
  {
    id: 'holding-tight',
    name: { en: 'Holding Tight', zh: '紧握' },
    description: {
      en: 'It feeds on struggle. Defend, and it loses its hold.',
      zh: '你越挣扎，它越有劲。防御，它就抓不住了。',
    },
    icon: '🪢',
    from: 70,
    begins: [{ type: 'status', status: 'letting-go', target: 'foes' }],
    modifiers: [{ of: 'damageTaken', multiply: 0.7 }],
    hooks: [{ on: 'hitTaken', effects: [{ type: 'status', status: 'fury', rounds: 1 }] }],
  },
  {
    id: 'slipping-grip',
    name: { en: 'Slipping Grip', zh: '指缝渐松' },
    description: {
      en: 'It wraps itself in virtue. Dispel that, or tarnish it with darkness.',
      zh: '它给自己披上一身功德。驱散它，或者用暗系招式揭穿。',
    },
    icon: '🤲',
    from: 40,
    begins: [
      { type: 'removeStatus', status: 'letting-go', target: 'foes' },
      { type: 'attune', element: 'light' },
    ],
    hooks: [
      {
        on: 'hitTaken',
        when: withElement('dark'),
        effects: [{ type: 'removeStatus', status: 'halo' }],
      },
    ],
  },
);

export const boss: Chapter = bind(phases, {
  skills: [
    {
      id: 'mine',
      name: { en: 'Mine', zh: '我的' },
      icon: '✊',
      element: 'dark',
      cooldown: 2,
      effects: [
        { type: 'damage', ratio: 1.3 },
        { type: 'mp', percent: -6 },
      ],
    },
    {
      id: 'weight-of-all-you-keep',
      name: { en: 'Weight of All You Keep', zh: '所执皆重' },
      icon: '⚖️',
      element: 'dark',
      effects: [{ type: 'damage', ratio: { value: 'mpPercent', times: 0.04, plus: 0.8 } }],
    },
    {
      id: 'one-more-thing',
      name: { en: 'One More Thing', zh: '还有一事' },
      icon: '💭',
      cooldown: 99,
      effects: [
        { type: 'summon', enemy: 'stray-thought' },
        { type: 'damage', ratio: 0.7 },
      ],
    },
    {
      id: 'wear-a-saints-face',
      name: { en: 'Wear a Saint’s Face', zh: '扮作圣人' },
      icon: '😇',
      element: 'light',
      cooldown: 2,
      priority: -1,
      effects: [
        { type: 'damage', ratio: 0.8 },
        { type: 'status', status: 'halo' },
      ],
    },
    {
      id: 'proud-of-humility',
      name: { en: 'Proud of Humility', zh: '以谦为傲' },
      icon: '✨',
      element: 'light',
      cooldown: 2,
      effects: [{ type: 'damage', ratio: 1.6 }],
    },
  ],
  statuses: [
    {
      id: 'letting-go',
      name: { en: 'Letting Go', zh: '放下' },
      icon: '🤲',
      innate: true,
      hooks: [{ on: 'defended', effects: [{ type: 'loseHp', percent: 12, target: 'foes' }] }],
    },
    {
      id: 'halo',
      name: { en: 'Halo', zh: '功德光' },
      icon: '😇',
      modifiers: [
        { of: 'damageDealt', multiply: 1.6 },
        { of: 'damageTaken', multiply: 0.6 },
      ],
    },
  ],
});
