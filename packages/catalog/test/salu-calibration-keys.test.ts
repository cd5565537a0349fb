import { greedyBot } from '@game/battle-engine';
import { simulate } from '@game/sim';
import { expect, test } from 'vitest';
import { loadSalu } from '../src/cards/index.ts';

test('the stored calibrations are for these packs; `npm run calibrate` writes them', () => {
  const { engines, batch } = loadSalu();
  const setup = { engine: engines.run, options: {}, rotation: batch!.rotation, bot: greedyBot };
  simulate({ ...setup, runs: 4, seed: 1 });
  expect(greedyBot.calibrations!.entries()).toEqual({});
});
