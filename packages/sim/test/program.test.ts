import { describe, expect, test } from 'vitest';
import type { Setup } from '../src/batch/batch.ts';
import { simulateAsync } from '../src/batch/simulate.ts';
import { Program } from '../src/program/executor.ts';
import type { Exit } from '../src/program/launch.ts';
import { SharePlayer } from '../src/program/play-share.ts';
import { seedNumberOf } from '../src/program/seed-number.ts';
import type { Share } from '../src/program/share.ts';
import type { WorkerPool } from '../src/remote/dispatch.ts';
import { pack } from '../src/remote/packing.ts';

interface Run {
  readonly run: number;
  /** Its place in the jobs file. */
  readonly at: number;
  readonly good: string;
}

/** The lines that a run writes, and how its process then ends, if it does. */
type Step = readonly (string | Partial<Exit>)[];

const CRASH = { code: 1 };
const HANG = { code: null, stop: 'timedOut', ms: 60_000 } as const;
const lineOf = (run: number, fields: object) => JSON.stringify({ run, ...fields });

/** Plays with processes that are only acted out. One that `buffers` loses its results if it ends early. */
async function play(
  step: (run: Run) => Step | undefined,
  { workers = 1, buffers = false, runs = 400, startMs = 50, runMs = 0 } = {},
) {
  let processes = 0;
  async function launch(jobs: readonly string[], timeout: number): Promise<Exit> {
    processes++;
    const exit = {
      code: 0,
      signal: null,
      stop: undefined,
      errors: [],
      ms: startMs + runMs * jobs.length,
    };
    if (buffers && exit.ms > timeout * 1000) return { ...exit, ...HANG, results: '' };
    const lines: string[] = [];
    for (const [at, { run, seedNumber }] of jobs.map((job) => JSON.parse(job)).entries()) {
      const outcome = seedNumber % 2 ? 'victory' : 'defeat';
      const metrics = processes % 2 ? { a: run, b: 1 } : { b: true, a: run };
      const good = lineOf(run, { outcome, metrics });
      for (const each of step({ run, at, good }) ?? [good]) {
        if (typeof each === 'string') lines.push(each);
        else return { ...exit, results: buffers ? '' : lines.join('\n'), ...each };
      }
    }
    return { ...exit, results: lines.join('\n') };
  }
  const pool: WorkerPool<Share> = {
    size: () => workers,
    failure: () => undefined,
    async post(job) {
      const results = await new SharePlayer(job, launch).play();
      return { results: pack(results.length, (at) => results[at]!), ms: startMs };
    },
  };
  const setup = { engine: {}, options: {}, botName: 'program', external: true } as Setup;
  const executor = new Program('acted').executor(pool, setup);
  return { ...(await simulateAsync({ ...setup, executor, runs, seed: 1 })), processes };
}

describe.each<[string, string, (run: Run) => Step]>([
  ['a crash', 'crashed', () => [CRASH]],
  ['a crash in mid-line', 'crashed', ({ good }) => [good.slice(0, 9), CRASH]],
  ['a crash after the result', 'crashed', ({ good }) => [good, CRASH]],
  ['a hang', 'timedOut', () => [HANG]],
  ['an early exit', 'missingResult', () => [{ code: 0 }]],
  ['no result', 'missingResult', () => []],
  ['two results', 'repeatedResult', ({ good }) => [good, good]],
  ['an unknown run', 'unknownResult', ({ good }) => [good, lineOf(-1, {})]],
  ['no JSON', 'malformedResult', () => ['{oops']],
  ['a stray line', 'malformedResult', ({ good }) => ['[]', good]],
  ['an unknown outcome', 'malformedResult', ({ run }) => [lineOf(run, { outcome: 'ongoing' })]],
  ['a metric of text', 'malformedResult', ({ good }) => [good.replace('"a":', '"c":"1","a":')]],
  ['payoffs of text', 'malformedResult', ({ run }) => [lineOf(run, { results: ['1', 0] })]],
  ['other seats', 'malformedResult', ({ run }) => [lineOf(run, { results: [1, 0] })]],
])('%s', (_, code, step) => {
  test('is a fault of just its runs, for any number of workers', async () => {
    const broken = [7, 8, 250, 399];
    const some = (run: Run) => (broken.includes(run.run) ? step(run) : undefined);
    const one = await play(some);
    expect(one.faults).toMatchObject({ count: 4, first: broken.map((run) => ({ run, code })) });
    expect(one.metrics.a).toMatchObject({ lowest: { value: 0 }, highest: { value: 398 } });
    for (const workers of [2, 7])
      for (const buffers of [false, true])
        expect((await play(some, { workers, buffers })).digest).toBe(one.digest);
  });
});

test.each<[string, (run: Run) => Step]>([
  ['crashes', () => [CRASH]],
  ['writes nothing', () => []],
  ['writes a banner among its results', ({ good, at }) => (at ? [good] : ['v1.0', good])],
  ['misspells its outcome', ({ run }) => [lineOf(run, { outcome: 'win' })]],
])('a program that always %s is given up', async (_, step) => {
  const { faults, processes } = await play(step, { runs: 50_000 });
  expect(faults.count).toBe(50_000);
  expect(processes).toBeLessThanOrEqual(11);
});

test('a program that always hangs costs three time-outs', async () => {
  expect(await play(() => [HANG])).toMatchObject({ faults: { count: 400 }, processes: 3 });
});

test.each<[string, (run: Run) => Step | undefined]>([
  ['passes over every other run', ({ run }) => (run % 2 ? [] : undefined)],
  ['reads only its first job', ({ at }) => (at ? [{ code: 0 }] : undefined)],
])('a program that %s does not cost a process a run', async (_, step) => {
  const { faults, processes } = await play(step, { runs: 2000, startMs: 5 });
  expect(faults.count).toBeGreaterThanOrEqual(1000);
  expect(processes).toBeLessThan(200);
});

test.each([CRASH, HANG])('trouble that does not come again is still a fault: %o', async (end) => {
  let times = 0;
  const { faults } = await play(({ run }) => (run === 123 && times++ === 0 ? [end] : undefined));
  expect(faults).toMatchObject({ count: 1, first: [{ run: 123 }] });
});

test('a slow program that writes all its results at the end does not time out', async () => {
  const slow = await play(() => undefined, { buffers: true, runMs: 10_000 });
  expect(slow.digest).toBe((await play(() => undefined)).digest);
});

let calls = 0;
test.each<[string, (run: Run) => number]>([
  ['in each process', () => calls++],
  ['by its place in the file', ({ at }) => at],
  ['in one run of twenty', ({ run }) => (run % 20 === 3 ? calls++ : 0)],
])('a program whose answer differs %s is reported', async (_, luck) => {
  const { faults } = await play(
    (run) => [lineOf(run.run, { outcome: 'victory', metrics: { luck: luck(run) } })],
    { runs: 1000 },
  );
  expect(faults.first[0]).toMatchObject({
    code: 'unrepeatable',
    message: expect.stringContaining('"luck" was'),
  });
});

test('an engine that is slow to start gets large shares', async () => {
  const { processes, faults } = await play(() => undefined, { runs: 20_000, startMs: 1000 });
  expect([faults.count, processes <= 12]).toEqual([0, true]);
});

test('the seed numbers of a batch differ, fit a signed integer and are unlike another batch’s', () => {
  const numbersOf = (batch: string) =>
    Array.from({ length: 200_000 }, (_, run) => seedNumberOf(`${batch}/${run}`));
  const [one, other] = [numbersOf('1'), numbersOf('2')];
  expect(new Set(one).size).toBe(200_000);
  expect(one.every((number) => number > 0 && number < 2 ** 31 - 1)).toBe(true);
  expect(new Set([...one, ...other]).size).toBeGreaterThan(399_950);
  expect(one.filter((number) => number % 2).length / 200_000).toBeCloseTo(0.5, 2);
  expect(seedNumberOf('1/5')).toBe(one[5]);
});
