// The phases and moves of the realm's boss.
import { bind, type Chapter, type Move } from '../../chapter.ts';
import { between, every, has, inCompany } from '../../conditions.ts';
import { phased, signature } from '../../phases.ts';

export const bossMoves: readonly Move[] = [
  signature('in-and-out', 'draw-the-line', every(2)),
  signature('two-banks', 'widen-the-river'),
  signature('bent-point', 'tarnish', every(3)),
  signature('bent-point', 'year-of-parting', has('parted', 'target')),
];

const phases = phased(
  {
    id: 'three-strokes',
    name: { en: 'Three Strokes', zh: '三划' },
    icon: '🪡',
  },
  {
    id: 'in-and-out',
    name: { en: 'In and Out', zh: '穿梭' },
    description: {
      en: 'It dives in even rounds and strikes from below, and lies bare in odd ones. Keep its time.',
      zh: '双数回合它潜入河底猛击，单数回合才露出身子。跟上它的节拍。',
    },
    icon: '〰️',
    modifiers: [
      { of: 'damageTaken', multiply: 0.4, when: every(2) },
      { of: 'damageTaken', multiply: 1.4, when: between(2) },
    ],
  },
  {
    id: 'two-banks',
    name: { en: 'Two Banks', zh: '两岸' },
    description: {
      en: 'A nurse on the far bank mends it each round. See to her first.',
      zh: '对岸的乳母每回合都替它疗伤。先对付她。',
    },
    icon: '🌌',
    from: 68,
    hooks: [{ on: 'roundEnd', when: inCompany, effects: [{ type: 'heal', percent: 4 }] }],
  },
  {
    id: 'bent-point',
    name: { en: 'Bent Point', zh: '簪尖已折' },
    description: {
      en: 'It marks you, and in the next round the mark comes due. Cleanse it, or brace for it.',
      zh: '它给你划下一道痕，下回合便应验。要么净化，要么硬扛。',
    },
    icon: '🌘',
    from: 40,
    begins: [{ type: 'attune', element: 'dark' }],
  },
);

export const boss: Chapter = bind(phases, {
  skills: [
    {
      id: 'draw-the-line',
      name: { en: 'Draw the Line', zh: '一簪划界' },
      icon: '📍',
      element: 'light',
      effects: [{ type: 'damage', ratio: 2 }],
    },
    {
      id: 'widen-the-river',
      name: { en: 'Widen the River', zh: '天河涨' },
      icon: '🌊',
      element: 'water',
      cooldown: 99,
      effects: [
        { type: 'summon', enemy: 'nebula-nurse' },
        { type: 'damage', ratio: 1.2 },
      ],
    },
    {
      id: 'tarnish',
      name: { en: 'Tarnish', zh: '金尽成墨' },
      icon: '🌑',
      element: 'dark',
      priority: -1,
      effects: [
        { type: 'damage', ratio: 0.8 },
        { type: 'status', status: 'parted', rounds: 1, target: 'foes' },
      ],
    },
    {
      id: 'year-of-parting',
      name: { en: 'Year of Parting', zh: '一别经年' },
      icon: '💔',
      element: 'dark',
      priority: -1,
      effects: [
        {
          type: 'if',
          when: has('parted', 'target'),
          effects: [{ type: 'damage', ratio: 4 }],
          otherwise: [{ type: 'damage', ratio: 1 }],
        },
      ],
    },
  ],
  statuses: [
    {
      id: 'parted',
      name: { en: 'Parted', zh: '离别痕' },
      icon: '💔',
      positive: false,
      modifiers: [{ of: 'speed', multiply: 0.9 }],
    },
  ],
});
