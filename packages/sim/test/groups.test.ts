import { describe, expect, it } from 'vitest';
import { check, inProcess, readTargets, type Executor } from '../src/index.ts';
import { coin } from './coin-game.ts';

const each = [
  { realm: 'ocean', kit: { level: 5 } },
  { realm: 'land', kit: { level: 15 } },
];
const target = {
  name: '$realm rounds',
  metric: '$realm.rounds',
  scenario: { hero: '$kit' },
  min: 4,
};

describe('a group of targets', () => {
  it('is repeated for each set of variables, which keep their type when they stand alone', () => {
    const { targets } = readTargets({ targets: [{ each, targets: [target] }] });
    expect(targets).toMatchObject([
      { name: 'ocean rounds', metric: 'ocean.rounds', play: { scenario: { hero: { level: 5 } } } },
      { name: 'land rounds', metric: 'land.rounds', play: { scenario: { hero: { level: 15 } } } },
    ]);
  });

  it('stands between the file and its targets', () => {
    const rate = { name: 'costs $5', min: 0.5 };
    const group = {
      bot: 'search',
      budget: 50,
      options: { b: 2 },
      targets: [rate, { ...rate, bot: 'own', budget: 9 }],
    };
    expect(
      readTargets({ bot: 'greedy', options: { a: 1 }, targets: [group] }).targets,
    ).toMatchObject([
      { name: 'costs $5', budget: 50, play: { bot: 'search', options: { a: 1, b: 2 } } },
      { budget: 9, play: { bot: 'own' } },
    ]);
  });

  it('names a variable that is not given', () => {
    const targets = [{ each, targets: [{ ...target, name: '$relm' }] }];
    expect(() => readTargets({ targets })).toThrow(/targets\[0\]\.each\[0\].*Did you mean "realm"/);
  });
});

it('a base that several targets are measured from is played once, with the same findings', async () => {
  let played = 0;
  const counting: Executor = async function* (span, watch) {
    played += span.to - span.from;
    yield* inProcess(coin(0.5))(span, watch);
  };
  const versus = { ...coin(0.5), executor: counting };
  const targets = [0.5, 0.6, 0.9].map((win) => ({
    name: `${win}`,
    setup: coin(win),
    versus,
    min: -0.1,
    max: 0.1,
  }));
  const together = await check({ targets, seed: 1, budget: 800 });
  expect(played).toBe(Math.max(...together.targets.map(({ runs }) => runs)));
  for (const [index, alone] of targets.entries())
    expect((await check({ targets: [alone], seed: 1, budget: 800 })).targets[0]).toEqual(
      together.targets[index],
    );
});
