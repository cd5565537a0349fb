import { describe, expect, it } from 'vitest';
import { StoredFormat } from '../src/index.ts';
import { field } from '../src/engine.ts';

const scores = new StoredFormat('score', [
  ({ points, ...rest }) => ({ ...rest, score: points }),
  (data) => ({ ...data, score: { total: (data.score as number).valueOf() } }),
]);
const FIELDS = { score: field.object({ total: field.int() }) };

describe('a stored format', () => {
  it.each([
    { format: 1, points: 7 },
    { format: 2, score: 7 },
    { format: 3, score: { total: 7 } },
  ])('takes %j through each later migration in turn, and leaves it as it was', (stored) => {
    const before = structuredClone(stored);
    expect(scores.read(FIELDS, stored)).toEqual({ format: 3, score: { total: 7 } });
    expect(stored).toEqual(before);
  });

  it.each([
    [{ format: 4 }, 'laterFormat', 'from a later release'],
    [{ format: 1 }, 'invalid', 'cannot be brought up to date'],
    [{ format: 0, score: { total: 7 } }, 'invalid', 'format'],
    [{ score: { total: 7 } }, 'invalid', '"format" is missing'],
  ])('refuses %j as %s', (stored, code, message) => {
    expect(() => scores.read(FIELDS, stored)).toThrow(
      expect.objectContaining({ code, message: expect.stringContaining(message) }),
    );
  });
});
