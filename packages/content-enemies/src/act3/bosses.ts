import { apply, block, damage, gain, type EnemyData } from '@game/battle-engine/authoring';
import { clear, cycle, cycleIf, litter, move, onceAt, used, stacksOf } from '../moves.ts';

export const bosses: readonly EnemyData[] = [
  {
    id: 'great_bell',
    name: { en: 'The Great Bell', zh: '山巅大钟' },
    description: {
      en: 'You came all this way to ring it. It rings back.',
      zh: '你千里迢迢来敲它，它也会敲你。',
    },
    icon: '🔔',
    art: './art/great-bell.svg',
    color: '#f5c84f',
    tier: 'boss',
    hp: 810,
    moves: {
      sway: move('Sway', '摇荡', damage(31)),
      rise: move('Swing High', '高悬', block(18), gain('strength', 3)),
      toll: move('Toll', '钟鸣', damage({ ...stacksOf('bell_hum'), plus: 24 }), clear('bell_hum')),
      crack: move('Crack', '开裂', litter('rubble', 2, 'draw'), gain('vulnerable', 2)),
      jangle: move('Jangle', '破音', damage(9, { times: 3 }), gain('strength', 1)),
      drop: move('The Beam Gives', '梁断', block(25), gain('bell_hum', 10)),
    },
    behaviour: [
      onceAt(25, 'drop'),
      cycleIf(used('drop'), 'toll', 'jangle'),
      onceAt(60, 'crack'),
      cycleIf(used('crack'), 'jangle', 'toll', 'rise'),
      cycle('sway', 'rise', 'toll'),
    ],
    hooks: [
      { on: 'hpLost', when: { value: 'amount', atLeast: 10 }, effects: [gain('bell_hum', 2)] },
    ],
  },
  {
    id: 'the_silence',
    name: { en: 'The Silence', zh: '大寂' },
    description: {
      en: 'It has grown here since the bell last rang, and means to stay.',
      zh: '上一声钟响之后，它便在这里生长，再也不打算走。',
    },
    icon: '🌑',
    art: './art/the-silence.svg',
    color: '#a3a0d6',
    tier: 'boss',
    hp: 775,
    moves: {
      hush: move('Hush', '噤声', damage(30), apply('hushed', 2)),
      press: move('Press In', '迫近', damage(15, { times: 3 })),
      erase: move('Unsay', '抹去', damage(34), {
        type: 'chooseCards',
        from: 'discard',
        pick: 'chance',
        effects: [{ type: 'moveCard', to: 'exhaust' }],
      }),
      deepen: move('Deepen', '转深', block(20), gain('strength', 3)),
      still: move(
        'All Goes Still',
        '万籁俱寂',
        apply('short_of_breath', 2),
        litter('frostbite', 2),
        gain('strength', 2),
      ),
      smother: move('Smother', '湮没', damage(41), gain('strength', 2)),
    },
    behaviour: [
      onceAt(45, 'still'),
      cycleIf(used('still'), 'smother', 'hush', 'press'),
      cycle('hush', 'press', 'erase', 'deepen'),
    ],
    hooks: [
      {
        on: 'hpLost',
        when: { value: 'amount', atLeast: 25 },
        effects: [{ type: 'once', per: 'turn', effects: [gain('weak', 1)] }],
      },
    ],
  },
];
