import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { RunResult } from '../src/batch/result.ts';
import { pack, unpack } from '../src/remote/packing.ts';

const metrics = fc.dictionary(fc.constantFrom('turns', 'hp', '__proto__'), fc.integer(), {
  noNullPrototype: true,
});
const result = fc.oneof(
  { weight: 8, arbitrary: fc.record({ won: fc.boolean(), metrics }, { noNullPrototype: true }) },
  { weight: 1, arbitrary: fc.constant({ won: true, metrics: {}, survey: { tables: {} } }) },
  { weight: 1, arbitrary: fc.constant({ failure: { code: 'stalled', message: 'No end.' } }) },
) as fc.Arbitrary<RunResult>;

test('results come back from a worker as they were, whatever mix of metrics and faults they are', () => {
  fc.assert(
    fc.property(fc.array(result, { maxLength: 150, size: 'max' }), (results) => {
      const sent = JSON.parse(JSON.stringify(pack(results.length, (index) => results[index]!)));
      expect(JSON.stringify([...unpack(sent)].flat())).toBe(JSON.stringify(results));
    }),
    { seed: 1 },
  );
});
