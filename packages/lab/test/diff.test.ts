import { readTargets } from '@game/sim';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { diffAsMarkdown, diffAsTable, summarizeDiff, toCsv, toHtml } from '../src/index.ts';
import type { DiffRequest } from '../src/index.ts';
import { clock, lottery, packOf } from './lottery.ts';

const annHas = (luck: number) => ({ patches: [{ target: 'ann', set: { luck } }] });
const charm = (fields: object) => ({ charms: [{ id: 'coin', luck: 1, ...fields }] });
const targetsOf = (...targets: object[]) => readTargets({ targets });

function diffOf(old: object, now: object, more: Partial<DiffRequest> = {}, lab = lottery()) {
  const version = (body: object) => ({ game: 'lottery', packs: [packOf(body)] });
  return lab.diff({ before: version(old), after: version(now), seed: 1, runs: 400, ...more });
}

const changesOf = async (old: object, now: object) => (await diffOf(old, now, { runs: 1 })).changes;

describe('comparing two versions of a pack', () => {
  const request = { game: 'lottery', seed: 1, runs: 200 };

  test('the second replaces the first, and other packs stay', async () => {
    const bonus = packOf({ rules: { bonus: 10 } }, 'bonus');
    const change = { packs: [packOf({ ...annHas(90), version: '0.1.0' })] };
    const found = await lottery().compare({
      ...request,
      packs: [packOf(annHas(0)), bonus],
      change,
    });
    expect(found.metrics.margin?.difference).toBe(90);
    expect(found.after.winRate).toBe(1);
  });

  test('two versions on one side are refused', async () => {
    const [packs, change] = [[packOf({})], { packs: [packOf(annHas(1)), packOf(annHas(2))] }];
    await expect(lottery().compare({ ...request, packs, change })).rejects.toThrow('Two packs');
  });
});

describe('what a diff lists', () => {
  test('patches and rules show as the numbers that they set', async () => {
    expect(await changesOf(annHas(40), { rules: { bonus: 2 } })).toEqual([
      { kind: 'number', section: 'heroes', id: 'base:ann', path: 'luck', from: 40, to: 30 },
      { kind: 'number', section: 'rules', id: '', path: 'bonus', from: 0, to: 2 },
    ]);
  });

  test('definitions are added and removed whole', async () => {
    expect(await changesOf(charm({}), charm({ id: 'ring' }))).toEqual([
      { kind: 'added', section: 'charms', id: 'mine:ring' },
      { kind: 'removed', section: 'charms', id: 'mine:coin' },
    ]);
  });

  const [hit, heal] = [{ type: 'hit' }, { type: 'heal', amount: 3 }];
  test.each([
    ['2 * hp + 1', '2*hp + 1.5', [['number', 'more', 1, 1.5]]],
    [
      'max(-1, hp - 2)',
      'max(1, hp - 3)',
      [
        ['number', 'more', -1, 1],
        ['number', 'more', 2, 3],
      ],
    ],
    ['2 * hp', '2 * mp', [['other', 'more', '2 * hp', '2 * mp']]],
    ['slime2', 'slime3', [['other', 'more', 'slime2', 'slime3']]],
    ['#112233', '#112244', [['other', 'more', '#112233', '#112244']]],
    [hit, { ...hit, times: 2 }, [['number', 'more.times', null, 2]]],
    [[1, 2, 3], [2, 3, 4], [0, 1, 2].map((at) => ['number', `more.${at}`, at + 1, at + 2])],
    [
      [heal],
      [hit, { ...heal, amount: 4 }],
      [
        ['number', 'more.1.amount', 3, 4],
        ['other', 'more.0', null, hit],
      ],
    ],
    [[hit, heal], [heal, hit], [['other', 'more', [hit, heal], [heal, hit]]]],
  ])('%j to %j', async (from, to, expected) => {
    const changes = await changesOf(charm({ more: from }), charm({ more: to }));
    expect(changes.map(({ kind, path, from, to }) => [kind, path, from, to])).toEqual(expected);
  });

  test('a number in a name is no number of the game, and changes no run', async () => {
    const { changes, winRate } = await diffOf(charm({ name: 'Coin 1' }), charm({ name: 'Coin 2' }));
    expect(changes).toMatchObject([{ kind: 'other', path: 'name' }]);
    expect(winRate).toMatchObject({ difference: 0, clear: false });
  });

  test('nothing is played if nothing changed', async () => {
    const draws = { count: 0 };
    const found = await diffOf(annHas(40), annHas(40), {}, lottery(draws));
    expect(found).toMatchObject({ changes: [], winRate: null, targets: [] });
    expect(draws.count).toBe(0);
  });
});

describe('what a diff measures', () => {
  test('the win rate is that of a comparison, and only the changed character moves', async () => {
    const { winRate, characters } = await diffOf({}, annHas(60));
    const change = { packs: [packOf(annHas(60))] };
    const compared = await lottery().compare({ game: 'lottery', seed: 1, runs: 400, change });
    expect(winRate).toMatchObject({ ...compared.winRate, after: { ci95: compared.after.ci95 } });
    expect(characters).toMatchObject([
      { name: 'base:ann', clear: true },
      { name: 'base:bo', difference: 0 },
    ]);
  });

  test('each kind of target has both figures, their difference and two verdicts', async () => {
    const targets = targetsOf(
      { name: 'Hard', max: 0.4 },
      { name: 'Margin', metric: 'margin', onlyWins: true, min: 0 },
      {
        name: 'Bo is luckier',
        options: { character: 'base:bo' },
        versus: { options: { character: 'base:ann' } },
        min: 0,
      },
    );
    const found = await diffOf({}, annHas(60), { targets });
    const [hard, margin, gap] = found.targets;
    const turned = { before: { verdict: 'pass' }, after: { verdict: 'fail' }, clear: true };
    expect([hard, gap]).toMatchObject([turned, turned]);
    expect(margin?.difference).toBe(30);
    expect(margin?.before?.estimate).toBeCloseTo(15.5, -0.5);
    expect(gap?.difference).toBeCloseTo(-hard!.difference!, 10);
    expect(summarizeDiff(found, 'en').ok).toBe(true);
    expect(summarizeDiff(found, 'en', { strict: true }).ok).toBe(false);
  });

  test('figures of one setup share its runs', async () => {
    const draws = { count: 0 };
    const targets = targetsOf({ name: 'A', max: 1 }, { name: 'B', metric: 'margin', max: 1 });
    await diffOf({}, annHas(60), { targets, options: { character: 'base:ann' } }, lottery(draws));
    expect(draws.count).toBe(2 * 400);
  });

  test('of the pieces, the changed and the new are measured, and the rest are named', async () => {
    const targets = targetsOf({ name: 'Fair', adding: { kind: 'charms' }, max: 0.2 });
    const now = {
      charms: [
        { id: 'coin', luck: 41 },
        { id: 'ring', luck: 9 },
      ],
    };
    const found = await diffOf(charm({}), now, { targets });
    expect(found.targets).toMatchObject([
      { name: 'Fair: coin', clear: true, after: { verdict: 'fail' } },
      { name: 'Fair: ring', before: null, difference: null, after: { verdict: 'pass' } },
    ]);
    expect(found.targets[0]?.difference).toBeCloseTo(0.4, 1);
    expect(found.skipped).toMatchObject([{ name: 'Fair: clover', reason: 'samePiece' }]);
    const asked = await diffOf(charm({}), now, { targets, only: ['clover'] });
    expect(asked.targets).toMatchObject([{ name: 'Fair: clover', difference: 0 }]);
    expect(asked.skipped.map(({ reason }) => reason)).toEqual(['notChosen', 'notChosen']);
  });

  test('a target that neither version can play is bad input', async () => {
    const targets = targetsOf({ name: 'A', bot: 'nobody', max: 1 });
    await expect(diffOf({}, annHas(1), { targets })).rejects.toThrow('no bot "nobody"');
  });

  test('broken runs fail the new version, but not one that mends them', async () => {
    const [broken, mended] = [await diffOf({}, annHas(-1)), await diffOf(annHas(-1), {})];
    expect(broken.winRate).toMatchObject({ difference: null, after: { faults: 400 } });
    expect([broken, mended].map((each) => summarizeDiff(each, 'en').ok)).toEqual([false, true]);
  });

  test('a slow bot takes no time from the other figures, and is named if it gets too few runs', async () => {
    const now = vi.spyOn(performance, 'now').mockImplementation(() => clock.now);
    onTestFinished(() => now.mockRestore());
    const targets = targetsOf(
      { name: 'Slow', bot: 'slow', max: 1 },
      { name: 'Quick', max: 1, budget: 100 },
    );
    const started = clock.now;
    const found = await diffOf(
      {},
      annHas(60),
      { targets, runs: undefined },
      lottery(undefined, 2000),
    );
    expect(clock.now - started).toBeLessThanOrEqual(54_000);
    expect(found).toMatchObject({
      winRate: { runs: 2000 },
      targets: [{ name: 'Quick' }],
      skipped: [{ name: 'Slow', reason: 'time' }],
      outOfTime: true,
      partial: false,
    });
  });
});

describe('the reports of a diff', () => {
  test.each([
    '@octocat',
    'a | b \\| c',
    '`x` **y** #12 :+1:',
    '<img src=x></details>',
    '[a](https://example.invalid)',
    'a\n# b',
    '=1+1',
  ])('%j stays text', async (name) => {
    const targets = targetsOf({ name, max: 0.4 });
    const found = await diffOf(charm({}), { ...charm({ more: name }), ...annHas(60) }, { targets });
    const markdown = diffAsMarkdown(found, 'en');
    const outsideCode = markdown.replace(/`[^`|\n]+`|<code>(?:[\w ]|&#\d+;)+<\/code>/g, '');
    expect(outsideCode).not.toMatch(/[@`<[*\\]|#12|^# /m);
    const [head, , row] = markdown.slice(markdown.indexOf('| Target')).split('\n');
    expect(row?.split('|')).toHaveLength(head!.split('|').length);
    expect(toHtml(summarizeDiff(found, 'en'), 'en')).not.toContain('<img');
    const csv = await toCsv({ ...summarizeDiff(found, 'en'), ...diffAsTable(found, 'en') });
    expect(csv).not.toMatch(/(^|,)"?=/m);
    expect(csv).toContain('heroes/base:ann,30,,,number,luck,30,60');
  });

  test('a comment on thousands of changes is folded, fits, and says what it leaves out', async () => {
    const charms = (luck: number) => ({
      charms: Array.from({ length: 3000 }, (_, at) => ({ id: `护符${at}`, luck })),
    });
    const markdown = diffAsMarkdown(await diffOf(charms(1), charms(2), { runs: 16 }), 'en');
    expect(Buffer.byteLength(markdown)).toBeLessThan(65_536);
    expect(markdown).toMatch(/^###.*\n\n- 3,000 numbers changed/);
    expect(markdown).toContain('<details><summary>Changes (3000)');
    const shown = markdown.match(/护符/g)!.length;
    expect(markdown.replace(',', '')).toContain(`${3000 - shown} more rows`);
    expect(markdown).toContain('| Win rate |');
  });
});
