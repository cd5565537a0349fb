import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { caseFile } from '../test/game.ts';
import { BIN, built, MODULES, STUCK_BOT, untilStuck } from './built.ts';

const KERNEL = new URL('../../../packages/kernel/dist/', import.meta.url).href;

/** Roll dice until the total reaches the goal. Going over it by more than the slack loses. */
const DICE = `
import { InputError } from '${KERNEL}index.js';
import { accepted, Streams } from '${KERNEL}engine.js';
import { isMainThread } from 'node:worker_threads';

class Dice {
  total = 0;
  rolls = 0;
  constructor(seed, rules) {
    if (rules.goal < 0) throw new InputError('invalid', [{ message: 'The goal is behind us.' }]);
    Object.assign(this, { rules, chance: new Streams(seed) });
  }
  actions = () => (this.outcome() === 'ongoing' ? ['roll'] : []);
  apply() {
    this.total += this.chance.get('dice').between(1, 20);
    this.rolls++;
    return accepted(true);
  }
  outcome() {
    if (this.total < this.rules.goal) return 'ongoing';
    return this.total <= this.rules.goal + this.rules.slack ? 'victory' : 'defeat';
  }
  metrics = () => ({ rolls: this.rolls, inThread: isMainThread ? 0 : 1 });
}

const packs = [];
export default {
  engine: { game: 'dice', mode: 'run', rulesVersion: 1, packs, start: (seed, rules) => new Dice(seed, rules) },
  options: { goal: 50, slack: 0 },
};`;

const TARGETS = {
  targets: [{ name: 'Fair', min: 0.55, max: 0.75 }],
  parameters: [{ option: 'slack', min: 0, max: 20 }],
};

test('a game made from the kernel alone is simulated, checked and tuned on two threads', async () => {
  const game = built({
    'dice.mjs': DICE,
    'bot.mjs': 'export default () => "roll";',
    'targets.json': TARGETS,
  });
  const own = (line: string) => game(`${line} --game ./dice.mjs --workers 2`);

  const report = JSON.parse((await own('sim --bot ./bot.mjs')).out);
  expect(report).toMatchObject({ game: 'dice', runs: 1000, metrics: { inThread: { mean: 1 } } });
  expect((await own('check targets.json')).code).toBe(1);
  const tuned = JSON.parse((await own('tune targets.json')).out);
  expect(tuned).toMatchObject({ outcome: 'met', options: { slack: expect.toBeOneOf([7, 8]) } });
});

const FIGHT = { game: 'cards', deck: ['strike', 'strike', 'strike'], enemies: [{ hp: 30 }] };
const QUICKER = {
  game: 'cards',
  bot: 'random',
  budget: 40,
  scenario: 'fight.json',
  targets: [{ name: 'Quick', metric: 'turns', max: 1.5 }],
  parameters: [{ patch: 'strike', path: 'effects.0.amount', min: 6, max: 46, step: 20 }],
};

test.each([
  ['parts.mjs', 'compare --add bash --character ironclad --bot random --runs 4', 'cards'],
  ['parts.mjs', 'sim fight.json --runs 20', ''],
  ['entry.mjs', 'check --only herbalist --bot random --budget 2', 'cards'],
  ['entry.mjs', 'tune quicker.json', ''],
  ['function.mjs', 'tune quicker.json', ''],
])('%s on threads gives what the stock game does: %s', async (module, line, stock) => {
  const game = built({ ...MODULES, 'fight.json': FIGHT, 'quicker.json': QUICKER });
  const own = await game(`${line} --game ./${module} --workers 2`);
  expect(own).toEqual(await game(`${line} ${stock}`.trim()));
  expect(JSON.parse(own.out)).toMatchObject({ partial: false });
});

test('a worker that loads other rules refuses its runs', async () => {
  const game = built({
    'dice.mjs': DICE.replace('rulesVersion: 1', 'rulesVersion: isMainThread ? 1 : 2'),
  });
  expect(await game('sim --game ./dice.mjs --workers 2')).toMatchObject({
    code: 2,
    err: expect.stringContaining('it has dice run engine 2 where the batch has dice run engine 1'),
  });
});

test('a game’s own copy of the kernel can refuse its options', async () => {
  const game = built({ 'dice.mjs': DICE.replace('goal: 50', 'goal: -1') });
  expect(await game('sim --game ./dice.mjs --workers 2')).toMatchObject({
    code: 2,
    err: 'The goal is behind us.\n',
  });
});

test('Ctrl-C stops a bot that never returns', async () => {
  const game = built({ 'bot.mjs': STUCK_BOT });
  const stuck = game('sim cards --bot ./bot.mjs');
  await untilStuck(game.cwd);
  stuck.child.kill('SIGINT');
  expect(JSON.parse((await stuck).out)).toMatchObject({ partial: true });
});

test('CSV begins with a byte-order mark in a file, once, and has none in a pipe', () => {
  const file = join(built().cwd, 'report.csv');
  const args = [BIN, 'sim', caseFile('reference-fight.json'), '--runs', '2', '--csv'];
  const piped = spawnSync(process.execPath, args, { encoding: 'utf8' }).stdout;
  for (const flags of ['w', 'a']) {
    const output = openSync(file, flags);
    spawnSync(process.execPath, args, { stdio: ['ignore', output, 'ignore'] });
    closeSync(output);
  }
  expect(piped).toMatch(/^Figure,/);
  expect(readFileSync(file, 'utf8')).toBe(`\uFEFF${piped}${piped}`);
});
