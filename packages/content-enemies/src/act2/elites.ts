import { apply, block, damage, gain, type EnemyData } from '@game/battle-engine/authoring';
import { ALONE, cycleIf, mix, move, setMove } from '../moves.ts';

export const elites: readonly EnemyData[] = [
  {
    id: 'gate_lion',
    name: { en: 'Gate Lion', zh: '守门石狮' },
    description: {
      en: 'In four hundred years the two have never been apart.',
      zh: '四百年来，这一对从没分开过。',
    },
    icon: '🦁',
    art: './art/gate-lion.svg',
    color: '#b9c2b0',
    tier: 'elite',
    hp: { min: 108, max: 115 },
    moves: {
      maul: move('Maul', '扑咬', damage(17)),
      guard: move('Stand Guard', '镇门', damage(10), block(7), gain('strength', 1)),
      mourn: move('Mourn', '哀吼', apply('frail', 2)),
      rampage: move('Rampage', '狂扑', damage(10, { times: 2 }), gain('strength', 1)),
    },
    behaviour: [cycleIf(ALONE, 'rampage'), mix({ maul: 60, guard: 40 })],
    hooks: [{ on: 'allyDied', effects: [gain('strength', 4), setMove('mourn')] }],
  },
  {
    id: 'calligrapher',
    name: { en: 'The Calligrapher', zh: '戒律书吏' },
    description: {
      en: 'Whatever it writes becomes a rule of the house, until the ink dries.',
      zh: '它写下什么，什么就是寺规，直到墨迹干透。',
    },
    icon: '✍️',
    art: './art/calligrapher.svg',
    color: '#9fb0f0',
    tier: 'elite',
    hp: { min: 228, max: 240 },
    moves: {
      peace: move('Forbid Arms', '书“止戈”', damage(22), apply('blade_edict', 3)),
      candour: move('Forbid Guile', '书“绝巧”', damage(29), apply('craft_edict', 3)),
      seal: move('Set the Seal', '落印', damage(17), gain('strength', 3)),
    },
  },
  {
    id: 'bronze_arhat',
    name: { en: 'Bronze Arhat', zh: '铜罗汉' },
    description: {
      en: 'It puts on bronze as others put on merit, and throws all of it at once.',
      zh: '别人积德，它积铜，攒够了便一掌推出。',
    },
    icon: '🧘',
    art: './art/bronze-arhat.svg',
    color: '#d19552',
    tier: 'elite',
    hp: { min: 234, max: 246 },
    modifiers: [{ of: 'blockKept', add: 40 }],
    moves: {
      cast: move('Cast', '铸身', damage(26), block(12)),
      temper: move('Temper', '淬火', block(14), gain('strength', 3)),
      palm: move('Bronze Palm', '铜掌', damage({ value: 'block', plus: 22 }), {
        type: 'loseBlock',
        target: 'self',
      }),
    },
  },
];
