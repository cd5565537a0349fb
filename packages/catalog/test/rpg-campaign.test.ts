import { Seat } from '@game/kernel';
import { greedyBot } from '@game/rpg-engine';
import { expect, it } from 'vitest';
import { loadChaosSaga } from '../src/rpg/index.ts';

const { engines } = loadChaosSaga();

it('greedy goes from level 1 to 100 by listed actions, in fights that stay short', () => {
  const realms: number[][] = [[]];
  const game = engines.run.start(1, { patience: 3000 }, (event) => {
    if (event.type === 'brokeThrough') realms.push([]);
    if (event.type === 'battleEnded') realms.at(-1)!.push(event.rounds);
  });
  const seat = new Seat(game, 1);
  const unlisted = [];
  while (game.outcome() === 'ongoing') {
    const action = seat.ask(greedyBot);
    const text = JSON.stringify(action);
    if (!seat.actions.some((listed) => listed === action || JSON.stringify(listed) === text))
      unlisted.push(action);
    if (!game.apply(action).ok) break;
  }
  expect(unlisted).toEqual([]);
  expect([game.outcome(), game.metrics().level, realms.length]).toEqual(['victory', 100, 10]);
  for (const rounds of realms) {
    expect(rounds.reduce((sum, each) => sum + each) / rounds.length).toBeLessThan(10);
    expect(Math.max(...rounds)).toBeLessThan(50);
  }
});
