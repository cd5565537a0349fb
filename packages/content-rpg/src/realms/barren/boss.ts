// The phases and moves of the realm's boss.
import { bind, type Chapter, type Move } from '../../chapter.ts';
import { every, withElement } from '../../conditions.ts';
import { phased, signature } from '../../phases.ts';

export const bossMoves: readonly Move[] = [
  signature('fever', 'banish-the-clouds', every(4)),
  signature('red-earth', 'let-down-her-hair'),
  'parching-touch',
  'cracked-earth',
];

const phases = phased(
  {
    id: 'three-years-dry',
    name: { en: 'Three Years Dry', zh: '三年大旱' },
    icon: '🏜️',
  },
  {
    id: 'fever',
    name: { en: 'Fever', zh: '燥热' },
    description: {
      en: 'Each round leaves you more parched. Defend to shade yourself before the sky clears.',
      zh: '每过一回合，你就更焦渴一分。赶在云散之前防御，躲一躲日头。',
    },
    icon: '🌡️',
    hooks: [{ on: 'roundEnd', effects: [{ type: 'status', status: 'parched', target: 'foes' }] }],
  },
  {
    id: 'heat-haze',
    name: { en: 'Heat Haze', zh: '热浪' },
    description: {
      en: 'The haze throws elements back at you. Use moves that have none, and save your MP.',
      zh: '热浪会把属性招式弹回来。改用无属性的招，省下灵力。',
    },
    icon: '♨️',
    from: 68,
    begins: [{ type: 'removeStatus', status: 'parched', target: 'foes' }],
    modifiers: [
      { of: 'damageTaken', multiply: 0.8, when: { value: 'element', is: 'none', equals: 0 } },
    ],
    hooks: [
      {
        on: 'hitTaken',
        when: { value: 'element', is: 'none', equals: 0 },
        effects: [{ type: 'damage', ratio: 1.6, element: 'fire' }],
      },
    ],
  },
  {
    id: 'red-earth',
    name: { en: 'Red Earth', zh: '赤地千里' },
    description: {
      en: 'Her fury climbs fast, and only water quenches it.',
      zh: '她的怒意涨得飞快，唯有水能浇灭。',
    },
    icon: '🌡️',
    from: 40,
    hooks: [
      { on: 'roundEnd', effects: [{ type: 'status', status: 'wildfire' }] },
      {
        on: 'hitTaken',
        when: withElement('water'),
        effects: [{ type: 'removeStatus', status: 'wildfire' }],
      },
    ],
  },
);

export const boss: Chapter = bind(phases, {
  skills: [
    {
      id: 'let-down-her-hair',
      name: { en: 'Let Down Her Hair', zh: '披发焚野' },
      icon: '🔥',
      element: 'fire',
      cooldown: 2,
      effects: [{ type: 'damage', ratio: 1.5, target: 'foes' }],
    },
    {
      id: 'banish-the-clouds',
      name: { en: 'Banish the Clouds', zh: '逐云' },
      icon: '☀️',
      element: 'fire',
      effects: [
        { type: 'weather', weather: 'scorching' },
        { type: 'damage', ratio: 2.2 },
      ],
    },
    {
      id: 'parching-touch',
      name: { en: 'Parching Touch', zh: '焦枯指' },
      icon: '🥀',
      element: 'fire',
      cooldown: 3,
      effects: [
        { type: 'damage', ratio: 0.9 },
        { type: 'status', status: 'burn', rounds: 1 },
      ],
    },
    {
      id: 'cracked-earth',
      name: { en: 'Cracked Earth', zh: '龟裂' },
      icon: '🪨',
      element: 'earth',
      cooldown: 2,
      effects: [{ type: 'damage', ratio: 1.4 }],
    },
  ],
  statuses: [
    {
      id: 'parched',
      name: { en: 'Parched', zh: '焦渴' },
      icon: '🥵',
      positive: false,
      maxStacks: 5,
      modifiers: [{ of: 'damageTaken', add: { value: 'stacks', status: 'parched', times: 15 } }],
      hooks: [{ on: 'defended', effects: [{ type: 'removeStatus', status: 'parched' }] }],
    },
    {
      id: 'wildfire',
      name: { en: 'Wildfire', zh: '燎原' },
      icon: '🔥',
      maxStacks: 5,
      modifiers: [{ of: 'damageDealt', add: { value: 'stacks', status: 'wildfire', times: 30 } }],
    },
  ],
});
