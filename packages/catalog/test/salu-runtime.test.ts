import { expect, test } from 'vitest';
import { loadSalu } from '../src/cards/index.ts';

const { engines } = loadSalu();
const hasRuntime = (game: { serialize(): unknown }) =>
  JSON.stringify(game.serialize()).includes('"runtime"');

// A runtime halves a battle's speed.
test('of the stock content, only the Fireworker brings a runtime', () => {
  const runs = ['ironclad', 'herbalist', 'fireworker'].map((character) =>
    engines.run.start(1, { character }),
  );
  const fight = engines.battle.start(1, {
    deck: ['strike', 'defend', 'bash'],
    enemies: [{ id: 'jaw_worm' }],
  });
  expect([...runs, fight].map(hasRuntime)).toEqual([false, false, true, false]);
});
