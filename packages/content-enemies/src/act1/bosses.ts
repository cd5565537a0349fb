import { apply, block, damage, gain, loseHp, type EnemyData } from '@game/battle-engine/authoring';
import { cycle, cycleIf, litter, move, onceAt, summon, used } from '../moves.ts';

export const bosses: readonly EnemyData[] = [
  {
    id: 'bellkeeper',
    name: { en: 'The Bellkeeper', zh: '守钟人' },
    description: {
      en: 'It rings the small bell once for each climber, a little before they fall.',
      zh: '每有一人登山，它便敲一次小钟，总是稍早于那人倒下。',
    },
    icon: '🛎️',
    art: './art/bellkeeper.svg',
    color: '#f0c75e',
    tier: 'boss',
    hp: 255,
    moves: {
      toll: move('Toll', '鸣钟', damage(15), litter('ash', 2)),
      swing: move('Swing', '横扫', damage(24)),
      hush: move('Muffle', '捂钟', block(12), apply('weak', 1), gain('strength', 3)),
      crack: move('The Bell Cracks', '钟裂', gain('strength', 1), gain('barbs', 2)),
      peal: move('Peal', '连响', damage(4, { times: 3 })),
    },
    behaviour: [
      onceAt(50, 'crack'),
      cycleIf(used('crack'), 'peal', 'swing', 'hush'),
      cycle('toll', 'swing', 'hush'),
    ],
  },
  {
    id: 'old_camphor',
    name: { en: 'The Old Camphor', zh: '老樟树' },
    description: {
      en: 'So many wishes were tied to it that it came to have one of its own.',
      zh: '枝头系了太多心愿，久而久之，它也有了自己的。',
    },
    icon: '🌳',
    art: './art/old-camphor.svg',
    color: '#86b85c',
    tier: 'boss',
    hp: 265,
    moves: {
      bind: move('Bind', '盘根', damage(13), apply('rootbound', 10)),
      bough: move('Falling Bough', '落枝', damage(26)),
      sprout: move('Take Root', '生根', summon('camphor_root'), gain('strength', 2)),
      uproot: move('Uproot', '拔地而起', gain('strength', 3), gain('vulnerable', 2)),
      stride: move('Stride', '践踏', damage(10, { times: 2 }), gain('strength', 1)),
    },
    behaviour: [
      onceAt(35, 'uproot'),
      cycleIf(used('uproot'), 'stride', 'bind'),
      cycle('bind', 'bough', 'sprout'),
    ],
    hooks: [{ on: 'allyDied', effects: [loseHp(12)] }],
  },
  {
    id: 'camphor_root',
    name: { en: 'Camphor Root', zh: '樟树根' },
    description: { en: 'Cut it, and the whole tree winces.', zh: '砍它一刀，整棵树都会哆嗦。' },
    icon: '🪵',
    art: './art/camphor-root.svg',
    color: '#a88a5e',
    minion: true,
    hp: { min: 12, max: 14 },
    moves: {
      whip: move('Whip', '抽打', damage(5)),
      heave: move('Heave', '拱土', damage(3), apply('frail', 1)),
    },
    behaviour: [cycle('whip', 'whip', 'heave')],
  },
];
