import { numberText, type Phrase, type Text } from '@game/kernel';
import type { Modifier, Variable } from '@game/kernel/engine';
import type { CardType } from '../content/definitions.ts';
import type { StatName } from '../content/terms.ts';
import { m } from '../messages/index.ts';
import { kindOfCard } from './cards.ts';
import type { Words } from './words.ts';

const STAT_WORDS: Readonly<Record<StatName, Text>> = m.modifiers.statWords;

function changeOf(stat: StatName, falls: boolean, formula: boolean): Text {
  const usual = falls ? m.modifiers.falls : m.modifiers.rises;
  // Some stats have a plainer way to say a change by a number or a percentage.
  const plainer: Partial<Record<StatName, Text>> = falls ? m.modifiers.less : m.modifiers.more;
  return formula ? usual.formula : (plainer[stat] ?? usual.plain);
}

/** "your cost" would be wrong for a card's, so one that names no holder uses the stat's full name. */
export function withOwnName(modifier: Modifier): Modifier {
  const { of, options } = modifier;
  const variable = of as Partial<Variable>;
  const { owner = '' } = variable;
  // Held by a status or a relic, it reaches the variable of every such thing.
  if (!options?.for && ['card', 'token', 'potion'].includes(owner)) {
    const name = (words: Words): Phrase =>
      words.say(m.modifiers.ofEach, { owner, name: words.name(variable as Variable) });
    return { ...modifier, name };
  }
  if (options?.for || !Object.hasOwn(STAT_WORDS, of.id)) return modifier;
  return { ...modifier, name: (words: Words) => words.say(STAT_WORDS[of.id as StatName]) };
}

const KEYWORD_SLOTS: Readonly<Record<string, string>> = {
  retain: '{Retain}',
  exhaust: '{Exhaust}',
  ethereal: '{Ethereal}',
  innate: '{Innate}',
};

/** For a stat that is yes or no. */
export function keywordClause(
  { of, operation, amount, when, options }: Modifier,
  words: Words,
): Phrase | undefined {
  const keyword = Object.hasOwn(KEYWORD_SLOTS, of.id) && KEYWORD_SLOTS[of.id];
  if (
    (!keyword && of.id !== 'playable' && of.id !== 'restock') ||
    amount.value ||
    options?.text !== undefined
  )
    return undefined;
  const isOn = amount.plus > 0;
  if (isOn ? operation === 'atMost' || operation === 'multiply' : operation === 'atLeast')
    return undefined;
  const { gives, allows, restocks } = m.modifiers;
  const slots = {
    cards: options?.for?.describe(words) ?? words.say(m.modifiers.yourCards),
    keyword: words.say(keyword || ''),
  };
  return words.provided(
    words.say(
      (keyword ? gives : of.id === 'playable' ? allows : restocks)[isOn ? 'yes' : 'no'],
      slots,
    ),
    when,
  );
}

/** For one that adds, or multiplies by a plain number. */
export function modifierClause({ of, operation, amount, when }: Modifier, words: Words): Phrase {
  const stat = of.id as StatName;
  const [add, multiply] = operation === 'add' ? [amount, 1] : [undefined, amount.plus];
  const signed = add && words.signed(add);
  const falls = signed?.negative ?? multiply < 1;
  const percent = Math.round(Math.abs(multiply - 1) * 10_000) / 100;
  const by = signed
    ? words.number(signed.size)
    : [{ text: `${numberText(percent, words.language)}%` }];
  const formula = signed?.size.value !== undefined && !by.some(({ text }) => text === 'X');
  // "Power cards cost 1 less" has its condition in it.
  const typed = when.find(
    ({ value: { params }, min }) =>
      stat === 'cardCost' && !formula && params.value === 'cardIs' && !params.card && min === 1,
  );
  const oneTurn = when.some(({ value, min, max }) => value.params.value === 'turn' && min === max);
  const clause = words.say(
    stat === 'blockKept' && signed && !falls && !formula
      ? m.modifiers.keep
      : changeOf(stat, falls, formula),
    {
      stat: words.say(STAT_WORDS[stat]),
      by,
      often: words.say(oneTurn ? '' : m.modifiers.eachTurn),
      kind: kindOfCard({ cardType: typed?.value.params.type as CardType | undefined }, words),
    },
  );
  return words.provided(
    clause,
    when.filter((test) => test !== typed),
  );
}
