import { describe, expect, it } from 'vitest';
import { check, readTargets, type Target } from '../src/index.ts';
import { coin, coinEngine, type Coin, type Odds } from './coin-game.ts';

const band = { name: 'fair', min: 0.6, max: 0.7 };
const find = async (target: Target<Coin, Odds>, budget?: number) =>
  (await check({ targets: [target], seed: 1, budget })).targets[0];

describe('a target', () => {
  it('passes once its interval lies inside the band', async () => {
    expect(await find({ ...band, setup: coin(0.65) }, 8000)).toMatchObject({ verdict: 'pass' });
  });

  it('fails at the first look if it is far off', async () => {
    expect(await find({ ...band, setup: coin(0.1) })).toMatchObject({ verdict: 'fail', runs: 125 });
  });

  it('is inconclusive if the budget cannot settle it', async () => {
    const finding = await find({ ...band, setup: coin(0.65), budget: 200 }, 8000);
    expect(finding).toMatchObject({ verdict: 'inconclusive', runs: 200 });
  });

  it('stops at enough runs if its estimate is in the band, and plays on if not', async () => {
    const settled = (odds: number) => find({ ...band, setup: coin(odds), enough: 250 });
    expect(await settled(0.65)).toMatchObject({ verdict: 'inconclusive', runs: 250 });
    const doubtful = await settled(0.56);
    expect(doubtful.verdict).toBe('fail');
    expect(doubtful.runs).toBeGreaterThan(250);
  });

  it('may be about a metric, in all runs or in won ones', async () => {
    const roll = { name: 'roll', setup: coin(0.4), metric: 'roll', min: 0.15, max: 0.25 };
    expect(await find(roll)).toMatchObject({ verdict: 'fail' });
    expect(await find({ ...roll, onlyWins: true })).toMatchObject({ verdict: 'pass' });
    expect(await find({ ...roll, setup: coin(0), onlyWins: true })).toMatchObject({
      verdict: 'inconclusive',
      estimate: null,
    });
  });

  it('may be about the change from another setup', async () => {
    const harder = { name: 'harder', setup: coin(0.4), versus: coin(0.5), max: 0 };
    expect(await find(harder)).toMatchObject({ verdict: 'pass', paired: true });
    expect(await find({ ...harder, setup: coin(0.6) })).toMatchObject({ verdict: 'fail' });
  });

  it('counts broken runs apart, and does not pass with any', async () => {
    const finding = await find({ name: 'wins', setup: coin(0.5, 0.5), min: 0.8 });
    expect(finding).toMatchObject({
      verdict: 'inconclusive',
      estimate: 1,
      runs: 125,
      firstFault: expect.stringContaining('mint'),
    });
  });

  it('does not pass on no runs at all, however wide its band', async () => {
    const finding = await find({ name: 'any', setup: coin(0, 1), min: 0 });
    expect(finding).toMatchObject({ verdict: 'inconclusive', estimate: null, interval: null });
  });

  it('refuses an unknown metric though no run is won, unless the engine lists it', async () => {
    const lost = { name: 'odd', setup: coin(0), min: 1, budget: 100 };
    await expect(find({ ...lost, metric: 'rol' })).rejects.toThrow('Did you mean "roll"?');
    const setup = { ...coin(0), engine: { ...coinEngine, metricNames: () => ['prize'] } };
    expect(await find({ ...lost, setup, metric: 'prize' })).toMatchObject({ estimate: null });
    await expect(find({ ...lost, setup, metric: 'prise' })).rejects.toThrow('mean "prize"?');
  });

  it.each([
    [{}, 'has no band'],
    [{ min: 0.7, max: 0.6 }, 'is above its "max"'],
    [{ min: 60, max: 70 }, 'Write 60% as 0.6'],
    [{ min: 0.5, onlyWins: true }, 'needs a metric'],
    [{ min: 1, metric: 'rol' }, 'Did you mean "roll"?'],
    [{ min: 0.5, budget: 0 }, 'Cannot play 0 runs'],
  ])('%j is refused', async (spec, message) => {
    await expect(find({ name: 'odd', setup: coin(0.5), ...spec })).rejects.toThrow(message);
  });
});

describe('a check', () => {
  it('plays one set of runs for the targets that share a setup, and gives the worst verdict', async () => {
    let flips = 0;
    const setup = { ...coin(0.1), bot: () => (flips++, 'flip' as const) };
    const targets = [
      { name: 'rare', setup, max: 0.5 },
      { ...band, setup },
    ];
    const checked = await check({ targets, seed: 1 });
    expect([checked.verdict, checked.targets[0]?.verdict, flips]).toEqual(['fail', 'pass', 125]);
  });

  it('takes a pass back when later runs of the same setup break', async () => {
    let flips = 0;
    const setup = { ...coin(0.6), bot: () => (++flips > 200 ? ('cheat' as const) : 'flip') };
    const targets = [
      { name: 'easy', setup, min: 0.1 },
      { ...band, setup },
    ];
    expect((await check({ targets, seed: 1 })).targets[0]).toMatchObject({
      verdict: 'inconclusive',
      faults: 50,
    });
  });

  it('ends with all its planned runs played, though it settled early', async () => {
    let progress: number[] = [];
    const onProgress = (...figures: number[]) => void (progress = figures);
    await check({ targets: [{ ...band, setup: coin(0.1) }], seed: 1 }, { onProgress });
    expect(progress).toEqual([125, 125]);
  });

  it('settles nothing on a look that a stop cut short', async () => {
    const signal = { aborted: false };
    const watch = {
      signal,
      breathe: () => Promise.resolve(),
      onProgress: (played: number) => (signal.aborted = played >= 100),
    };
    const targets = [0.1, 0.2].map((win) => ({ ...band, setup: coin(win) }));
    expect(await check({ targets, seed: 1 }, watch)).toMatchObject({
      verdict: 'inconclusive',
      partial: true,
      targets: [{ runs: 100 }, { runs: 0, estimate: null }],
    });
  });
});

describe('a targets file', () => {
  it('lays a target over the file, and its versus over the target', () => {
    const { targets } = readTargets({
      bot: 'greedy',
      options: { hero: 'a', level: 0 },
      targets: [{ name: 'harder', options: { level: 5 }, versus: { bot: 'random' }, max: 0 }],
    });
    const options = { hero: 'a', level: 5 };
    expect(targets).toMatchObject([
      { play: { bot: 'greedy', options }, versus: { bot: 'random', options } },
    ]);
  });

  it.each([{}, { patch: 'bear' }, { path: 'hp' }, { rule: 'a', option: 'b' }])(
    'refuses the parameter %j',
    (place) => {
      const file = { targets: [band], parameters: [{ ...place, min: 1, max: 2 }] };
      expect(() => readTargets(file)).toThrow(
        'parameters[0]: The parameter does not name one number.',
      );
    },
  );
});
