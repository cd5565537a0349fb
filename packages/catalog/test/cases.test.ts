import { randomBot } from '@game/battle-engine';
import { simulate } from '@game/sim';
import { describe, expect, it } from 'vitest';
import { GAMES } from '../src/index.ts';
import { loadSalu } from '../src/cards/index.ts';
import { caseFile, stock } from './helpers.ts';

describe('the acceptance cases', () => {
  const file = caseFile('cards.json');
  const cases = loadSalu([caseFile('packs/frost.json')]).scenarios(file);

  it('each expect something', () => {
    expect(file.data).toEqual(
      Array(cases.length).fill(expect.objectContaining({ expect: expect.anything() })),
    );
  });

  it.each(cases)('$name', (scenario) => {
    expect(scenario.run().failures).toEqual([]);
  });
});

describe('the reference fight', () => {
  it('has the means that three other implementations agree on', { tags: 'slow' }, () => {
    const [{ engine, options }] = stock.scenarios(caseFile('reference-fight.json')) as [
      ReturnType<typeof stock.scenarios>[0],
    ];
    const { metrics, faults } = simulate({
      engine,
      options,
      bot: stock.bots.random!,
      runs: 40_000,
      seed: 1,
    });
    expect(faults.count).toBe(0);
    expect(Math.abs(metrics.finalHp!.mean - 67.81)).toBeLessThanOrEqual(0.25);
    expect(Math.abs(metrics.actions!.mean - 14.38)).toBeLessThanOrEqual(0.1);
    expect(Math.abs(metrics.turns!.mean - 4.278)).toBeLessThanOrEqual(0.03);
  });
});

describe('the catalog', () => {
  it('loads the card game with its bots, and added packs on top', async () => {
    const game = await GAMES.cards.load([caseFile('packs/frost.json')]);
    expect(game.packs.map(({ id, stock }) => [id, stock])).toEqual([
      ['cards', true],
      ['enemies', true],
      ['frost', false],
    ]);
    expect(game.content.counts('frost')).toMatchObject({
      cards: 5,
      statuses: 5,
      relics: 1,
      enemies: 0,
    });
    expect(game.bots.random).toBe(randomBot);
  });

  it("keeps one game's packs out of another in the same process", () => {
    loadSalu([caseFile('packs/frost.json')]);
    expect(loadSalu().content.cards.find('frost:ice_lance')).toBeUndefined();
  });
});
