import type { Text } from '@game/kernel';
import type { RealmRules, Table } from './rules/rule-set.ts';

export interface Realm {
  readonly id: string;
  readonly name: Text;
  readonly firstLevel: number;
  /** Where its equipment and prices are measured. */
  readonly middleLevel: number;
  readonly lastLevel: number;
  readonly coefficient: number;
}

/** From the lowest up, whatever order they were written in. */
export function listRealms(realms: Table<RealmRules>): readonly Realm[] {
  const sorted = Object.entries(realms).sort(([, a], [, b]) => a.lastLevel - b.lastLevel);
  return sorted.map(([id, { name = id, lastLevel, coefficient }], index) => {
    const firstLevel = (sorted[index - 1]?.[1].lastLevel ?? 0) + 1;
    const middleLevel = Math.floor((firstLevel + lastLevel) / 2);
    return Object.freeze({ id, name, firstLevel, middleLevel, lastLevel, coefficient });
  });
}
