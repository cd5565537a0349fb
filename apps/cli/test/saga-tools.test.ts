import { expect, test } from 'vitest';
import { workspace } from './game.ts';
import { FIRST_AREA } from './saga.ts';

const FIGHT = {
  game: 'rpg',
  rules: 'classic',
  hero: { level: 3 },
  fights: [[FIRST_AREA.enemies[0]!.id]],
};

test('a skirmish is run as a scenario', async () => {
  const scenario = (rounds: number) => ({
    ...FIGHT,
    actions: [{ type: 'defend' }],
    expect: { rounds },
  });
  const run = await workspace({ 'a.json': [scenario(1), scenario(2)] }).game([
    'scenario',
    'a.json',
  ]);
  expect(run).toMatchObject({ code: 1, out: expect.stringContaining('rounds is 1, expected 2') });
  expect(run.out).toContain('1 passed, 1 failed');
});

test('a skirmish is simulated, with --difficulty laid over it', async () => {
  const { game } = workspace({ 'a.json': FIGHT });
  const sim = async (difficulty: string) =>
    (await game(['sim', 'a.json', '--runs', '20', '--json', '--difficulty', difficulty])).json();
  const [easy, hard] = [await sim('easy'), await sim('nightmare')];
  expect(easy).toMatchObject({ game: 'rpg', mode: 'skirmish', runs: 20 });
  expect(hard.metrics.rounds.mean).toBeGreaterThan(easy.metrics.rounds.mean);
});

test(
  'whole runs end even for a bot that gets nowhere, and there are few by default',
  { tags: 'slow' },
  async () => {
    const run = await workspace().game([
      'sim',
      'rpg',
      '--bot',
      'random',
      '--rules',
      'classic',
      '--json',
    ]);
    expect(run.json()).toMatchObject({ mode: 'run', runs: 20, wins: 0, faults: { count: 0 } });
  },
);

test('Ctrl-C stops a batch of campaigns without waiting for its block', async () => {
  const running = workspace().start(['sim', 'rpg', '--runs', '50', '--json']);
  const pressing = setInterval(running.interrupt, 10);
  await running.exit.finally(() => clearInterval(pressing));
  expect(JSON.parse(running.printed.out)).toMatchObject({ partial: true });
});
