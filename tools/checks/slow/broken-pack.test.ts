import { expect, test } from 'vitest';
import { workspace } from '../../../apps/cli/test/game.ts';
import { samplesOf } from '../test/doc-samples.ts';

test('the worked case goes from a broken pack to a passing one', { timeout: 900_000 }, async () => {
  const [broken = '', targets] = samplesOf('docs/broken-pack.md', 'yaml');
  const { game, write } = workspace({ 'storm.yaml': broken, 'targets.yaml': targets });
  const checked = async () => (await game(['pack', 'check', 'storm.yaml', '--json'])).json();
  const outsized = ({ worth }: { worth: { id: string; outsized: boolean }[] }) =>
    worth.filter((each) => each.outsized).map(({ id }) => id);
  expect(await checked()).toMatchObject({ ok: false, combos: [{ pieces: ['storm:spark'] }] });

  const finite = broken.replace('cost: 0\n', 'cost: 0\n    exhaust: true\n');
  write('storm.yaml', finite);
  expect(outsized(await checked())).toEqual(['storm:thunderhead']);

  const tuned = (
    await game(['tune', 'targets.yaml', '--pack', 'storm.yaml', '--only', 'thunderhead', '--json'])
  ).json();
  expect(tuned.outcome).toBe('met');
  write('storm.yaml', finite.replace('amount: 24', `amount: ${tuned.changes[0].to}`));
  const mended = await checked();
  expect([mended.ok, outsized(mended)]).toEqual([true, []]);
});
