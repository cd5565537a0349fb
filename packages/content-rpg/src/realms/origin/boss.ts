// The phases and moves of the realm's boss.
import { bind, type Chapter, type Move } from '../../chapter.ts';
import { every } from '../../conditions.ts';
import { during, phased, signature } from '../../phases.ts';

export const bossMoves: readonly Move[] = [
  signature('being-carved', 'all-things-at-once', every(3)),
  signature('face-at-last', 'look-back'),
  during('undecided', 'become-water'),
  during('undecided', 'become-wind'),
  during('undecided', 'become-earth'),
  during('undecided', 'become-fire'),
];

const phases = phased(
  {
    id: 'not-yet-goodbye',
    name: { en: 'Not Yet Goodbye', zh: '未肯作别' },
    icon: '🌀',
  },
  {
    id: 'undecided',
    name: { en: 'Undecided', zh: '未分' },
    description: {
      en: 'He becomes one element after another, and feels little but what beats it.',
      zh: '他一会儿是这，一会儿是那，只有相克的属性才真打得疼。',
    },
    icon: '🌀',
    begins: [{ type: 'attune', element: 'fire' }],
    modifiers: [{ of: 'damageTaken', multiply: 0.7, when: { value: 'effective', equals: 0 } }],
  },
  {
    id: 'being-carved',
    name: { en: 'Being Carved', zh: '凿窍' },
    description: {
      en: 'Each hit carves an opening, and each opening lets more out. Few, heavy blows, and brace every third round.',
      zh: '每打一下便凿开一窍，每一窍都放出更多东西。少打、重打，每逢第三回合防御。',
    },
    icon: '🪛',
    from: 55,
    begins: [{ type: 'attune', element: 'none' }],
    hooks: [{ on: 'hitTaken', effects: [{ type: 'status', status: 'openings', target: 'self' }] }],
  },
  {
    id: 'face-at-last',
    name: { en: 'A Face at Last', zh: '面目初成' },
    description: {
      en: 'He can see you now, and answers every other round. Choose your moment, but not for long.',
      zh: '他终于看得见你了，每隔一回合便还手。看准时机，可也别拖。',
    },
    icon: '🙂',
    from: 0,
    begins: [
      { type: 'removeStatus', status: 'openings' },
      { type: 'heal', percent: 25 },
      { type: 'attune', element: 'dark' },
    ],
    hooks: [{ on: 'roundEnd', effects: [{ type: 'status', status: 'fury' }] }],
  },
);

export const boss: Chapter = bind(phases, {
  skills: [
    {
      id: 'become-fire',
      name: { en: 'Become Fire', zh: '化火' },
      icon: '🔥',
      element: 'fire',
      cooldown: 3,
      effects: [
        { type: 'attune', element: 'fire' },
        { type: 'damage', ratio: 1.3 },
      ],
    },
    {
      id: 'become-water',
      name: { en: 'Become Water', zh: '化水' },
      icon: '💧',
      element: 'water',
      cooldown: 3,
      effects: [
        { type: 'attune', element: 'water' },
        { type: 'damage', ratio: 1.3 },
      ],
    },
    {
      id: 'become-wind',
      name: { en: 'Become Wind', zh: '化风' },
      icon: '🍃',
      element: 'wind',
      cooldown: 3,
      effects: [
        { type: 'attune', element: 'wind' },
        { type: 'damage', ratio: 0.65, hits: 2 },
      ],
    },
    {
      id: 'become-earth',
      name: { en: 'Become Earth', zh: '化土' },
      icon: '⛰️',
      element: 'earth',
      cooldown: 3,
      effects: [
        { type: 'attune', element: 'earth' },
        { type: 'damage', ratio: 1.3 },
      ],
    },
    {
      id: 'all-things-at-once',
      name: { en: 'All Things at Once', zh: '万象齐发' },
      icon: '🌌',
      effects: [
        { type: 'damage', ratio: 1.2, element: 'light' },
        { type: 'damage', ratio: 1.2, element: 'dark' },
        { type: 'removeStatus', status: 'openings' },
      ],
    },
    {
      id: 'look-back',
      name: { en: 'Look Back', zh: '回望' },
      icon: '👁️',
      cooldown: 1,
      priority: -1,
      effects: [
        { type: 'damage', ratio: 1 },
        { type: 'status', status: 'counter-stance', rounds: 1 },
      ],
    },
  ],
  statuses: [
    {
      id: 'openings',
      name: { en: 'Openings', zh: '窍' },
      icon: '👁️',
      positive: false,
      maxStacks: 7,
      modifiers: [{ of: 'damageDealt', add: { value: 'stacks', status: 'openings', times: 12 } }],
    },
  ],
});
