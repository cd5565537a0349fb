import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { workspace } from '../../../apps/cli/test/game.ts';

test('the two-seat example’s targets find its imbalances, and tuning mends them', async () => {
  const cwd = fileURLToPath(new URL('../../../apps/examples/duel', import.meta.url));
  const run = (job: string) =>
    workspace().game([job, 'targets.yaml', '--game', './duel.js', '--json'], '', { cwd });
  const checked = await run('check');
  expect(checked.code).toBe(1);
  expect(checked.json().targets.map(({ verdict }: { verdict: string }) => verdict)).toEqual([
    'fail',
    'pass',
    'fail',
    'pass',
  ]);
  expect((await run('tune')).json()).toMatchObject({
    outcome: 'met',
    changes: [{ name: 'headStart' }, { name: 'giant' }],
  });
});
