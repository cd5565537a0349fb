import { InputError } from '@game/kernel';
import { listRealms, type Realm } from './realms.ts';
import { valueOf } from './rules/curve.ts';
import type { Curve, RuleSet, Table } from './rules/rule-set.ts';

export function refuse(message: string, fix?: string): never {
  throw new InputError('invalid', [{ message, fix }]);
}

function shown(value: unknown): string {
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}

export function unknown(noun: string, id: unknown, known: readonly string[]): never {
  return refuse(
    `There is no ${noun} ${shown(id)}.`,
    `The known ones are: ${known.join(', ') || 'none'}.`,
  );
}

export function lookUp<T>(noun: string, table: Table<T>, id: string): T {
  return table[id] ?? unknown(noun, id, Object.keys(table));
}

/** An argument, if it is a number within bounds. */
export function within(
  name: string,
  value: number,
  min = 0,
  max = Number.MAX_SAFE_INTEGER,
): number {
  if (typeof value === 'number' && value >= min && value <= max) return value;
  const range = max === Number.MAX_SAFE_INTEGER ? `${min} or more` : `${min} to ${max}`;
  return refuse(`${name} is ${shown(value)}.`, `Give a number: ${range}.`);
}

/** A rule set that has been checked, with the look-ups that every formula needs. */
export class Book {
  readonly realms: readonly Realm[];
  readonly maxLevel: number;
  private readonly byId: ReadonlyMap<string, Realm>;

  constructor(readonly rules: RuleSet) {
    this.realms = Object.freeze(listRealms(rules.realms));
    this.maxLevel = (this.realms.at(-1) as Realm).lastLevel;
    this.byId = new Map(this.realms.map((realm) => [realm.id, realm]));
  }

  level(level: number): number {
    return Number.isInteger(level) && level >= 1 && level <= this.maxLevel
      ? level
      : refuse(
          `There is no level ${shown(level)}.`,
          `Give a whole number from 1 to ${this.maxLevel}.`,
        );
  }

  realm(id: string): Realm {
    return this.byId.get(id) ?? unknown('realm', id, [...this.byId.keys()]);
  }

  realmOf(level: number): Realm {
    this.level(level);
    return this.realms.find((realm) => level <= realm.lastLevel) as Realm;
  }

  /** Without a realm, it is the level's own. */
  at(curve: Curve, level: number, realm?: string): number {
    return valueOf(
      curve,
      this.level(level),
      realm === undefined ? this.realmOf(level) : this.realm(realm),
    );
  }
}
