import { apply, block, damage, gain, type EnemyData } from '@game/battle-engine/authoring';
import { cycle, litter, mix, move, summon } from '../moves.ts';

export const elites: readonly EnemyData[] = [
  {
    id: 'cairn_warden',
    name: { en: 'Cairn Warden', zh: '石冢守卫' },
    description: {
      en: 'Every pilgrim added a stone. Nobody counted them.',
      zh: '每个朝圣者都添了一块石头，没人数过有多少。',
    },
    icon: '🗿',
    art: './art/cairn-warden.svg',
    color: '#a9b7c9',
    tier: 'elite',
    hp: { min: 114, max: 121 },
    moves: {
      pelt: move('Pelt', '投石', damage(7, { times: 3 }), litter('rubble', 1)),
      stack: move('Stack Stones', '垒石', block(14), gain('strength', 1)),
      topple: move('Topple', '倾塌', damage(29), gain('vulnerable', 2)),
    },
    behaviour: [cycle('pelt', 'stack', 'topple')],
  },
  {
    id: 'fox_bride',
    name: { en: 'Fox Bride', zh: '狐新娘' },
    description: {
      en: 'She knows every trick, and is insulted when you try one.',
      zh: '什么花招她没见过？你敢使，她就敢恼。',
    },
    icon: '🦊',
    art: './art/fox-bride.svg',
    color: '#ff9a56',
    tier: 'elite',
    hp: { min: 112, max: 119 },
    moves: {
      outfox: move(
        'Outfox',
        '将计就计',
        damage({ value: 'played', type: 'skill', times: 4, plus: 13 }),
      ),
      foxfire: move('Foxfire', '狐火', damage(10, { times: 2 })),
      veil: move('Lift the Veil', '掀盖头', apply('weak', 1), gain('strength', 3)),
    },
    behaviour: [cycle('outfox', 'foxfire', 'outfox', 'veil')],
  },
  {
    id: 'eaves_hive',
    name: { en: 'Hive in the Eaves', zh: '檐下蜂巢' },
    description: { en: 'Every knock is answered.', zh: '只要敲门，必有回应。' },
    icon: '🍯',
    art: './art/eaves-hive.svg',
    color: '#e8b640',
    tier: 'elite',
    hp: { min: 95, max: 101 },
    moves: {
      swarm: move('Swarm', '蜂拥', damage(7, { times: 3 })),
      seethe: move('Seethe', '骚动', block(6), apply('strength', 1, 'allAllies')),
    },
    hooks: [
      {
        on: 'damageTaken',
        effects: [{ type: 'every', n: 3, per: 'battle', effects: [summon('shrine_wasp')] }],
      },
    ],
  },
  {
    id: 'shrine_wasp',
    name: { en: 'Shrine Wasp', zh: '守龛蜂' },
    description: {
      en: 'Raised on offerings of fruit, and not grateful.',
      zh: '吃供果长大，却毫无感恩之心。',
    },
    icon: '🐝',
    art: './art/shrine-wasp.svg',
    color: '#f5d94e',
    minion: true,
    hp: { min: 8, max: 10 },
    moves: {
      sting: move('Sting', '蜇刺', damage(7)),
      venom: move('Venom', '蜂毒', damage(3), apply('poison', 2)),
    },
    behaviour: [mix({ sting: 70, venom: 30 })],
  },
];
