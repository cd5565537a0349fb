// The text of hooks and modifiers that use more than an engine has words of its own for.
import type { Expression } from '../../expressions/expression.ts';
import { m } from '../../messages/index.ts';
import { listClauses } from '../../text/clauses.ts';
import type { Phrase } from '../../text/phrase.ts';
import { asLoss, type Amount } from '../amount.ts';
import type { Hook, HookOptions } from '../hooks.ts';
import type { Modifier } from '../traits.ts';
import type { Words } from './contract.ts';

const TEXT = m.scripting;

function newAmountText(amount: Amount, words: Words): Phrase {
  const { source = '' } = (amount.value?.params.expression ?? {}) as Partial<Expression>;
  const [, sign, n] = /^amount *([-+]) *([\d.]+)$/.exec(source) ?? [];
  return n === undefined
    ? words.say(TEXT.newAmount, { n: words.number(amount) })
    : words.say(TEXT.moreOrLess, { sign: sign === '-' ? 'less' : 'more', n });
}

export function hookText({ when, script }: Hook, options: HookOptions, words: Words): Phrase {
  const { text, cancel, amount, redirect, chance, limit } = options;
  if (text !== undefined) return words.plain(text).filter((part) => part.text !== '');
  const deeds = [
    cancel ? words.say(TEXT.cancel) : [],
    amount ? newAmountText(amount, words) : [],
    redirect ? words.say(TEXT.redirect, { who: redirect.describe(words) }) : [],
    words.effects(script),
  ].filter((deed) => deed.length > 0);
  if (deeds.length === 0) return [];
  let then = listClauses(deeds, words.language);
  if (chance) {
    const percent = words.number(chance);
    then = words.say(chance.value ? TEXT.chanceOf : words.grammar.chance, { percent, then });
  }
  if (limit) {
    const { times, per, seconds } = limit;
    const slots = {
      then,
      n: words.number(times),
      per: seconds ? 'seconds' : per,
      seconds: seconds ?? 0,
    };
    then = words.say(times.value || times.plus > 1 ? TEXT.limit : TEXT.limitOnce, slots);
  }
  const slots = { on: options.opening(words), when: words.condition(when), then };
  return words.say(when.length > 0 ? words.grammar.hookIf : words.grammar.hook, slots);
}

export function modifierText(
  { of, operation, amount, when, options, name }: Modifier,
  words: Words,
): Phrase {
  if (options?.text !== undefined)
    return words.plain(options.text).filter(({ text }) => text !== '');
  const loss = operation === 'add' ? asLoss(amount) : undefined;
  const slots = { what: name?.(words) ?? of.id, n: words.number(loss ?? amount) };
  return words.provided(words.say(TEXT.operations[loss ? 'subtract' : operation], slots), when);
}
