import { cardsModule, type RunView } from '@game/battle-engine';
import { Session } from '@game/kernel';
import { expect, test } from 'vitest';
import { cutscenesOf } from '../src/driver/cutscenes.ts';
import { keyFights } from '../src/driver/fights.ts';

/** A rat, and then a king behind his guard. The hero's one card takes `blow` HP from every enemy. */
function scenesOfRun(blow: number): string[] {
  const moves = { bite: { effects: [{ type: 'damage', amount: 50 }] } };
  const effects = [{ type: 'loseHp', amount: blow, target: 'allOpponents' }];
  const pack = {
    format: 2,
    id: 'keep',
    version: '1.0.0',
    game: 'cards',
    cards: [{ id: 'blow', name: 'Blow', type: 'attack', cost: 1, effects }],
    characters: [{ id: 'hero', name: 'Hero', deck: ['blow', 'blow', 'blow'] }],
    enemies: [
      { id: 'rat', name: 'Rat', hp: 1, moves },
      { id: 'king', name: 'King', hp: 99, tier: 'boss', moves },
    ],
    acts: [{ id: 'hall', name: 'Hall', rows: 3 }],
    encounters: [
      { id: 'door', act: 'hall', pool: 'weak', enemies: ['rat'] },
      { id: 'throne', act: 'hall', pool: 'boss', enemies: ['rat', 'king'] },
    ],
  };
  const { engines, content } = cardsModule.load([pack]);
  const session = Session.start(engines.run, 1, {});
  const scenes: string[] = [];
  while (session.outcome() === 'ongoing') {
    const actions = session.actions();
    const played = session.apply(actions.find(({ type }) => type === 'play') ?? actions.at(-1)!);
    if (!played.ok) throw new Error(played.message);
    for (const scene of cutscenesOf(played.events, session.view(), content))
      scenes.push(Object.values(scene).join(' '));
  }
  return scenes;
}

test('only a boss enters and falls, and the last fall leads to the finale', () => {
  expect(scenesOfRun(99)).toEqual(['entrance keep:king', 'fall keep:king', 'finale']);
});

test('a boss that wins does not fall', () => {
  expect(scenesOfRun(1)).toEqual(['entrance keep:king']);
});

test("a run's key fights are its bosses, its closest call and its loss", () => {
  const fights = (
    [
      ['normal', 80, 60],
      ['elite', 60, 20],
      ['boss', 20, 5],
      ['normal', 5, 5],
      ['normal', 5, 0],
    ] as const
  ).map(([tier, hpBefore, hpAfter], floor): RunView['battles'][number] => {
    return { floor, tier, hpBefore, hpAfter, won: hpAfter > 0, enemies: [], turns: 1 };
  });
  expect(keyFights(fights).map(({ floor }) => floor)).toEqual([1, 2, 4]);
});
