// Moves that set up and cash in, and the bots that do or do not see it.
import { plainText, Seat, type Bot } from '@game/kernel';
import { expect, it } from 'vitest';
import {
  biggestHitBot,
  describe,
  greedyBot,
  hintsIn,
  hpAfter,
  searchBot,
  type Saga,
} from '../src/index.ts';
import { caster, cast, damage, fight, skill, status, type Body } from './stage.ts';

const perMark = { value: 'stacks', status: 'mark', times: 0.75, plus: 0.5 } as const;
const pack: Body = {
  skills: [
    skill('aim', [{ type: 'status', status: 'mark', stacks: 5 }], { cooldown: 1 }),
    skill('loose', [
      { type: 'damage', ratio: perMark },
      { type: 'removeStatus', status: 'mark' },
    ]),
    skill('jab', [damage(1.2)]),
  ],
};

it('a ratio that follows stacks is not rounded, and is worded by the stack', () => {
  const play = fight({ pack }).cast('aim').cast('loose').cast('loose');
  expect(play.hitsBy(0)).toEqual([425, 50]);
  expect(plainText(describe(play.game, play.game.content.skills.get('t:loose'), 'en'))).toBe(
    'Deal 50% damage, plus 75% per stack of mark. Remove mark.',
  );
});

it.each<[string, Bot<Saga>, string]>([
  ['biggest-hit', biggestHitBot, 't:jab'],
  ['greedy', greedyBot, 't:aim'],
  ['search', searchBot, 't:aim'],
])('%s opens with its own idea of the best move', (_name, bot, skill) => {
  expect(new Seat(fight({ pack }).game, 1).ask(bot)).toMatchObject({ skill });
});

it('search keeps its MP for the round in which the foe is open', () => {
  const open = { of: 'damageTaken', multiply: 4, when: { value: 'every', rounds: 3 } } as const;
  const { game } = fight({
    foes: ['clam'],
    pack: {
      skills: [skill('blast', [damage(8)], { cost: 100 })],
      passives: [{ id: 'yawn', name: 'yawn', modifiers: [open] }],
      enemies: [{ id: 'clam', name: 'clam', level: 1, passives: ['yawn'], stats: { hp: 9000 } }],
    },
  });
  const seat = new Seat(game, 1);
  const moves = [1, 2, 3].map(() => {
    const action = seat.ask(searchBot);
    game.apply(action);
    return action.type;
  });
  expect(moves).toEqual(['attack', 'attack', 'skill']);
});

it('an innate status is neither dispelled nor cleansed, and its description is the first hint', () => {
  const statuses = [
    status('phase', { innate: true, description: 'Wait.' }),
    status('curse', { innate: true, positive: false }),
    status('glow', { description: 'Hit.' }),
  ];
  const give = (id: string) => ({ type: 'status', status: id, target: 'target' }) as const;
  const play = cast(
    [
      ...['phase', 'curse', 'mark'].map(give),
      { type: 'dispel' },
      { type: 'cleanse', target: 'target' },
      give('glow'),
    ],
    { pack: { statuses } },
  );
  expect(play.enemy.statuses.map(({ id }) => id)).toEqual(['t:phase', 't:curse', 't:glow']);
  expect(hintsIn(play.game.content, play.view.battle!).map(({ id }) => id)).toEqual([
    't:phase',
    't:glow',
  ]);
  expect(hpAfter(play.game.preview({ type: 'attack' }), play.hero.hp)).toBe(980);
});

it('`otherAllies` leaves the owner out', () => {
  const skills = [skill('cover', [{ type: 'status', status: 'mark', target: 'otherAllies' }])];
  const play = fight({
    pack: { skills, enemies: [caster('guard', 'cover')] },
    foes: ['guard', 'dummy'],
  }).defend();
  expect(play.enemies.map(({ statuses }) => statuses.length)).toEqual([0, 1]);
});
