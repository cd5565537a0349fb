import { apply, block, damage, gain, type EnemyData } from '@game/battle-engine/authoring';
import {
  clear,
  cycle,
  cycleIf,
  mix,
  move,
  onceAt,
  summon,
  used,
  stacksOf,
  when,
} from '../moves.ts';

export const bosses: readonly EnemyData[] = [
  {
    id: 'hollow_abbot',
    name: { en: 'The Hollow Abbot', zh: '空心方丈' },
    description: {
      en: 'Two masks and a robe. Strike while it is changing faces.',
      zh: '两张面具，一袭袈裟。趁它换脸时下手。',
    },
    icon: '🎭',
    art: './art/hollow-abbot.svg',
    color: '#f0a35e',
    tier: 'boss',
    hp: 580,
    statuses: { serene_mask: 1 },
    moves: {
      sermon: move('Sermon', '说法', damage(22), apply('frail', 1)),
      doff: move('Doff the Mask', '摘面', damage(17), clear('serene_mask'), gain('bare_face', 1)),
      don: move('Don the Wrathful Mask', '戴上怒面', clear('bare_face'), gain('strength', 4)),
      wrath: move('Wrath', '金刚怒目', damage(11, { times: 3 }), gain('serene_mask', 1)),
      shatter: move(
        'The Masks Break',
        '面碎',
        clear('serene_mask'),
        when({ ...stacksOf('bare_face'), equals: 0 }, gain('bare_face', 1)),
        block(20),
      ),
      howl: move('Empty Howl', '空啸', damage(32), gain('strength', 3)),
    },
    behaviour: [
      onceAt(30, 'shatter'),
      cycleIf(used('shatter'), 'howl'),
      cycle('sermon', 'doff', 'don', 'wrath'),
    ],
  },
  {
    id: 'ink_dragon',
    name: { en: 'The Unfinished Dragon', zh: '未点睛的龙' },
    description: {
      en: 'The painter left out the eyes on purpose. His brushes disagree.',
      zh: '画师故意没有点睛，他的笔却不答应。',
    },
    icon: '🐉',
    art: './art/ink-dragon.svg',
    color: '#7fa6d9',
    tier: 'boss',
    hp: 440,
    statuses: { brushstrokes: 1 },
    moves: {
      claw: move('Sketched Claw', '探爪', damage(27)),
      coil: move('Coil', '盘身', damage(21), block(10)),
      call: move('Call a Brush', '唤笔', damage(19), summon('restless_brush')),
      wake: move('Dot the Eyes', '点睛', clear('brushstrokes'), gain('strength', 4)),
      storm: move('Ink Storm', '墨雨', damage(10, { times: 3 })),
      soar: move('Burst the Wall', '破壁', damage(40), gain('strength', 1)),
    },
    behaviour: [
      cycleIf(used('wake'), 'soar', 'storm'),
      cycleIf({ ...stacksOf('brushstrokes'), atLeast: 12 }, 'wake'),
      cycle('claw', 'coil', 'call'),
    ],
    // Each living enemy is one stroke a turn: the dragon's own, and one for each brush.
    hooks: [
      {
        on: 'turnStart',
        when: stacksOf('brushstrokes'),
        effects: [gain('brushstrokes', { value: 'enemies' })],
      },
    ],
  },
  {
    id: 'restless_brush',
    name: { en: 'Restless Brush', zh: '走笔' },
    description: {
      en: 'Each turn that it lives is one more stroke of the dragon.',
      zh: '它多留一回合，龙身就多添一笔。',
    },
    icon: '🖌️',
    art: './art/restless-brush.svg',
    color: '#d8c7a3',
    minion: true,
    hp: { min: 23, max: 29 },
    moves: {
      flick: move('Flick', '甩墨', damage(5)),
      outline: move('Outline', '勾勒', block(4)),
    },
    behaviour: [mix({ flick: 60, outline: 40 })],
  },
];
