import type { Chapter } from '../../chapter.ts';

export const moves: Chapter = {
  skills: [
    {
      id: 'burn-twice-as-bright',
      name: { en: 'Burn Twice as Bright', zh: '拼命发光' },
      icon: '🎇',
      element: 'fire',
      effects: [
        { type: 'damage', ratio: 2.1 },
        { type: 'loseHp', percent: 6 },
      ],
    },
    {
      id: 'dazzling-scales',
      name: { en: 'Dazzling Scales', zh: '迷目金粉' },
      icon: '✨',
      element: 'light',
      cooldown: 3,
      effects: [
        { type: 'damage', ratio: 2.2 },
        { type: 'status', status: 'weak', rounds: 1 },
      ],
    },
    {
      id: 'lick-of-flame',
      name: { en: 'Lick of Flame', zh: '火舌一卷' },
      icon: '👅',
      element: 'fire',
      cooldown: 3,
      effects: [
        { type: 'damage', ratio: 1.4 },
        { type: 'status', status: 'burn', rounds: 1 },
      ],
    },
    {
      id: 'cold-shoulder',
      name: { en: 'Cold Shoulder', zh: '冷脸' },
      icon: '🌑',
      element: 'dark',
      cooldown: 3,
      effects: [
        { type: 'damage', ratio: 2 },
        { type: 'mp', percent: -7 },
      ],
    },
    {
      id: 'pent-up-flare',
      name: { en: 'Pent-up Flare', zh: '憋出来的耀斑' },
      icon: '💥',
      element: 'fire',
      cooldown: 5,
      effects: [{ type: 'damage', ratio: 4.4 }],
    },
    {
      id: 'noonday-gallop',
      name: { en: 'Noonday Gallop', zh: '踏午奔腾' },
      icon: '🐎',
      element: 'light',
      cooldown: 2,
      effects: [
        { type: 'damage', ratio: 3.6 },
        {
          type: 'if',
          when: { value: 'defending', of: 'target' },
          effects: [{ type: 'status', status: 'weak', rounds: 2, target: 'self' }],
          otherwise: [{ type: 'status', status: 'haste', rounds: 1 }],
        },
      ],
    },
    {
      id: 'work-the-bellows',
      name: { en: 'Work the Bellows', zh: '猛拉风箱' },
      icon: '🌬️',
      cooldown: 4,
      effects: [{ type: 'status', status: 'might', rounds: 3, target: 'allies' }],
    },
    {
      id: 'shovelful-of-sun',
      name: { en: 'Shovelful of Sun', zh: '一铲骄阳' },
      icon: '🔥',
      element: 'fire',
      effects: [{ type: 'damage', ratio: 1.7 }],
    },
    {
      id: 'arching-plunge',
      name: { en: 'Arching Plunge', zh: '长虹倒挂' },
      icon: '🌈',
      element: 'fire',
      cooldown: 3,
      effects: [
        { type: 'damage', ratio: 2.3 },
        { type: 'status', status: 'exposed', rounds: 1, target: 'self' },
      ],
    },
    {
      id: 'solar-wind-breath',
      name: { en: 'Solar Wind Breath', zh: '吐罡风' },
      icon: '💨',
      element: 'wind',
      cooldown: 3,
      effects: [{ type: 'damage', ratio: 0.6, hits: 2 }, { type: 'dispel' }],
    },
    {
      id: 'thousand-mile-stride',
      name: { en: 'Thousand-mile Stride', zh: '一步千里' },
      icon: '🦶',
      element: 'earth',
      effects: [{ type: 'damage', ratio: 1.9 }],
    },
    {
      id: 'drink-the-river-dry',
      name: { en: 'Drink the River Dry', zh: '一饮河渭' },
      icon: '🥤',
      cooldown: 4,
      effects: [
        { type: 'damage', ratio: 1 },
        { type: 'mp', percent: -10 },
      ],
    },
  ],
  passives: [
    {
      id: 'drawn-to-the-flame',
      name: { en: 'Drawn to the Flame', zh: '见火则喜' },
      icon: '🕯️',
      hooks: [
        {
          on: 'hitTaken',
          when: { value: 'element', is: 'light' },
          effects: [{ type: 'status', status: 'might', rounds: 1 }],
        },
        {
          on: 'hitTaken',
          when: { value: 'element', is: 'fire' },
          effects: [{ type: 'status', status: 'might', rounds: 1 }],
        },
      ],
      modifiers: [{ of: 'dodge', add: 10 }],
    },
    {
      id: 'scalding-hide',
      name: { en: 'Scalding Hide', zh: '烫手' },
      icon: '♨️',
      hooks: [
        {
          on: 'hitTaken',
          when: [
            { value: 'element', is: 'none' },
            { value: 'stacks', status: 'chill', equals: 0 },
          ],
          effects: [{ type: 'damage', ratio: 0.15, element: 'fire' }],
        },
      ],
    },
    {
      id: 'reverse-scale',
      name: { en: 'Reverse Scale', zh: '逆鳞' },
      icon: '💢',
      hooks: [
        {
          on: 'hitTaken',
          when: { value: 'effective' },
          effects: [{ type: 'status', status: 'fury', rounds: 1 }],
        },
      ],
    },
    {
      id: 'never-quite-done',
      name: { en: 'Never Quite Done', zh: '至死不休' },
      icon: '🌄',
      hooks: [{ on: 'battleStart', effects: [{ type: 'status', status: 'one-more-mile' }] }],
    },
  ],
  statuses: [
    {
      id: 'one-more-mile',
      name: { en: 'One More Mile', zh: '再追一程' },
      icon: '🏃',
      hooks: [
        {
          on: 'falling',
          effects: [
            { type: 'removeStatus', status: 'one-more-mile', target: 'self' },
            { type: 'heal', percent: 20 },
            { type: 'attune', element: 'wind' },
            { type: 'status', status: 'might' },
          ],
        },
      ],
    },
  ],
};
