import { expect, it } from 'vitest';
import type { Effect } from '../src/authoring/index.ts';
import { enemy, fight, on, passive, run, skill, status } from './stage.ts';

const jab: Effect[] = [{ type: 'damage', ratio: 1 }];
const twice = (effect: Effect): Effect => ({ type: 'repeat', times: 2, effects: [effect] });

it.each<[Effect, number]>([
  [{ type: 'once', per: 'turn', effects: jab }, 3],
  [{ type: 'once', per: 'battle', effects: jab }, 1],
  [{ type: 'every', n: 3, per: 'turn', effects: jab }, 0],
  [{ type: 'every', n: 3, per: 'battle', effects: jab }, 2],
])('a round is the span `turn`: twice in each of three, %j hits %i times', (effect, hits) => {
  const play = fight({ pack: { skills: [skill('it', [twice(effect)])] } });
  expect(play.cast('it').cast('it').cast('it').hitsBy(0)).toHaveLength(hits);
});

it.each([
  ['battle', 3],
  ['run', 1],
] as const)("the hero's count for a %s comes %i times in three battles", (per, times) => {
  const effects: Effect[] = [{ type: 'once', per, effects: [{ type: 'status', status: 'mark' }] }];
  const passives = [passive('it', on('battleStart', ...effects))];
  const play = run({ pack: { passives }, hero: { talents: ['it'] } });
  expect(play.go('reef').win(3).told('statusChanged')).toHaveLength(times);
});

it('each fighter counts for itself, and so does each effect', () => {
  const once: Effect = { type: 'once', effects: jab };
  const pack = {
    passives: [passive('eager', on('roundStart', once, once))],
    enemies: [enemy('dummy', { passives: ['eager'] })],
  };
  const play = fight({ pack, foes: ['dummy', 'dummy'] }).defend();
  expect([play.hitsBy(1).length, play.hitsBy(2).length]).toEqual([2 + 1, 2 + 1]);
});

it("a status's count ends with it", () => {
  const pack = {
    statuses: [status('primed', { hooks: [on('roundEnd', { type: 'once', effects: jab })] })],
    skills: [skill('prime', [{ type: 'status', status: 'primed', rounds: 1 }])],
  };
  expect(fight({ pack }).cast('prime').defend().cast('prime').defend().hitsBy(0)).toHaveLength(2);
});
