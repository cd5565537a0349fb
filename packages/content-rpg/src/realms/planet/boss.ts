// The phases and moves of the realm's boss.
import { bind, type Chapter, type Move } from '../../chapter.ts';
import { withElement } from '../../conditions.ts';
import { phased, signature } from '../../phases.ts';

export const bossMoves: readonly Move[] = [
  signature('taking-the-weight', 'drop-a-continent', {
    value: 'stacks',
    status: 'gathered-mass',
    atLeast: 4,
  }),
  signature('heels-dug-in', 'set-his-shoulder'),
  signature('burden-set-down', 'both-hands-free'),
  'polar-backhand',
];

const phases = phased(
  {
    id: 'bearing-the-world',
    name: { en: 'Bearing the World', zh: '负地' },
    icon: '🏋️',
  },
  {
    id: 'taking-the-weight',
    name: { en: 'Taking the Weight', zh: '负重' },
    description: {
      en: 'He gathers mass, and drops it on you at four. Wind blows some away.',
      zh: '他不断聚拢重量，满四层便砸下来。风能吹散一些。',
    },
    icon: '🌍',
    hooks: [
      { on: 'roundEnd', effects: [{ type: 'status', status: 'gathered-mass', stacks: 2 }] },
      {
        on: 'hitTaken',
        when: withElement('wind'),
        effects: [{ type: 'removeStatus', status: 'gathered-mass', stacks: 2 }],
      },
    ],
  },
  {
    id: 'heels-dug-in',
    name: { en: 'Heels Dug In', zh: '扎根' },
    description: {
      en: 'Every other round he waits for your blow. Spend those rounds on something else.',
      zh: '他每隔一回合就等着你出手。那几回合，做点别的。',
    },
    icon: '🦶',
    from: 68,
    begins: [{ type: 'removeStatus', status: 'gathered-mass' }],
  },
  {
    id: 'burden-set-down',
    name: { en: 'Burden Set Down', zh: '撂挑子' },
    description: {
      en: 'He is wide open, and stronger each round. Hold nothing back.',
      zh: '他门户大开，却一回合强过一回合。别再留手。',
    },
    icon: '💨',
    from: 38,
    modifiers: [
      { of: 'damageTaken', multiply: 1.25 },
      { of: 'speed', multiply: 1.5 },
    ],
    hooks: [{ on: 'roundEnd', effects: [{ type: 'status', status: 'fury', stacks: 2 }] }],
  },
);

export const boss: Chapter = bind(phases, {
  skills: [
    {
      id: 'both-hands-free',
      name: { en: 'Both Hands Free', zh: '腾出双手' },
      icon: '🙌',
      cooldown: 1,
      effects: [{ type: 'damage', ratio: 0.8, hits: 2 }],
    },
    {
      id: 'drop-a-continent',
      name: { en: 'Drop a Continent', zh: '掷洲' },
      icon: '🌍',
      element: 'earth',
      effects: [
        {
          type: 'damage',
          ratio: { value: 'stacks', status: 'gathered-mass', times: 0.6, plus: 1 },
        },
        { type: 'removeStatus', status: 'gathered-mass' },
      ],
    },
    {
      id: 'polar-backhand',
      name: { en: 'Polar Backhand', zh: '极地反掌' },
      icon: '🧊',
      element: 'water',
      cooldown: 3,
      effects: [
        { type: 'damage', ratio: 1.2 },
        { type: 'status', status: 'chill', rounds: 1 },
      ],
    },
    {
      id: 'set-his-shoulder',
      name: { en: 'Set His Shoulder', zh: '沉肩' },
      icon: '🤺',
      cooldown: 1,
      priority: -1,
      effects: [
        { type: 'damage', ratio: 0.9 },
        { type: 'status', status: 'counter-stance', rounds: 1 },
      ],
    },
  ],
  statuses: [
    {
      id: 'gathered-mass',
      name: { en: 'Gathered Mass', zh: '聚重' },
      icon: '🪨',
      maxStacks: 4,
      modifiers: [
        { of: 'damageTaken', add: { value: 'stacks', status: 'gathered-mass', times: -4 } },
      ],
    },
  ],
});
