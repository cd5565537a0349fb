// The phases and moves of the realm's boss.
import { bind, type Chapter, type Move } from '../../chapter.ts';
import { has, withElement } from '../../conditions.ts';
import { phased, signature } from '../../phases.ts';

export const bossMoves: readonly Move[] = [
  signature('seeing-red', 'red-haired-rage', { value: 'stacks', status: 'fury', atLeast: 5 }),
  signature('splitting-headache', 'ram-the-pillar', has('run-up')),
  signature('splitting-headache', 'back-away'),
  signature('sky-falling', 'rising-flood'),
  'sky-leaks',
];

const phases = phased(
  {
    id: 'lost-argument',
    name: { en: 'A Lost Argument', zh: '争帝不胜' },
    icon: '💢',
  },
  {
    id: 'seeing-red',
    name: { en: 'Seeing Red', zh: '怒发冲冠' },
    description: {
      en: 'At full fury he lashes out. Defend to stare him down.',
      zh: '怒意一满，他就发作。防御，瞪得他泄气。',
    },
    icon: '😡',
  },
  {
    id: 'splitting-headache',
    name: { en: 'Splitting Headache', zh: '头痛欲裂' },
    description: {
      en: 'He takes a run at the pillar. Each hit slows him, so hit often.',
      zh: '他正助跑，要撞天柱。每挨一下就慢一分，多打几下。',
    },
    icon: '🤕',
    from: 70,
    modifiers: [{ of: 'defense', multiply: 0.9 }],
  },
  {
    id: 'sky-falling',
    name: { en: 'The Sky Falls', zh: '天倾' },
    description: {
      en: 'The water rises each round. Earth dams it.',
      zh: '洪水一回合高过一回合。土能挡水。',
    },
    icon: '🌧️',
    from: 38,
    begins: [
      { type: 'removeStatus', status: 'run-up' },
      { type: 'weather', weather: 'heavyRain' },
    ],
    hooks: [
      { on: 'roundEnd', effects: [{ type: 'status', status: 'floodwater', target: 'foes' }] },
      {
        on: 'hitTaken',
        when: withElement('earth'),
        effects: [{ type: 'removeStatus', status: 'floodwater', target: 'foes' }],
      },
    ],
  },
);

export const boss: Chapter = bind(phases, {
  skills: [
    {
      id: 'red-haired-rage',
      name: { en: 'Red-Haired Rage', zh: '赤发冲冠' },
      icon: '💢',
      cooldown: 1,
      effects: [{ type: 'damage', ratio: 2.6 }],
    },
    {
      id: 'back-away',
      name: { en: 'Take a Run', zh: '助跑' },
      icon: '🐾',
      cooldown: 2,
      priority: -1,
      effects: [{ type: 'status', status: 'run-up', stacks: 4, rounds: 1 }],
    },
    {
      id: 'ram-the-pillar',
      name: { en: 'Ram the Pillar', zh: '怒触不周' },
      icon: '💥',
      element: 'earth',
      priority: -1,
      effects: [
        { type: 'damage', ratio: { value: 'stacks', status: 'run-up', times: 1, plus: 1 } },
      ],
    },
    {
      id: 'sky-leaks',
      name: { en: 'The Sky Leaks', zh: '天倾水泻' },
      icon: '🌧️',
      element: 'water',
      cooldown: 3,
      effects: [
        { type: 'damage', ratio: 1.2 },
        { type: 'status', status: 'chill', rounds: 1 },
      ],
    },
    {
      id: 'rising-flood',
      name: { en: 'Rising Flood', zh: '洪水滔天' },
      icon: '🌊',
      element: 'water',
      cooldown: 3,
      effects: [{ type: 'damage', ratio: 1.2, target: 'foes' }],
    },
  ],
  statuses: [
    {
      id: 'run-up',
      name: { en: 'Run-up', zh: '冲势' },
      icon: '🐾',
      maxStacks: 4,
      hooks: [{ on: 'hitTaken', effects: [{ type: 'removeStatus', status: 'run-up', stacks: 1 }] }],
    },
    {
      id: 'floodwater',
      name: { en: 'Floodwater', zh: '洪水' },
      icon: '🌊',
      positive: false,
      maxStacks: 5,
      hooks: [
        {
          on: 'roundEnd',
          effects: [
            { type: 'loseHp', percent: { value: 'stacks', status: 'floodwater', times: 2 } },
          ],
        },
      ],
    },
  ],
});
