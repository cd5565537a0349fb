import type { Text } from '@game/kernel';
import type { Bounds } from '@game/kernel/engine';
import type { BattleReader, ValueKind } from './contract.ts';
import { packApi } from './pack-api.ts';

const { valueKind } = packApi;

interface Clauses {
  /** For "at least {min}", "at least 1" and "none". */
  readonly many?: Text;
  readonly any?: Text;
  readonly none?: Text;
  /** For "at most {max}". */
  readonly few?: Text;
  /** What follows "for each". */
  readonly each?: Text;
}

export function clauseFor(
  { many, any, none, few }: Clauses,
  { min, max }: Bounds,
): Text | undefined {
  if (max === 0) return none;
  if (min === -Infinity) return few;
  return max === Infinity ? ((min === 1 ? any : undefined) ?? many) : undefined;
}

/** A value with no fields. */
export function plain(
  doc: string,
  read: (battle: BattleReader) => number,
  noun: Text,
  clauses: Clauses = {},
): ValueKind<Record<never, never>> {
  return valueKind({
    doc,
    fields: {},
    read: (_value, battle) => read(battle),
    describe: (_value, words) => words.say(noun),
    describeEach: (_value, words) =>
      clauses.each === undefined ? undefined : words.say(clauses.each),
    describeTest(_value, range, words) {
      const clause = clauseFor(clauses, range);
      return clause === undefined ? undefined : words.say(clause, { ...range, it: words.it() });
    },
  });
}
