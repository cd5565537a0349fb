import { apply, block, damage, gain, type EnemyData } from '@game/battle-engine/authoring';

export const guardians: readonly EnemyData[] = [
  {
    id: 'cairn_warden',
    name: { en: 'Cairn Warden', zh: '石冢守卫' },
    description: {
      en: 'Every pilgrim added a stone. Nobody counted them.',
      zh: '每个朝圣者都添了一块石头，没人数过有多少。',
    },
    icon: '🗿',
    art: 'rock-golem',
    color: '#a9b7c9',
    tier: 'elite',
    hp: { min: 92, max: 98 },
    moves: {
      pelt: { name: { en: 'Pelt', zh: '投石' }, effects: [damage(5, { times: 3 })] },
      stack: { name: { en: 'Stack Stones', zh: '垒石' }, effects: [block(18)] },
      topple: { name: { en: 'Topple', zh: '倾塌' }, effects: [damage(26), gain('vulnerable', 2)] },
    },
    behaviour: [{ type: 'cycle', moves: ['pelt', 'stack', 'topple'] }],
  },
  {
    id: 'bellkeeper',
    name: { en: 'The Bellkeeper', zh: '守钟人' },
    description: {
      en: 'It rings once for each climber, a little before they fall.',
      zh: '每有一人登山，它便敲一次钟，总是稍早于那人倒下。',
    },
    icon: '🔔',
    art: 'grim-reaper',
    color: '#f0c75e',
    tier: 'boss',
    hp: 190,
    moves: {
      toll: {
        name: { en: 'Toll', zh: '鸣钟' },
        effects: [damage(11), { type: 'addCard', card: 'ash', to: 'discard', count: 2 }],
      },
      swing: { name: { en: 'Swing', zh: '横扫' }, effects: [damage(18)] },
      hush: { name: { en: 'Hush', zh: '噤声' }, effects: [block(12), apply('weak', 1)] },
      crack: {
        name: { en: 'The Bell Cracks', zh: '钟裂' },
        effects: [gain('strength', 2), gain('barbs', 3)],
      },
      peal: { name: { en: 'Peal', zh: '连响' }, effects: [damage(4, { times: 3 })] },
    },
    behaviour: [
      {
        when: [
          { value: 'hpPercent', atMost: 50 },
          { value: 'timesUsed', move: 'crack', equals: 0 },
        ],
        type: 'cycle',
        moves: ['crack'],
      },
      { when: { value: 'timesUsed', move: 'crack' }, type: 'cycle', moves: ['peal', 'swing'] },
      { type: 'cycle', moves: ['toll', 'swing', 'hush'] },
    ],
  },
];
