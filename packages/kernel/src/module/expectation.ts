import { getOwn, isRecord } from '../json.ts';
import { bareName } from '../registry.ts';

/** How the fields of a game's scenario result are compared, by field name. */
export interface Comparison {
  /** Lists of IDs whose order does not count. */
  readonly unordered?: readonly string[];
  /** Objects keyed by ID that must be listed in full. */
  readonly complete?: readonly string[];
}

const TOLERANCE = 1e-7;

function sameId(want: unknown, got: unknown): boolean {
  return want === got || (typeof got === 'string' && want === bareName(got));
}

/** Whether two lists hold the same entries. Full IDs are paired first, as bare ones fit more. */
function sameEntries(want: [unknown, unknown][], got: [unknown, unknown][]): boolean {
  const left = [...got];
  const isFull = ([id]: [unknown, unknown]): number => Number(String(id).includes(':'));
  for (const [id, value] of want.toSorted((a, b) => isFull(b) - isFull(a))) {
    const index = left.findIndex((entry) => sameId(id, entry[0]) && value === entry[1]);
    if (index < 0) return false;
    left.splice(index, 1);
  }
  return left.length === 0;
}

/** Where a result departs from a scenario's `expect`, which may leave out fields and pack prefixes. */
export function mismatches(expected: unknown, result: unknown, rules: Comparison): string[] {
  const compare = (want: unknown, got: unknown, path: string, key: string): string[] => {
    const unless = (same: boolean): string[] =>
      same
        ? []
        : [
            `${path || 'the result'} is ${JSON.stringify(got) ?? 'absent'}, expected ${JSON.stringify(want)}`,
          ];
    if (Array.isArray(want)) {
      if (!Array.isArray(got) || got.length !== want.length) return unless(false);
      const pair = (id: unknown): [unknown, unknown] => [id, 1];
      if (rules.unordered?.includes(key)) return unless(sameEntries(want.map(pair), got.map(pair)));
      return want.flatMap((item, index) => compare(item, got[index], `${path}[${index}]`, ''));
    }
    if (isRecord(want)) {
      if (!isRecord(got)) return unless(false);
      if (rules.complete?.includes(key))
        return unless(sameEntries(Object.entries(want), Object.entries(got)));
      return Object.keys(want).flatMap((name) =>
        compare(want[name], getOwn(got, name), path ? `${path}.${name}` : name, name),
      );
    }
    const close =
      typeof want === 'number' && typeof got === 'number' && Math.abs(want - got) <= TOLERANCE;
    return unless(close || sameId(want, got));
  };
  return compare(expected, result, '', '');
}
