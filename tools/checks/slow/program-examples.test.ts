import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { built } from '../../../apps/cli/e2e/built.ts';

test.each([
  ['python', 'python3 dice.py', 'Going first is no advantage', 'headStart'],
  ['godot', 'godot3-server --quit -s lab.gd', 'The witch wins about half', 'witchHp'],
])('the %s example has one imbalance, which tuning mends', async (name, command, target, mend) => {
  const game = built();
  cpSync(new URL(`../../../apps/examples/${name}`, import.meta.url), game.cwd, { recursive: true });
  async function run(line: string) {
    const { code, out, err } = await game(line, '--command', command);
    expect(out, err).not.toBe('');
    return { code, ...JSON.parse(out) };
  }

  const { code, targets } = await run('check targets.yaml');
  const unmet = targets.filter(({ verdict }: { verdict: string }) => verdict !== 'pass');
  expect([code, unmet]).toMatchObject([1, [{ name: target, verdict: 'fail', faults: 0 }]]);

  expect(await run('tune targets.yaml --out tuned')).toMatchObject({
    code: 0,
    outcome: 'met',
    changes: [{ name: mend }],
  });
  expect(await run('check targets.yaml --options tuned/options.json')).toMatchObject({ code: 0 });
  expect(await run('sim --workers 3')).toEqual(await run('sim --workers 1'));
});
