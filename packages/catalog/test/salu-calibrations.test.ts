/** @module-tag slow */
import { cardsModule, greedyBot } from '@game/battle-engine';
import { cardsPack } from '@game/content-cards';
import { enemiesPack } from '@game/content-enemies';
import { simulate } from '@game/sim';
import { expect, test } from 'vitest';

// The game is loaded without the catalog, which would hand the bots the file.
test('the stored calibrations are what the bots measure; `npm run calibrate` writes them', async () => {
  const { engines, batch } = cardsModule.load([], [cardsPack, enemiesPack]);
  const setup = { engine: engines.run, options: {}, rotation: batch!.rotation, bot: greedyBot };
  simulate({ ...setup, runs: 200, seed: 1 });
  const lines = JSON.stringify(greedyBot.calibrations!.entries()).replaceAll(/([{,])"/g, '$1\n"');
  await expect(`${lines}\n`).toMatchFileSnapshot('../src/cards/calibrations.json');
}, 600_000);
