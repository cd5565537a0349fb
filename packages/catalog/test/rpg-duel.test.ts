/** @module-tag slow */
import { plainBot } from '@game/rpg-engine';
import { simulateAsync } from '@game/sim';
import { expect, it } from 'vitest';
import { loadChaosSaga } from '../src/rpg/index.ts';

const BATCHES = 400;

/** It has no skills, and in the Ocean only water is favoured, so both sides trade plain attacks. */
const duelist = { id: 'duelist', name: 'Duelist', level: 1 };
const pack = {
  format: 2,
  id: 'duel',
  version: '1.0.0',
  game: 'rpg',
  requires: { rpg: '*' },
  enemies: [duelist],
};
const rules = { extends: 'classic', enemy: { hp: 0.45, attack: 2.6, critRate: 0.2 } } as const;
const setup = {
  engine: loadChaosSaga([pack]).engines.skirmish,
  options: { rules, hero: { skills: [] }, fights: [['duelist']] },
  bot: plainBot,
};

it("the lab's 95% intervals cover a duel's exact odds about 95 times in 100", async () => {
  const game = setup.engine.start(1, setup.options);
  const { hero, battle } = game.view();
  const { critRate, critDamage } = game.balance.rules.enemy;
  const odds = game.balance.duelOdds(
    { ...hero, realm: 'ocean' },
    { ...battle!.enemies[0]!, realm: 'ocean', critRate, critDamage },
  );
  expect(odds.winChance).toBeGreaterThan(0.2);
  expect(odds.winChance).toBeLessThan(0.8);

  const covered = { winChance: 0, meanRounds: 0 };
  for (let seed = 0; seed < BATCHES; seed++) {
    const { ci95, metrics } = await simulateAsync({ ...setup, runs: 40, seed });
    const intervals = { winChance: ci95, meanRounds: metrics.rounds!.ci95 };
    for (const name of ['winChance', 'meanRounds'] as const) {
      const [low, high] = intervals[name]!;
      if (low <= odds[name] && odds[name] <= high) covered[name]++;
    }
  }
  // Three standard errors to either side of 95%.
  for (const count of Object.values(covered)) {
    expect(count / BATCHES).toBeGreaterThan(0.917);
    expect(count / BATCHES).toBeLessThan(0.983);
  }
});
