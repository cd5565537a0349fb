import { createBalance } from '@game/balance';
import { expect, it } from 'vitest';
import released from '../releases/0.1.0/rpg/rules.json' with { type: 'json' };
import { loadChaosSaga } from '@game/catalog/rpg';

const { run } = loadChaosSaga().engines;

it.each([1, 2])('under rules version %d, "tuned" has the numbers that were released', (version) => {
  const rulesOf = (rules: 'tuned' | { extends: 'tuned'; skillCost: number }) =>
    run.earlier!(version)!.start(1, { rules }).balance.rules;
  const { rules } = createBalance(released as never);
  expect(rulesOf('tuned')).toEqual(rules);
  expect(rulesOf({ extends: 'tuned', skillCost: 2 })).toEqual({ ...rules, skillCost: 2 });
  expect(run.start(1, {}).balance.rules).not.toEqual(rules);
});
