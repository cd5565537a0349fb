import { Notebook } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import { simulate, simulateAsync, type Report } from '../src/index.ts';
import { coin, coinEngine, type Coin } from './coin-game.ts';

/** A run climbs a step for each tenth of its roll, so the higher steps are met by losers alone. */
function survey(game: Coin) {
  return () => {
    const { roll = 0 } = game.metrics();
    const top = Math.floor(10 * roll) + 1;
    const notebook = new Notebook();
    for (let step = top; step >= 1; step--) notebook.note('steps', step, { paid: step });
    notebook.note('faces', roll < 0.2 ? '__proto__' : 'tails');
    return notebook.survey(game.outcome() === 'defeat' ? { steps: top } : undefined);
  };
}

const batch = { ...coin(0.5), engine: { ...coinEngine, survey }, runs: 400, seed: 1 };
const report = simulate({ ...batch, tables: true });
const { steps = [], faces = [] } = report.tables;

describe('tables', () => {
  it('are made only when asked for, and change no other figure', () => {
    expect(simulate(batch)).toEqual({ ...report, tables: {} });
  });

  it('put numbered rows in order, and others by how often they were met', () => {
    expect(steps.map(({ id }) => id).join()).toBe('1,2,3,4,5,6,7,8,9,10');
    expect(faces.map(({ id }) => id)).toEqual(['tails', '__proto__']);
  });

  it('give each figure among the runs that met the row', () => {
    expect(steps[0]).toMatchObject({ runs: 400, winRate: report.winRate, ci95: report.ci95 });
    expect(steps[6]).toMatchObject({ winRate: 0, means: { paid: 7 } });
  });

  it('say where every lost run ended', () => {
    expect(steps.reduce((sum, { ended }) => sum + ended, 0)).toBe(400 - report.wins);
    expect(steps.slice(0, 5).map(({ ended }) => ended)).toEqual([0, 0, 0, 0, 0]);
  });
});

it('a partial report is that of the runs so far, and stays so', async () => {
  const seen: Report[] = [];
  const onPartial = (peek: () => Report) => void seen.push(peek());
  await simulateAsync({ ...batch, runs: 1200, tables: true }, { onPartial });
  const [first] = seen;
  expect(first!.runs).toBeLessThan(1200);
  expect(first).toEqual({
    ...simulate({ ...batch, runs: first!.runs, tables: true }),
    partial: true,
  });
});
