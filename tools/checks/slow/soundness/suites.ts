// Asks the built command about changes whose true effect is known.
import type { Difference } from '@game/sim';
import { expect, test } from 'vitest';
import { built } from '../../../../apps/cli/e2e/built.ts';

export interface Change {
  name: string;
  /** The fields of a pack that makes the change, such as `patches`. */
  pack?: object;
  /** A rule set that makes it. */
  rules?: object;
  /** More flags for `game compare`, such as `--character lurker`. */
  flags?: string;
  /** What is played in place of whole runs. */
  scenario?: object;
  /** What is read in place of the win rate. */
  metric?: string;
  runs?: number;
}

export interface SignedChange extends Change {
  /** 1 if the figure must not fall, and -1 if it must not rise. */
  sign: 1 | -1;
  /** A large change must be found, too. */
  large?: boolean;
}

export interface Subject {
  game: string;
  /** The stock packs that a change requires. */
  requires: string[];
  runs: number;
}

export const patch = (target: string, set: object, section?: string): object => ({
  target,
  ...(section && { in: section }),
  set,
});

async function differenceOf(
  { game, requires, runs }: Subject,
  change: Change,
  seed: number,
): Promise<Difference> {
  const head = { format: 2, id: 'change', version: '1.0.0', game };
  const needs = Object.fromEntries(requires.map((id) => [id, '*']));
  const command = built({
    'pack.json': { ...head, requires: needs, ...change.pack },
    'rules.json': change.rules ?? {},
    'scenario.json': { game, ...change.scenario },
  });
  const line = [
    `compare ${change.scenario ? 'scenario.json' : game} --runs ${change.runs ?? runs} --seed ${seed}`,
    change.pack && '--with-pack pack.json',
    change.rules && '--with-rules rules.json',
    change.flags,
  ];
  const { code, out, err } = await command(line.filter(Boolean).join(' '));
  // A long job writes its progress there too.
  expect(code, err).toBe(0);
  const { winRate, metrics } = JSON.parse(out);
  const found = change.metric ? metrics[change.metric] : winRate;
  const figures = [found.difference, ...found.ci95].map((each) => each.toFixed(3));
  console.log(`${game}, ${change.name}: ${figures[0]} (${figures[1]} to ${figures[2]})`);
  return found;
}

export function signSuite(subject: Subject, changes: SignedChange[]): void {
  test.each(changes)(`${subject.game}: $name points the right way`, async (change) => {
    const { difference, clear } = await differenceOf(subject, change, 1);
    if (change.large) expect(clear).toBe(true);
    expect(clear ? Math.sign(difference ?? 0) : change.sign).toBe(change.sign);
  });
}

/** The most of `count` honest 95% intervals that leave out the truth, but for one time in a hundred. */
function mostFalseAlarms(count: number): number {
  let [most, chance] = [0, 0.95 ** count];
  for (let total = chance; total < 0.99; total += chance)
    chance *= ((count - most) / ++most) * (0.05 / 0.95);
  return most;
}

/** Each change is tried on each seed. */
export function nullSuite(subject: Subject, changes: Change[], seeds = [1, 2]): void {
  test(`${subject.game}: what cannot matter is seldom called clear`, async () => {
    const alarms = [];
    for (const change of changes)
      for (const seed of seeds)
        if ((await differenceOf(subject, change, seed)).clear) alarms.push(change.name);
    expect(alarms.length, alarms.join(', ')).toBeLessThanOrEqual(
      mostFalseAlarms(changes.length * seeds.length),
    );
  });
}
