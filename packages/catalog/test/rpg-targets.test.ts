/** @module-tag slow */
import { Lab, moduleLoader, ownTargets } from '@game/lab';
import type { Finding } from '@game/sim';
import { expect, it } from 'vitest';
import { loadChaosSaga } from '../src/rpg/index.ts';

const game = loadChaosSaga();
const written = (await ownTargets(game))!.targets;

async function judge(name: string, rules: string, budget: number): Promise<Finding> {
  const picked = written.filter((each) => each.name === name).map((each) => ({ ...each, budget }));
  const targets = { targets: picked, parameters: [] };
  const lab = new Lab(moduleLoader({ rpg: game }));
  const request = { game: 'rpg', targets, options: { rules }, seed: 'test' };
  const [finding] = (await lab.check(request)).targets;
  expect(finding!.faults).toBe(0);
  return finding!;
}

it('holds every realm to the targets for fights and for pace', () => {
  const names = written.map(({ name }) => name);
  for (const { id } of game.engines.run.start(1, {}).balance.realms)
    for (const what of [
      'expedition, wins',
      'boss, wins',
      'boss, rounds',
      'boss, search over the biggest hit',
      'minutes a level',
    ])
      expect(names).toContain(`${id} ${what}`);
});

it("classic's boss cannot be beaten, and tuned's is, two times in three", async () => {
  const classic = await judge('ocean boss, wins', 'classic', 40);
  expect(classic).toMatchObject({ verdict: 'fail', estimate: 0 });
  expect((await judge('ocean boss, wins', 'tuned', 8000)).verdict).toBe('pass');
});

it("classic's late fights drag on, and tuned's do not", async () => {
  const classic = await judge('galaxy lone enemy, rounds', 'classic', 10);
  expect([classic.verdict, classic.estimate! > 20]).toEqual(['fail', true]);
  expect((await judge('galaxy lone enemy, rounds', 'tuned', 4000)).verdict).toBe('pass');
});

// Whole campaigns under classic take minutes, so they wait for the release checks.
const releaseCheck = it.runIf(process.env.npm_lifecycle_event === 'test:release');

releaseCheck(
  "classic's levels take too many battles, and tuned's do not",
  { timeout: 600_000 },
  async () => {
    const classic = await judge('land battles a level', 'classic', 6);
    expect(classic.verdict).toBe('fail');
    expect(classic.estimate).toBeGreaterThan(classic.max!);
    expect((await judge('land battles a level', 'tuned', 4)).verdict).toBe('pass');
  },
);
