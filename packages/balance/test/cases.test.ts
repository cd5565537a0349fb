import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { balance, draws } from './support.ts';

interface Case {
  call: string;
  args: unknown[];
  rolls?: number[];
  expect: unknown;
}

const cases: Case[] = JSON.parse(
  readFileSync(new URL('cases/balance.json', import.meta.url), 'utf8'),
);

function near(value: unknown): unknown {
  if (typeof value === 'number') return expect.closeTo(value, 9);
  if (typeof value !== 'object') return value;
  return expect.objectContaining(
    Object.fromEntries(Object.entries(value!).map(([key, each]) => [key, near(each)])),
  );
}

test.each(cases)('worked case %#: $call', ({ call, args, rolls, expect: wanted }) => {
  const formulas = balance as unknown as Record<string, (...args: unknown[]) => unknown>;
  expect(formulas[call]!(...args, ...(rolls ? [draws(...rolls)] : []))).toEqual(near(wanted));
});
