// Words for amounts that are looked up, and not plain numbers.
import type { Phrase } from '@game/kernel';
import type { Amount } from '@game/kernel/engine';
import { m } from '../messages/index.ts';
import type { Unit } from './units.ts';
import type { Words } from './words.ts';

/** "7 damage, plus 2 for each card in your hand", or "damage equal to your Block". */
export function formulaPhrase(amount: Amount, unit: Unit, words: Words): Phrase {
  const { times, plus } = amount;
  const each = words.each(amount);
  const counted = (n: number): Phrase =>
    words.say((n === 1 && unit.one) || unit.counted, { ...unit.slots, n });
  if (each && plus > 0) {
    return words.say(m.amounts.plusForEach, { base: counted(plus), times, each });
  }
  const slots = { mass: words.say(unit.mass, unit.slots), formula: words.number(amount) };
  // Chinese has no short way to say this, and keeps the formula.
  if (each && plus === 0 && times > 1)
    return words.say(m.amounts.forEach, { ...slots, some: counted(times), each });
  return words.say(m.amounts.equalTo, slots);
}

/** "a Skill", "an Attack". Chinese has no article. */
export function withArticle(noun: Phrase, words: Words): Phrase {
  const opens = /^[aeiou]/i.test(noun[0]?.text ?? '') ? 'vowel' : 'consonant';
  return words.say(m.amounts.withArticle, { opens, noun });
}
