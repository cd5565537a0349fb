// Words for amounts that are looked up, and not plain numbers.
import type { Phrase } from '@game/kernel';
import type { Amount } from '@game/kernel/engine';
import type { Unit } from './units.ts';
import type { Words } from './words.ts';

/** "7 damage, plus 2 for each card in your hand", or "damage equal to your Block". */
export function formulaPhrase(amount: Amount, unit: Unit, words: Words): Phrase {
  const { times, plus } = amount;
  const each = words.each(amount);
  const counted = (n: number): Phrase =>
    words.say((n === 1 && unit.one) || unit.counted, { ...unit.slots, n });
  if (each && plus > 0) {
    return words.say(
      { en: '{base}, plus {times} for each {each}', zh: '{base}，{each}再加{times}' },
      { base: counted(plus), times, each },
    );
  }
  if (each && plus === 0 && times > 1 && words.language === 'en')
    return words.say('{some} for each {each}', { some: counted(times), each });
  return words.say(
    { en: '{mass} equal to {formula}', zh: '等同于{formula}的{mass}' },
    { mass: words.say(unit.mass, unit.slots), formula: words.number(amount) },
  );
}

/** "a Skill", "an Attack". Chinese has no article. */
export function withArticle(noun: Phrase, words: Words): Phrase {
  const vowel = /^[aeiou]/i.test(noun[0]?.text ?? '');
  return words.say({ en: vowel ? 'an {noun}' : 'a {noun}', zh: '{noun}' }, { noun });
}
