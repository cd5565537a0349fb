/** @module-tag slow */
import { randomBot } from '@game/battle-engine';
import { loadSalu } from '@game/catalog/cards';
import { simulate } from '@game/sim';
import { expect, test } from 'vitest';
import { playOnBoardgameIo } from './boardgame-io.ts';
import { REFERENCE_FIGHT } from './fights.ts';

test('the baseline plays the same fight as the engine', () => {
  const runs = 1000;
  const theirs = Array.from({ length: runs }, playOnBoardgameIo);
  const { metrics } = simulate({
    engine: loadSalu().engines.battle,
    options: REFERENCE_FIGHT,
    bot: randomBot,
    runs: 20_000,
    seed: 1,
  });
  for (const name of ['actions', 'turns', 'finalHp'] as const) {
    const mean = theirs.reduce((sum, fight) => sum + fight[name], 0) / runs;
    expect(Math.abs(mean - metrics[name]!.mean), name).toBeLessThan(
      (4 * metrics[name]!.sd) / Math.sqrt(runs),
    );
  }
});
