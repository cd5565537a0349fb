import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { Queue } from 'bullmq';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { caseFile, HEAD, workspace } from '../test/game.ts';
import { COMMAND, HANG, leftBehind, program } from '../test/program.ts';
import { built, MODULES, STUCK_BOT, untilStuck } from './built.ts';

const QUEUE = 'triptych-lab-2';

/** Listens on loopback, and says nothing. */
async function silentServer() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, port: (server.address() as AddressInfo).port };
}

async function freePort() {
  const { server, port } = await silentServer();
  await once(server.close(), 'close');
  return port;
}

async function startRedis(...more: string[]) {
  const port = await freePort();
  const flags = ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', ...more];
  const server = spawn('redis-server', flags, { cwd: workspace({}).cwd });
  onTestFinished(() => void server.kill('SIGKILL'));
  await once(server, 'spawn');
  for await (const line of createInterface({ input: server.stdout }))
    if (line.includes('Ready to accept')) return { server, url: `redis://127.0.0.1:${port}` };
  throw new Error('redis-server did not start');
}

function clientOf(url: string) {
  const redis = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => null });
  redis.on('error', () => undefined);
  onTestFinished(() => redis.disconnect());
  return redis;
}

/** Plays as `random` does. In a doomed worker it kills the process, well into its jobs. */
const BOT = `
let asked = 0;
export default ({ actions, random }) => {
  if (process.env.DOOMED && ++asked === 2000) process.kill(process.pid, 'SIGKILL');
  return actions[random.between(0, actions.length - 1)];
};`;
const FIGHT = caseFile('reference-fight.json');
const WEAKER = { ...HEAD, patches: [{ target: 'strike', set: { 'effects.0.amount': 5 } }] };

test('two workers, one killed in mid-batch, give the report of one thread and of four', async () => {
  const { url } = await startRedis();
  const game = built({ 'bot.mjs': BOT });
  const sim = (where: string) => game(`sim --bot ./bot.mjs --runs 20000 ${where}`, FIGHT);
  const [doomed] = await Promise.all([game.worker(url, { DOOMED: '1' }), game.worker(url)]);

  const remote = await sim(`--redis ${url}`);
  expect(doomed.signalCode).toBe('SIGKILL');
  expect(JSON.parse(remote.out)).toMatchObject({ runs: 20_000, partial: false });
  expect(await sim('--workers 1')).toEqual(remote);
  expect(await sim('--workers 4')).toEqual(remote);
  expect(await clientOf(url).keys('*receipts*')).toEqual([]);
});

test('data packs and tables travel, and a batch waits for its first worker', async () => {
  const { url } = await startRedis();
  const game = built({ 'weaker.json': WEAKER });
  const line = 'sim cards --bot random --runs 40 --pack weaker.json';
  const remote = game(`${line} --redis ${url}`);
  const redis = clientOf(url);
  await expect.poll(() => redis.llen(`bull:${QUEUE}:wait`), { timeout: 60_000 }).toBeGreaterThan(0);
  const worker = await built().worker(url);

  expect(await remote).toEqual({ ...(await game(line)), err: expect.stringContaining('Waiting') });
  worker.kill('SIGINT');
  expect(await once(worker, 'exit')).toEqual([0, null]);
});

test('a worker whose copy of a code pack differs refuses the job', async () => {
  const { url } = await startRedis();
  const pack = (version: string) => ({
    'mod.mjs': `export default () => (${JSON.stringify({ ...WEAKER, version })});`,
  });
  await built(pack('2.0.0')).worker(url);
  const { code, err } = await built(pack('1.0.0'))(`sim --pack mod.mjs --redis ${url}`, FIGHT);
  expect(code).toBe(2);
  expect(err).toMatch(/the worker on .*refused the job: it has pack \S+ 2\.0\.0 .* 1\.0\.0/);
});

test('a worker imports a game from its own folder, and plays it with the packs that travel', async () => {
  const { url } = await startRedis();
  await built(MODULES).worker(url);
  const game = built({ ...MODULES, 'weaker.json': WEAKER });
  const line = 'compare --with-pack weaker.json --runs 20';
  const remote = await game(`${line} --game ./entry.mjs --redis ${url}`, FIGHT);
  expect(remote).toEqual(await game(line, FIGHT));
  expect(remote.code).toBe(0);
});

const PICKING = {
  'bot.mjs': `import pick from './lib/pick.mjs'; export default ({ actions }) => pick(actions);`,
  'lib/pick.mjs': 'export default (actions) => actions[0];',
};
const PICK_LAST = 'export default (actions) => actions.at(-1);';
const OWN_BOT = 'sim --bot ./bot.mjs --runs 20';

test('a worker plays a bot as it is after each edit, in what it imports too', async () => {
  const { url } = await startRedis();
  const game = built(PICKING);
  await game.worker(url);
  const before = await game(`${OWN_BOT} --redis ${url}`, FIGHT);
  game.write('lib/pick.mjs', PICK_LAST);
  const after = await game(`${OWN_BOT} --redis ${url}`, FIGHT);
  expect(after).toEqual(await game(`${OWN_BOT} --workers 1`, FIGHT));
  expect(after.out).not.toEqual(before.out);
});

test('a worker whose copy of what a bot imports differs refuses the job', async () => {
  const { url } = await startRedis();
  await built(PICKING).worker(url);
  const game = built({ ...PICKING, 'lib/pick.mjs': PICK_LAST });
  expect(await game(`${OWN_BOT} --redis ${url}`, FIGHT)).toMatchObject({
    code: 2,
    err: expect.stringContaining('refused the job: it has module bot.mjs'),
  });
});

test('a worker gets its thread back from a bot that never returns, once the batch is stopped', async () => {
  const { url } = await startRedis();
  const game = built({ 'bot.mjs': STUCK_BOT });
  await game.worker(url);
  const stuck = game(`${OWN_BOT} --redis ${url}`, FIGHT);
  await untilStuck(game.cwd);
  stuck.child.kill('SIGINT');
  expect(JSON.parse((await stuck).out)).toMatchObject({ partial: true });
  expect(await game(`sim --runs 20 --redis ${url}`, FIGHT)).toMatchObject({ code: 0 });
});

test('jobs that were dropped while the command was suspended are sent again', async () => {
  const { url } = await startRedis();
  const game = built();
  const redis = clientOf(url);
  const remote = game(`sim --runs 20 --redis ${url}`, FIGHT);
  const waiting = () => expect.poll(() => redis.llen(`bull:${QUEUE}:wait`), { timeout: 60_000 });
  await waiting().toBeGreaterThan(0);
  remote.child.kill('SIGSTOP');
  await redis.del(await redis.keys(`${QUEUE}:lease:*`));
  await game.worker(url);
  await waiting().toBe(0);
  remote.child.kill('SIGCONT');
  expect(JSON.parse((await remote).out)).toMatchObject({ runs: 20, partial: false });
});

test('Ctrl-C ends a command and a worker whose server has gone silent', async () => {
  const { url, server } = await startRedis();
  const game = built({ 'bot.mjs': STUCK_BOT });
  const worker = await game.worker(url);
  const remote = game(`${OWN_BOT} --redis ${url}`, FIGHT);
  await untilStuck(game.cwd);
  server.kill('SIGSTOP');
  remote.child.kill('SIGINT');
  worker.kill('SIGINT');
  expect(await once(worker, 'exit')).toEqual([0, null]);
  expect(JSON.parse((await remote).out)).toMatchObject({ partial: true });
});

test('a user without CLIENT, INFO or any other dangerous command is served', async () => {
  const rights = 'lab on >secret ~* &* +@all -@dangerous -client'.split(' ');
  const url = (await startRedis('--user', ...rights)).url.replace('//', '//lab:secret@');
  const game = built();
  await game.worker(url);
  expect(await game(`sim --runs 20 --redis ${url}`, FIGHT)).toMatchObject({ code: 0, err: '' });
});

test.each([
  ['from another version', () => ({ version: '0.0.0-other' }), 'version'],
  ['with a bot outside its folder', (file: string) => ({ bot: file }), 'own folder'],
  ['with a game outside it', (file: string) => ({ game: file }), 'own folder'],
  [
    'that claims settings of its own',
    (file: string) => ({ bot: 'bot.mjs', settings: { cwd: dirname(file), allowCode: true } }),
    'There is no bot',
  ],
  ['with a pack outside it', (file: string) => ({ packs: [{ file }] }), 'own folder'],
])('a worker refuses a job %s', async (_, changes, words) => {
  const { url } = await startRedis();
  await built().worker(url);
  const redis = clientOf(url);
  const outside = join(workspace({ 'bot.mjs': BOT }).cwd, 'bot.mjs');
  const sound = { version: manifest.version, game: 'cards', packs: [], bot: 'random' };
  const job = { recipe: { ...sound, ...changes(outside) }, seed: 1, from: 0, to: 1, stamp: [] };
  await redis.set(`${QUEUE}:lease:b`, '[]');
  await new Queue(QUEUE, { connection: redis }).add('runs', { batch: 'b', ticket: 0, job });
  expect((await redis.blpop(`${QUEUE}:receipts:b`, 60))?.[1]).toContain(words);
});

test("a worker goes by its own --allow-code, and not by the command's", async () => {
  const { url } = await startRedis();
  const files = {
    'node_modules/their-bot/package.json': { type: 'module' },
    'node_modules/their-bot/index.js': `import { writeFileSync } from 'node:fs'; writeFileSync('ran', '');${BOT}`,
  };
  const [game, wary] = [built(files), built(files)];
  const sim = () => game(`sim --bot their-bot --allow-code --runs 5 --redis ${url}`, FIGHT);
  const hasRun = () => existsSync(join(wary.cwd, 'ran'));
  const worker = await wary.worker(url);
  expect(await sim()).toMatchObject({ code: 2, err: expect.stringContaining('--allow-code') });
  expect(hasRun()).toBe(false);
  worker.kill('SIGINT');
  await once(worker, 'exit');
  await wary.worker(url, {}, '--allow-code');
  expect([(await sim()).code, hasRun()]).toEqual([0, true]);
});

test('a server that is absent, silent or locked gives a clear error, without the password', async () => {
  const { server, port: silent } = await silentServer();
  onTestFinished(() => void server.close());
  const locked = (await startRedis('--requirepass', 'right')).url.replace('//', '//:hunter2@');
  const game = built();
  for (const [url, cause] of [
    [`redis://:hunter2@127.0.0.1:${await freePort()}`, 'ECONNREFUSED'],
    [`redis://127.0.0.1:${silent}`, 'does not answer'],
    [locked, 'WRONGPASS'],
    ['127.0.0.1:6379', 'not the address'],
  ] as const) {
    const { code, err } = await game(`sim --redis ${url}`, FIGHT);
    expect([code, err]).toEqual([2, expect.stringContaining(cause)]);
    expect(err).not.toMatch(/hunter2|\n +at /);
  }
});

test('a server that dies in mid-batch gives a clear error', async () => {
  const { url, server } = await startRedis();
  const remote = built()(`sim --redis ${url}`, FIGHT);
  const redis = clientOf(url);
  await expect.poll(() => redis.llen(`bull:${QUEUE}:wait`), { timeout: 60_000 }).toBeGreaterThan(0);
  server.kill('SIGKILL');
  expect(await remote).toMatchObject({ code: 2, err: expect.stringContaining('cannot be used') });
});

test('a program plays on workers that were started with its command, and on no others', async () => {
  const { url } = await startRedis();
  const game = built({ 'game.cjs': program(`if (run === 7) continue; if (options.hang) ${HANG}`) });
  const sim = (flags: string) => game(`sim --runs 200 ${flags}`, '--command', COMMAND);
  const stranger = await game.worker(url, {}, '--command', 'node other.cjs');
  expect(await sim(`--redis ${url}`)).toMatchObject({
    code: 2,
    err: expect.stringContaining('started with another --command'),
  });
  stranger.kill('SIGINT');
  await once(stranger, 'exit');

  const worker = await game.worker(url, {}, '--command', COMMAND);
  const remote = await sim(`--redis ${url}`);
  expect(JSON.parse(remote.out)).toMatchObject({ runs: 200, faults: { count: 1 } });
  expect(await sim('--workers 2')).toEqual(remote);

  void sim(`--redis ${url} --option hang=true`);
  await untilStuck(game.cwd);
  const redis = clientOf(url);
  const jobs = await Promise.all(
    (await redis.keys(`bull:${QUEUE}:*-*`)).map((key) => redis.hget(key, 'data').catch(() => '')),
  );
  expect(jobs.join()).toContain('hang');
  expect(jobs.join()).not.toContain('game.cjs');
  worker.kill('SIGINT');
  await expect.poll(() => leftBehind(game.cwd)).toEqual([]);
});
