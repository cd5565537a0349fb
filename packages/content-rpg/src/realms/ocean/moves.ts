import type { Chapter } from '../../chapter.ts';

export const moves: Chapter = {
  skills: [
    {
      id: 'brave-little-pinch',
      name: { en: 'Brave Little Pinch', zh: '奋力一夹' },
      icon: '🤏',
      cooldown: 2,
      effects: [{ type: 'damage', ratio: 1.2 }],
    },
    {
      id: 'ankle-tangle',
      name: { en: 'Ankle Tangle', zh: '缠足藻' },
      icon: '🪢',
      element: 'water',
      cooldown: 2,
      effects: [
        { type: 'damage', ratio: 1 },
        { type: 'status', status: 'chill', rounds: 2 },
      ],
    },
    {
      id: 'drifting-sting',
      name: { en: 'Drifting Sting', zh: '浮丝蜇' },
      icon: '🧪',
      cooldown: 3,
      effects: [
        { type: 'damage', ratio: 1.4 },
        { type: 'status', status: 'poison', rounds: 2 },
      ],
    },
    {
      id: 'shut-the-door',
      name: { en: 'Shut the Door', zh: '闭门谢客' },
      icon: '🐚',
      cooldown: 4,
      priority: 1,
      effects: [
        { type: 'damage', ratio: 1 },
        { type: 'status', status: 'ward', rounds: 1 },
      ],
    },
    {
      id: 'claw-round-the-door',
      name: { en: 'Claw Round the Door', zh: '门缝出螯' },
      icon: '🦀',
      cooldown: 2,
      effects: [{ type: 'damage', ratio: 3.4 }],
    },
    {
      id: 'trench-clamp',
      name: { en: 'Trench Clamp', zh: '海沟巨钳' },
      icon: '🗜️',
      effects: [{ type: 'damage', ratio: 2.3 }],
    },
    {
      id: 'needle-fangs',
      name: { en: 'Needle Fangs', zh: '连环噬' },
      icon: '🦷',
      cooldown: 2,
      effects: [{ type: 'damage', ratio: 1.4, hits: 2 }],
    },
    {
      id: 'collect-the-fare',
      name: { en: 'Collect the Fare', zh: '讨船钱' },
      icon: '🪙',
      element: 'dark',
      cooldown: 2,
      effects: [
        { type: 'damage', ratio: 2.2 },
        { type: 'mp', percent: -8 },
      ],
    },
    {
      id: 'drill-yard-thrust',
      name: { en: 'Drill-yard Thrust', zh: '操典突刺' },
      icon: '🔱',
      element: 'water',
      effects: [{ type: 'damage', ratio: 1.6, pierce: 30 }],
    },
    {
      id: 'sounding-note',
      name: { en: 'Sounding Note', zh: '探隙之音' },
      icon: '🎵',
      cooldown: 4,
      effects: [
        { type: 'damage', ratio: 0.7 },
        { type: 'status', status: 'exposed', rounds: 1 },
      ],
    },
    {
      id: 'whalebone-harpoon',
      name: { en: 'Whalebone Harpoon', zh: '鲸骨飞叉' },
      icon: '🎯',
      element: 'water',
      cooldown: 3,
      effects: [{ type: 'damage', ratio: 1.6 }],
    },
    {
      id: 'slip-the-current',
      name: { en: 'Slip the Current', zh: '借流遁' },
      icon: '💨',
      cooldown: 6,
      effects: [
        { type: 'damage', ratio: 1 },
        { type: 'status', status: 'haste', rounds: 2 },
      ],
    },
    {
      id: 'throw-off-the-armor',
      name: { en: 'Throw Off the Armor', zh: '卸甲' },
      icon: '💥',
      effects: [
        { type: 'removeStatus', status: 'barnacle-plate', target: 'self' },
        { type: 'status', status: 'freshly-molted' },
        { type: 'damage', ratio: 1 },
      ],
    },
    {
      id: 'pincer-movement',
      name: { en: 'Pincer Movement', zh: '钳形攻势' },
      icon: '⚔️',
      cooldown: 3,
      effects: [{ type: 'damage', ratio: 1, hits: 2 }],
    },
  ],
  passives: [
    {
      id: 'current-rider',
      name: { en: 'Current Rider', zh: '乘流' },
      icon: '💨',
      modifiers: [
        { of: 'speed', multiply: 1.25 },
        {
          of: 'damageDealt',
          multiply: 1.2,
          when: { value: 'hpPercent', of: 'target', atMost: 40 },
        },
      ],
    },
    {
      id: 'mostly-mist',
      name: { en: 'Mostly Mist', zh: '半身是雾' },
      icon: '🌫️',
      modifiers: [{ of: 'damageTaken', multiply: 0.85, when: { value: 'element', is: 'none' } }],
    },
    {
      id: 'close-ranks',
      name: { en: 'Close Ranks', zh: '同袍之谊' },
      icon: '🤝',
      hooks: [{ on: 'allyFell', effects: [{ type: 'status', status: 'might', rounds: 2 }] }],
    },
    {
      id: 'full-dress-uniform',
      name: { en: 'Full Dress Uniform', zh: '披挂齐整' },
      icon: '🎖️',
      hooks: [{ on: 'battleStart', effects: [{ type: 'status', status: 'barnacle-plate' }] }],
    },
  ],
  statuses: [
    {
      id: 'barnacle-plate',
      name: { en: 'Barnacle Plate', zh: '藤壶重铠' },
      icon: '🛡️',
      modifiers: [{ of: 'damageTaken', multiply: 0.8 }],
    },
    {
      id: 'freshly-molted',
      name: { en: 'Freshly Molted', zh: '赤膊上阵' },
      icon: '💢',
      modifiers: [
        { of: 'damageDealt', multiply: 1.3 },
        { of: 'damageTaken', multiply: 1.15 },
      ],
    },
  ],
};
