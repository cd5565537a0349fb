import type { Phrase, Text } from '@game/kernel';
import type { Modifier } from '@game/kernel/engine';
import type { CardType } from '../content/definitions.ts';
import type { StatName } from '../content/terms.ts';
import { m } from '../messages/index.ts';
import { kindOfCard } from './cards.ts';
import type { Writer } from './writer.ts';

const STAT_WORDS: Readonly<Record<StatName, Text>> = m.modifiers.statWords;

function changeOf(stat: StatName, falls: boolean, formula: boolean): Text {
  const usual = falls ? m.modifiers.falls : m.modifiers.rises;
  // Some stats have a plainer way to say a change by a number or a percentage.
  const plainer: Partial<Record<StatName, Text>> = falls ? m.modifiers.less : m.modifiers.more;
  return formula ? usual.formula : (plainer[stat] ?? usual.plain);
}

export function modifierClause({ of, add, multiply = 1, when }: Modifier, outer: Writer): Phrase {
  const stat = of.id as StatName;
  const words = outer.with({ modifier: true, trigger: stat === 'damageTaken' ? stat : undefined });
  const signed = add && words.signed(add);
  const falls = signed?.negative ?? multiply < 1;
  const by = signed
    ? words.number(signed.size)
    : [{ text: `${Math.round(Math.abs(multiply - 1) * 10_000) / 100}%` }];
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
