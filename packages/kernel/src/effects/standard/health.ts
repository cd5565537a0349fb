// The values about HP.
import type { Read, Shape } from '../../fields/field.ts';
import { m } from '../../messages/index.ts';
import type { Phrase } from '../../text/phrase.ts';
import type { Text } from '../../text/text.ts';
import type { Bounds, ValueKind, Words } from './contract.ts';

interface Living {
  readonly hp: number;
  readonly maxHp: number;
}

/** How an engine's values say whose HP they mean. */
interface Owner<S extends Shape, R, W> {
  readonly fields: S;
  /** Of nobody, every value is 0. */
  find(value: Read<S>, reader: R): Living | undefined;
  /** "your HP", from "HP". */
  own(noun: Phrase, value: Read<S>, words: W): Phrase;
}

/** The clause for a test of a percent that was rounded up: "your HP is 50% or less". */
export function describePercent(what: Phrase, { min, max }: Bounds, words: Words): Phrase {
  const slots = { what, min, max, below: min - 1 };
  if (min === -Infinity) return words.say(m.percent.atMost, slots);
  if (max !== Infinity) return words.say(m.percent[min === max ? 'exactly' : 'between'], slots);
  // 51 or more is anything above a half.
  return words.say(min % 5 === 1 ? m.percent.above : m.percent.atLeast, slots);
}

/** `hp`, `maxHp`, `missingHp` and `hpPercent`. */
export function healthValues<S extends Shape, R, W extends Words>({
  fields,
  find,
  own,
}: Owner<S, R, W>): Record<keyof typeof m.health, ValueKind<S, R, W>> {
  const valueOf = (
    doc: string,
    noun: Text,
    measure: (who: Living) => number,
  ): ValueKind<S, R, W> => ({
    doc,
    fields,
    read(value, reader) {
      const who = find(value, reader);
      return who ? measure(who) : 0;
    },
    describe: (value, words) => own(words.say(noun), value, words),
  });
  const hp = valueOf('HP.', m.health.hp, (who) => who.hp);
  return {
    hp,
    maxHp: valueOf('Max HP.', m.health.maxHp, (who) => who.maxHp),
    missingHp: valueOf(
      'How far HP is below its max.',
      m.health.missingHp,
      (who) => who.maxHp - who.hp,
    ),
    hpPercent: {
      ...valueOf('HP as a percent of its max, rounded up.', m.health.hpPercent, (who) =>
        Math.ceil((100 * who.hp) / who.maxHp),
      ),
      describeTest: (value, bounds, words) =>
        describePercent(hp.describe(value, words), bounds, words),
    },
  };
}
