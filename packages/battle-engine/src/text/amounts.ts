// Words for amounts that are looked up, and not plain numbers.
import type { Phrase, Text } from '@game/kernel';
import type { Amount } from '@game/kernel/engine';
import type { BattleContext, ValueKind } from '../effects/contract.ts';
import type { Unit } from './units.ts';
import type { Words } from './words.ts';

type AnyAmount = Amount<BattleContext>;

export const DO_THIS: Text = { en: 'do this{times}: {then}', zh: '执行{times}：{then}' };

const MULTIPLES: ReadonlyMap<number, Text> = new Map<number, Text>([
  [1, '{what}'],
  [2, { en: 'twice {what}', zh: '{what}两倍' }],
  [0.5, { en: 'half {what}', zh: '{what}一半' }],
]);

export function numberPhrase(
  { value, times, plus }: AnyAmount,
  isX: boolean,
  words: Words,
): Phrase {
  if (!value) return words.say('{plus}', { plus });
  const what = isX ? [{ text: 'X' }] : (value.kind as ValueKind).describe(value.params, words);
  const size = Math.abs(times);
  const multiple =
    size > 0 && size < 1
      ? { en: '{percent}% of {what}', zh: '{what}{percent}%' }
      : { en: '{size} times {what}', zh: '{what}{size}倍' };
  const scaled = words.say(isX && size !== 1 ? '{size}{what}' : (MULTIPLES.get(size) ?? multiple), {
    what,
    size,
    percent: Math.round(size * 100),
  });
  if (times >= 0 && plus === 0) return scaled;
  if (times >= 0 && plus > 0)
    return words.say(
      isX ? '{scaled}+{plus}' : { en: '{scaled} plus {plus}', zh: '{scaled}加{plus}' },
      { scaled, plus },
    );
  const [from, less] = times < 0 ? [plus, scaled] : [scaled, -plus];
  const difference = words.say({ en: '{from} minus {less}', zh: '{from}减{less}' }, { from, less });
  // It stands where a number would, before its unit.
  return isX
    ? words.say({ en: '({difference})', zh: '（{difference}）' }, { difference })
    : difference;
}

function eachOf({ value, times }: AnyAmount, words: Words): Phrase | undefined {
  if (!value || !Number.isInteger(times) || times < 1) return undefined;
  return (value.kind as ValueKind).describeEach?.(value.params, words);
}

/** "7 damage, plus 2 for each card in your hand", or "damage equal to your Block". */
export function formulaPhrase(amount: AnyAmount, unit: Unit, words: Words): Phrase {
  const { times, plus } = amount;
  const each = eachOf(amount, words);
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

/** " twice", " once for each enemy", or nothing for once. */
export function timesPhrase(amount: AnyAmount, isX: boolean, words: Words): Phrase {
  const { value, times, plus } = amount;
  const n = words.number(amount);
  if (!value && plus === 1) return [];
  if (!value || isX)
    return words.say({ en: !value && plus === 2 ? ' twice' : ' {n} times', zh: '{n}次' }, { n });
  const each = times === 1 ? eachOf(amount, words) : undefined;
  if (each && plus === 1)
    return words.say({ en: ', and again for each {each}', zh: '，{each}就重复1次' }, { each });
  return words.say(
    {
      en: each && plus === 0 ? ' once for each {each}' : ' as many times as {n}',
      zh: '，次数等同于{n}',
    },
    { n, each: each ?? [] },
  );
}

/** "a Skill", "an Attack". Chinese has no article. */
export function withArticle(noun: Phrase, words: Words): Phrase {
  const vowel = /^[aeiou]/i.test(noun[0]?.text ?? '');
  return words.say({ en: vowel ? 'an {noun}' : 'a {noun}', zh: '{noun}' }, { noun });
}

export function ordinal(n: number): string {
  const suffix = n % 100 >= 11 && n % 100 <= 13 ? 'th' : (['th', 'st', 'nd', 'rd'][n % 10] ?? 'th');
  return `${n}${suffix}`;
}
