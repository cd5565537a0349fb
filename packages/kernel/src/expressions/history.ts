// The functions of past events. Each use is counted as its events happen, and nothing else is kept.
import type { Trigger } from '../effects/hooks.ts';
import { SPANS, type Span } from '../effects/standard/counts.ts';
import { didYouMean, quote } from '../fields/spelling.ts';
import { hashData } from '../hash.ts';
import { m } from '../messages/index.ts';
import { runtimeOf, type ScriptReader } from '../scripting/runtime.ts';
import { ownerOf } from '../scripting/store.ts';
import { noteVarying } from '../scripting/varying.ts';
import { isList, keyOf, numberOf } from './expression.ts';
import { quoted } from './literals.ts';
import { constant } from './names.ts';
import { asNumber, asTest, mismatch, mistake, possessive } from './node.ts';
import type { Environment, Node } from './node.ts';
import type { Syntax } from './parse.ts';

export const HISTORY = {
  times: {
    takes: ["'event'", "'span'", 'test?'],
    doc: 'How many such events there have been in this `turn`, `battle` or `run`, or how many passed.',
  },
  total: {
    takes: ["'event'", "'span'", 'number?'],
    doc: 'The sum of their `amount`, or of another number of each.',
  },
  latest: {
    takes: ["'event'", 'value'],
    doc: "A value as it was at this battle's latest such event. In a hook on it, that is the one answered.",
  },
  previous: { takes: ["'event'", 'value'], doc: 'The same for the one before that.' },
} as const;

export type HistoryName = keyof typeof HISTORY;

function spanOf(syntax: Syntax): Span {
  const text = quoted(syntax) ?? '';
  const span = SPANS.find((each) => each === text);
  return span ?? mistake(syntax, `${quote(text)} is no span.`, didYouMean(text, SPANS));
}

/** Of the events of `owner`, an actor. */
export function history(
  env: Environment,
  name: HistoryName,
  owner: Node,
  given: readonly Syntax[],
): Node {
  const latest = name === 'latest' || name === 'previous';
  const [event, second, third] = given as [Syntax, Syntax, Syntax?];
  const written = quoted(event) ?? mistake(event, 'Expected the name of an event, in quotes.');
  const trigger = env.place.resolve('triggers', written) as Trigger;
  const span = latest ? 'battle' : spanOf(second);
  const amount: Syntax = { type: 'Identifier', name: 'amount' };
  const syntax = latest ? second : (third ?? (name === 'total' ? amount : undefined));
  // It is worked out when the event happens, where only that event's names are bound.
  const unbound = Object.fromEntries(Object.keys(env.locals).map((each) => [each, undefined]));
  let value = syntax
    ? env.compile(syntax, { ...unbound, ...env.eventLocals(trigger) })
    : constant(1);
  if (syntax && !latest) value = (name === 'times' ? asTest : asNumber)(value, syntax);
  if (isList(value.type)) mismatch(syntax as Syntax, 'a number, a test or one thing', value);

  const spelling = JSON.stringify(syntax, (key, each: unknown) =>
    key === 'start' ? undefined : each,
  );
  const id = hashData([env.place.owner?.pack, latest || name, span, spelling]);
  const key = `#${trigger.id} ${id}`;
  const evaluate = (context: unknown): ReturnType<Node['evaluate']> =>
    value.evaluate(context, (context as ScriptReader).site.scope ?? {});
  env.program.audienceOf(trigger).histories.set(key, { name: key, span, latest, evaluate });
  const type = latest ? value.type : 'number';
  return {
    type,
    evaluate(context, scope) {
      const whose = ownerOf(String(owner.type), keyOf(owner.evaluate(context, scope)) ?? '');
      noteVarying();
      const found = runtimeOf(context).store.get(
        whose,
        name === 'previous' ? `${key} previous` : key,
      );
      return type === 'number' || type === 'test' ? numberOf(found) : found;
    },
    describe(words, mood) {
      const what = syntax ? value.describe(words, latest ? { not: mood.not } : {}) : [];
      const slots = { on: words.say(trigger.text), what, span, filtered: String(Boolean(third)) };
      const phrase = words.say(m.expression.history[name], slots);
      return owner.name === 'self' ? phrase : possessive(owner, phrase, words, {});
    },
  };
}
