import type { Chapter } from '../../chapter.ts';

export const moves: Chapter = {
  statuses: [
    {
      id: 'down-to-half',
      name: { en: 'Down to Half', zh: '只剩一半' },
      icon: '➗',
      positive: false,
      modifiers: [{ of: 'speed', multiply: 1.3 }],
    },
    {
      id: 'outgrown',
      name: { en: 'Outgrown', zh: '今是昨非' },
      icon: '🌱',
      positive: false,
      modifiers: [
        { of: 'damageTaken', multiply: 1.15 },
        { of: 'damageDealt', multiply: 1.15 },
      ],
    },
  ],
  passives: [
    {
      id: 'all-point',
      name: { en: 'All Point', zh: '有攻无守' },
      icon: '📌',
      modifiers: [
        { of: 'damageTaken', multiply: 1.1 },
        { of: 'critRate', add: 15 },
      ],
    },
    {
      id: 'limited-warranty',
      name: { en: 'Limited Warranty', zh: '保修两回合' },
      icon: '📜',
      modifiers: [{ of: 'damageTaken', multiply: 0.55, when: { value: 'round', atMost: 2 } }],
    },
    {
      id: 'technically-absent',
      name: { en: 'Technically Absent', zh: '名实不符' },
      icon: '💬',
      modifiers: [{ of: 'damageTaken', multiply: 0.75, when: { value: 'element', is: 'none' } }],
    },
    {
      id: 'half-remains',
      name: { en: 'Half Remains', zh: '其半犹存' },
      icon: '➗',
      modifiers: [{ of: 'damageTaken', multiply: 1.2 }],
      hooks: [
        {
          on: 'falling',
          when: { value: 'stacks', status: 'down-to-half', equals: 0 },
          effects: [
            { type: 'heal', percent: 18 },
            { type: 'status', status: 'down-to-half', target: 'self' },
          ],
        },
      ],
    },
    {
      id: 'no-other-side',
      name: { en: 'No Other Side', zh: '没有背面' },
      icon: '♾️',
      hooks: [{ on: 'hitTaken', effects: [{ type: 'damage', ratio: 0.2 }] }],
    },
    {
      id: 'half-awake',
      name: { en: 'Half Awake', zh: '半梦半醒' },
      icon: '🦋',
      modifiers: [{ of: 'dodge', add: 25, when: { value: 'every', rounds: 2 } }],
    },
    {
      id: 'i-taught-you-that',
      name: { en: 'I Taught You That', zh: '这招是我教的' },
      icon: '🪞',
      hooks: [
        {
          on: 'hitTaken',
          when: { value: 'repeating', of: 'target' },
          effects: [{ type: 'damage', ratio: 0.4 }],
        },
      ],
    },
  ],
  skills: [
    {
      id: 'heard-it-before',
      name: { en: 'Heard It Before', zh: '早听过了' },
      icon: '🔁',
      element: 'wind',
      cooldown: 1,
      effects: [
        {
          type: 'if',
          when: { value: 'repeating', of: 'target' },
          effects: [{ type: 'damage', ratio: 3.6 }],
          otherwise: [{ type: 'damage', ratio: 2.2 }],
        },
      ],
    },
    {
      id: 'as-advertised',
      name: { en: 'As Advertised', zh: '童叟无欺' },
      icon: '🔱',
      element: 'fire',
      effects: [{ type: 'damage', ratio: 1.5, pierce: 60 }],
    },
    {
      id: 'rim-bash',
      name: { en: 'Rim Bash', zh: '盾缘猛磕' },
      icon: '🛡️',
      element: 'earth',
      cooldown: 2,
      effects: [{ type: 'damage', ratio: 3 }],
    },
    {
      id: 'closing-argument',
      name: { en: 'Closing Argument', zh: '后蹄结辩' },
      icon: '🐎',
      element: 'wind',
      cooldown: 3,
      effects: [
        { type: 'damage', ratio: 2.6 },
        { type: 'status', status: 'hex', rounds: 2 },
      ],
    },
    {
      id: 'diminishing-raps',
      name: { en: 'Diminishing Raps', zh: '一下轻似一下' },
      icon: '🥢',
      element: 'earth',
      cooldown: 2,
      effects: [
        { type: 'damage', ratio: 1.6 },
        { type: 'damage', ratio: 0.8 },
        { type: 'damage', ratio: 0.4 },
      ],
    },
    {
      id: 'round-trip-bite',
      name: { en: 'Round-Trip Bite', zh: '绕回来咬' },
      icon: '🐍',
      element: 'dark',
      effects: [
        { type: 'damage', ratio: 0.9 },
        { type: 'status', status: 'poison', rounds: 2 },
      ],
    },
    {
      id: 'who-dreams-whom',
      name: { en: 'Who Dreams Whom', zh: '谁梦见谁' },
      icon: '💤',
      element: 'dark',
      cooldown: 5,
      effects: [
        { type: 'damage', ratio: 1.1 },
        { type: 'status', status: 'stun', chance: 30 },
      ],
    },
    {
      id: 'distant-wingbeat',
      name: { en: 'Distant Wingbeat', zh: '振翅生风' },
      icon: '🌪️',
      element: 'wind',
      cooldown: 3,
      effects: [
        { type: 'weather', weather: 'storm' },
        { type: 'damage', ratio: 1.8 },
      ],
    },
    {
      id: 'old-ice-arrow',
      name: { en: 'Old Ice Arrow', zh: '当年的冰箭' },
      icon: '🧊',
      element: 'water',
      cooldown: 1,
      effects: [{ type: 'damage', ratio: 1.3 }],
    },
    {
      id: 'refuse-to-be-past',
      name: { en: 'Refuse to Be Past', zh: '不甘作古' },
      icon: '🕰️',
      effects: [
        { type: 'attune', element: 'dark' },
        { type: 'status', status: 'outgrown', target: 'self' },
        { type: 'damage', ratio: 1.2 },
      ],
    },
    {
      id: 'old-shadow-arrow',
      name: { en: 'Old Shadow Arrow', zh: '当年的暗影箭' },
      icon: '🏹',
      element: 'dark',
      cooldown: 3,
      effects: [{ type: 'damage', ratio: 1.8, pierce: 30 }],
    },
  ],
};
