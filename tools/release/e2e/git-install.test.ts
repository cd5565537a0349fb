import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { expectPage, visit } from '../harness/browser.ts';
import { newProject, repository } from '../harness/projects.ts';
import { Shell } from '../harness/shell.ts';

// With the user's own registry and cache: this route needs none of our packages published.
const project = new Shell(newProject().folder);

const BOT = `
import { isMainThread } from 'node:worker_threads';
export default ({ actions }) => {
  if (isMainThread && process.env.THREADS_ONLY) throw new Error('This is the main thread.');
  return actions[0];
};
`;

beforeAll(() =>
  project.npm('install', '--prefer-offline', `git+${pathToFileURL(repository.folder)}`),
);

test('a game installed from the git URL serves the web app', async () => {
  const site = await project.serve(project.bin('game'), ['web', '--port', '0']);
  const page = await visit(site, '#/cards?seed=1');
  await page.getByRole('button', { name: /^Ironclad / }).click();
  await expectPage(page.getByRole('button', { name: 'End turn', exact: true })).toBeVisible();
});

test('it simulates in worker threads, with the result of one thread', async () => {
  writeFileSync(project.path('bot.mjs'), BOT);
  const sim = ['sim', 'cards', '--bot', './bot.mjs', '--runs', '20', '--json', '--workers'];
  const alone = JSON.parse(await project.game(...sim, '1'));
  const threaded = JSON.parse(await project.with({ THREADS_ONLY: '1' }).game(...sim, '2'));
  expect(threaded).toMatchObject({ runs: 20, faults: { count: 0 }, digest: alone.digest });
});
