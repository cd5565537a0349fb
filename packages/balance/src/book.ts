import { weakMemo } from '@game/kernel/engine';
import { refuse, shown, unknown } from './arguments.ts';
import { listRealms, type Realm } from './realms.ts';
import { valueOf } from './rules/curve.ts';
import type { Curve, RuleSet } from './rules/rule-set.ts';

/** A rule set that has been checked, with the look-ups that every formula needs. */
export class Book {
  readonly realms: readonly Realm[];
  readonly maxLevel: number;
  private readonly byId: ReadonlyMap<string, Realm>;
  /** Every curve of every hit asks for its level's realm. */
  private readonly byLevel: readonly Realm[];
  private readonly valuesOf = weakMemo((_curve: Curve & object): number[] => []);

  constructor(readonly rules: RuleSet) {
    this.realms = Object.freeze(listRealms(rules.realms));
    this.maxLevel = (this.realms.at(-1) as Realm).lastLevel;
    this.byId = new Map(this.realms.map((realm) => [realm.id, realm]));
    this.byLevel = this.realms.flatMap((realm) =>
      Array.from({ length: realm.lastLevel - realm.firstLevel + 1 }, () => realm),
    );
  }

  level(level: number): number {
    return Number.isInteger(level) && level >= 1 && level <= this.maxLevel
      ? level
      : refuse(
          typeof level === 'number'
            ? `There is no level ${level}.`
            : `The level is ${shown(level)}.`,
          `Give a whole number from 1 to ${this.maxLevel}.`,
        );
  }

  realm(id: string): Realm {
    return this.byId.get(id) ?? unknown('realm', id, [...this.byId.keys()]);
  }

  realmOf(level: number): Realm {
    return this.byLevel[this.level(level) - 1] as Realm;
  }

  /** Without a realm, it is the level's own. */
  at(curve: Curve, level: number, realm?: string): number {
    const own = this.realmOf(level);
    if (realm !== undefined && realm !== own.id) return valueOf(curve, level, this.realm(realm));
    if (typeof curve === 'number') return curve;
    return (this.valuesOf(curve)[level] ??= valueOf(curve, level, own));
  }
}
