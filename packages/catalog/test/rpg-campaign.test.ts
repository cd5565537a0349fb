/** @module-tag slow */
import { Seat } from '@game/kernel';
import { autoBattle, greedyBot } from '@game/rpg-engine';
import { expect, it } from 'vitest';
import { loadChaosSaga } from '../src/rpg/index.ts';

const { engines, content } = loadChaosSaga();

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

it('a player who only follows the leads finishes the quests of the Ocean, and keeps the peach', () => {
  const hero = { level: 20, items: { 'healing-potion': 3 } };
  const game = engines.run.start(1, { hero });
  const seat = new Seat(game, 1);
  const isDone = () => game.view().world?.questsDone.includes('rpg:let-the-queen-rest');
  for (let left = 2000; left > 0 && !isDone(); left--) {
    const { world, choice } = game.view();
    const option = choice?.options.findIndex(({ cost }) => cost === 0);
    const lead = world?.leads.find(({ quest }) => quest && content.quests.get(quest).level <= 10);
    game.apply(
      option === undefined ? (lead?.action ?? seat.ask(autoBattle)) : { type: 'choose', option },
    );
  }
  expect([isDone(), game.view().hero.items['rpg:land-pill']]).toEqual([true, 1]);
  expect(game.view().world!.waiting.map(({ id }) => id)).toContain('rpg:immortal-peach');
});
