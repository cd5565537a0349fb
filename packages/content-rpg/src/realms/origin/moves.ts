import type { Chapter } from '../../chapter.ts';

export const moves: Chapter = {
  statuses: [
    {
      id: 'new-stratum',
      name: { en: 'New Stratum', zh: '新土层' },
      icon: '🧱',
      maxStacks: 4,
      modifiers: [
        { of: 'damageTaken', add: { value: 'stacks', status: 'new-stratum', times: -7 } },
      ],
    },
    {
      id: 'rudely-awakened',
      name: { en: 'Rudely Awakened', zh: '起床气' },
      icon: '😤',
      positive: false,
      modifiers: [{ of: 'damageDealt', multiply: 1.15 }],
    },
  ],
  passives: [
    {
      id: 'catching-on',
      name: { en: 'Catching On', zh: '渐成燎原' },
      icon: '📈',
      modifiers: [
        {
          of: 'damageDealt',
          add: { value: 'round', times: 5, plus: -10 },
          when: { value: 'round', atMost: 8 },
        },
      ],
    },
    {
      id: 'quick-to-dry',
      name: { en: 'Quick to Dry', zh: '易涸' },
      icon: '🌡️',
      modifiers: [
        { of: 'damageTaken', multiply: 1.3, when: { value: 'weather', is: 'scorching' } },
      ],
    },
    {
      id: 'ever-growing',
      name: { en: 'Ever Growing', zh: '生生不息' },
      icon: '⛰️',
      hooks: [
        {
          on: 'roundEnd',
          when: { value: 'round', atMost: 6 },
          effects: [{ type: 'status', status: 'new-stratum' }],
        },
        {
          on: 'hitTaken',
          when: { value: 'effective' },
          effects: [{ type: 'removeStatus', status: 'new-stratum', target: 'self' }],
        },
      ],
    },
    {
      id: 'seed-of-yang',
      name: { en: 'Seed of Yang', zh: '阴极生阳' },
      icon: '⚪',
      hooks: [
        {
          on: 'hitTaken',
          when: { value: 'hpPercent', atMost: 40 },
          effects: [{ type: 'attune', element: 'light' }],
        },
        { on: 'allyFell', effects: [{ type: 'status', status: 'might', rounds: 3 }] },
      ],
    },
    {
      id: 'seed-of-yin',
      name: { en: 'Seed of Yin', zh: '阳极生阴' },
      icon: '⚫',
      hooks: [
        {
          on: 'hitTaken',
          when: { value: 'hpPercent', atMost: 40 },
          effects: [{ type: 'attune', element: 'dark' }],
        },
      ],
      modifiers: [{ of: 'damageDealt', multiply: 1.15, when: { value: 'hpPercent', atLeast: 41 } }],
    },
    {
      id: 'sound-asleep',
      name: { en: 'Sound Asleep', zh: '酣睡' },
      icon: '💤',
      modifiers: [
        {
          of: 'damageTaken',
          multiply: 1.1,
          when: { value: 'stacks', status: 'rudely-awakened', equals: 0 },
        },
      ],
    },
    {
      id: 'seven-openings',
      name: { en: 'Seven Openings', zh: '日凿一窍' },
      icon: '⛏️',
      modifiers: [{ of: 'damageTaken', add: { value: 'stacks', status: 'openings', times: 3 } }],
    },
  ],
  skills: [
    {
      id: 'try-burning',
      name: { en: 'Try Burning', zh: '烧烧看' },
      icon: '🔥',
      element: 'fire',
      cooldown: 3,
      effects: [
        { type: 'damage', ratio: 1.8 },
        { type: 'status', status: 'burn', rounds: 1 },
      ],
    },
    {
      id: 'rehearse-the-ocean',
      name: { en: 'Rehearse the Ocean', zh: '预演沧海' },
      icon: '🌊',
      element: 'water',
      effects: [
        {
          type: 'if',
          when: { value: 'weather', is: 'storm' },
          effects: [{ type: 'damage', ratio: 2.2 }],
          otherwise: [{ type: 'damage', ratio: 1.5 }],
        },
      ],
    },
    {
      id: 'breathe-in',
      name: { en: 'Breathe In', zh: '吸' },
      icon: '😮',
      element: 'wind',
      effects: [
        { type: 'damage', ratio: 1 },
        { type: 'mp', percent: -4 },
      ],
    },
    {
      id: 'breathe-out',
      name: { en: 'Breathe Out', zh: '呼' },
      icon: '💨',
      element: 'wind',
      effects: [{ type: 'damage', ratio: 3.2 }],
    },
    {
      id: 'first-landslide',
      name: { en: 'First Landslide', zh: '初次塌方' },
      icon: '🪨',
      element: 'earth',
      effects: [{ type: 'damage', ratio: 1.7 }],
    },
    {
      id: 'yielding-current',
      name: { en: 'Yielding Current', zh: '至柔' },
      icon: '🌑',
      element: 'dark',
      cooldown: 3,
      effects: [
        { type: 'damage', ratio: 2.4 },
        { type: 'status', status: 'weak', rounds: 2 },
      ],
    },
    {
      id: 'unbroken-line',
      name: { en: 'Unbroken Line', zh: '至刚' },
      icon: '☀️',
      element: 'light',
      cooldown: 4,
      effects: [{ type: 'damage', ratio: 4.2 }],
    },
    {
      id: 'shut-its-eyes',
      name: { en: 'Shut Its Eyes', zh: '瞑乃晦' },
      icon: '🌑',
      element: 'dark',
      cooldown: 3,
      effects: [
        { type: 'attune', element: 'dark' },
        { type: 'weather', weather: 'fog' },
        { type: 'damage', ratio: 1.4 },
        { type: 'status', status: 'ward', rounds: 1 },
      ],
    },
    {
      id: 'open-its-eyes',
      name: { en: 'Open Its Eyes', zh: '视乃明' },
      icon: '👁️',
      element: 'light',
      cooldown: 3,
      effects: [
        { type: 'attune', element: 'light' },
        { type: 'weather', weather: 'clear' },
        { type: 'damage', ratio: 2 },
      ],
    },
    {
      id: 'breathe-winter',
      name: { en: 'Breathe Winter', zh: '吹为冬' },
      icon: '❄️',
      element: 'water',
      cooldown: 3,
      effects: [
        { type: 'damage', ratio: 1.3 },
        { type: 'status', status: 'chill', rounds: 2 },
      ],
    },
    {
      id: 'roll-over',
      name: { en: 'Roll Over', zh: '翻身' },
      icon: '🛌',
      element: 'earth',
      effects: [{ type: 'damage', ratio: 1.5 }],
    },
    {
      id: 'thunderous-snore',
      name: { en: 'Thunderous Snore', zh: '鼾声如雷' },
      icon: '🌩️',
      element: 'wind',
      cooldown: 4,
      effects: [
        { type: 'damage', ratio: 1 },
        { type: 'status', status: 'stun', chance: 20 },
      ],
    },
    {
      id: 'first-stretch',
      name: { en: 'First Stretch', zh: '伸个懒腰' },
      icon: '🙆',
      effects: [
        { type: 'status', status: 'rudely-awakened', target: 'self' },
        { type: 'damage', ratio: 1.2 },
      ],
    },
    {
      id: 'part-heaven-and-earth',
      name: { en: 'Part Heaven and Earth', zh: '开天辟地' },
      icon: '🪓',
      cooldown: 3,
      effects: [{ type: 'damage', ratio: 2.1 }],
    },
  ],
};
