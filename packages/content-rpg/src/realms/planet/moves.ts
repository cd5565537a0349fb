import type { Chapter } from '../../chapter.ts';

export const moves: Chapter = {
  skills: [
    {
      id: 'close-pass',
      name: { en: 'Close Pass', zh: '近地一掠' },
      icon: '☄️',
      element: 'earth',
      cooldown: 1,
      effects: [{ type: 'damage', ratio: 2.8 }],
    },
    {
      id: 'pestle-thump',
      name: { en: 'Pestle Thump', zh: '当头一杵' },
      icon: '🔨',
      effects: [
        { type: 'damage', ratio: 1.7 },
        { type: 'status', status: 'stun', chance: 20 },
      ],
    },
    {
      id: 'staff-discount',
      name: { en: 'Staff Discount', zh: '监守自服' },
      icon: '💊',
      cooldown: 8,
      effects: [
        { type: 'heal', percent: 12 },
        { type: 'status', status: 'might', rounds: 2 },
      ],
    },
    {
      id: 'wake-of-frost',
      name: { en: 'Wake of Frost', zh: '霜尾流' },
      icon: '❄️',
      element: 'water',
      cooldown: 3,
      effects: [
        { type: 'damage', ratio: 2 },
        { type: 'status', status: 'chill', rounds: 2 },
      ],
    },
    {
      id: 'shatter-the-rime',
      name: { en: 'Shatter the Rime', zh: '碎霜' },
      icon: '🧊',
      element: 'water',
      cooldown: 2,
      effects: [{ type: 'damage', ratio: 3.6 }],
    },
    {
      id: 'irresistible-pull',
      name: { en: 'Irresistible Pull', zh: '吸星' },
      icon: '🧲',
      element: 'earth',
      cooldown: 1,
      effects: [
        { type: 'damage', ratio: 1.8 },
        { type: 'status', status: 'magnetized', rounds: 3 },
      ],
    },
    {
      id: 'outer-bands',
      name: { en: 'Outer Bands', zh: '外环狂飙' },
      icon: '🌪️',
      element: 'wind',
      cooldown: 2,
      effects: [{ type: 'damage', ratio: 0.9, hits: 4 }],
    },
    {
      id: 'bite-the-bright',
      name: { en: 'Bite the Bright', zh: '专咬亮的' },
      icon: '🌘',
      element: 'dark',
      effects: [{ type: 'damage', ratio: 1.6, drain: 20 }, { type: 'dispel' }],
    },
    {
      id: 'strike-the-hour',
      name: { en: 'Strike the Hour', zh: '整点报时' },
      icon: '🕰️',
      cooldown: 3,
      effects: [{ type: 'damage', ratio: 2.2 }],
    },
    {
      id: 'retrograde',
      name: { en: 'Retrograde', zh: '逆行' },
      icon: '⏪',
      element: 'wind',
      cooldown: 4,
      effects: [
        { type: 'damage', ratio: 1.1 },
        { type: 'cleanse' },
        { type: 'status', status: 'haste', rounds: 2 },
      ],
    },
    {
      id: 'perihelion',
      name: { en: 'Perihelion', zh: '近日点' },
      icon: '🔥',
      element: 'fire',
      effects: [
        { type: 'attune', element: 'fire' },
        { type: 'status', status: 'blazing-tail' },
        { type: 'damage', ratio: 1.4 },
      ],
    },
    {
      id: 'cold-question',
      name: { en: 'Cold Question', zh: '冷僻考题' },
      icon: '❄️',
      element: 'water',
      cooldown: 2,
      effects: [
        { type: 'damage', ratio: 1.5 },
        { type: 'status', status: 'hex', rounds: 1 },
      ],
    },
    {
      id: 'final-question',
      name: { en: 'Final Question', zh: '压轴大题' },
      icon: '☄️',
      element: 'fire',
      cooldown: 2,
      effects: [{ type: 'damage', ratio: 2 }],
    },
  ],
  passives: [
    {
      id: 'lopsided-orbit',
      name: { en: 'Lopsided Orbit', zh: '偏心轨道' },
      icon: '🔄',
      modifiers: [
        { of: 'speed', multiply: 1.4, when: { value: 'every', rounds: 2, equals: 0 } },
        { of: 'damageDealt', multiply: 0.85, when: { value: 'every', rounds: 2, equals: 0 } },
      ],
    },
    {
      id: 'low-gravity-legs',
      name: { en: 'Low-gravity Legs', zh: '月上腿脚' },
      icon: '🐾',
      modifiers: [{ of: 'speed', multiply: 1.4 }],
    },
    {
      id: 'frictionless',
      name: { en: 'Frictionless', zh: '滑不留手' },
      icon: '⛸️',
      modifiers: [{ of: 'speed', multiply: 1.25 }],
    },
    {
      id: 'coat-of-borrowed-swords',
      name: { en: 'Coat of Borrowed Swords', zh: '百剑壳' },
      icon: '🗡️',
      modifiers: [{ of: 'damageTaken', multiply: 0.85, when: { value: 'element', is: 'none' } }],
    },
    {
      id: 'eye-of-the-storm',
      name: { en: 'Eye of the Storm', zh: '风眼' },
      icon: '👁️',
      modifiers: [
        { of: 'speed', multiply: 1.4 },
        { of: 'damageTaken', multiply: 1.4, when: { value: 'every', rounds: 3 } },
        { of: 'damageTaken', multiply: 0.8, when: { value: 'every', rounds: 3, equals: 0 } },
      ],
    },
    {
      id: 'afraid-of-gongs',
      name: { en: 'Afraid of Gongs', zh: '怕敲锣' },
      icon: '🥁',
      hooks: [
        {
          on: 'hitTaken',
          when: { value: 'element', is: 'light' },
          effects: [{ type: 'status', status: 'weak', rounds: 1, target: 'self' }],
        },
      ],
    },
    {
      id: 'slipping-gears',
      name: { en: 'Slipping Gears', zh: '齿轮打滑' },
      icon: '⚙️',
      modifiers: [
        { of: 'defense', multiply: 1.25, when: { value: 'hpPercent', atLeast: 51 } },
        { of: 'defense', multiply: 0.75, when: { value: 'hpPercent', atMost: 50 } },
      ],
    },
  ],
  statuses: [
    {
      id: 'magnetized',
      name: { en: 'Magnetized', zh: '磁化' },
      icon: '🧲',
      positive: false,
      maxStacks: 3,
      modifiers: [
        { of: 'damageTaken', add: { value: 'stacks', status: 'magnetized', times: 7 } },
        { of: 'speed', multiply: 0.85 },
      ],
    },
    {
      id: 'blazing-tail',
      name: { en: 'Blazing Tail', zh: '彗尾燃起' },
      icon: '☄️',
      modifiers: [
        { of: 'speed', multiply: 1.5 },
        { of: 'damageDealt', multiply: 1.2 },
      ],
    },
  ],
};
