// The effects that decide whether, and how often, other effects run.
import type { Scope } from '../../expressions/expression.ts';
import { field, type Read, type Shape } from '../../fields/field.ts';
import { m } from '../../messages/index.ts';
import type { Phrase } from '../../text/phrase.ts';
import { amountField, type Amount } from '../amount.ts';
import { isExpression } from '../compiler.ts';
import { conditionField } from '../condition.ts';
import { scriptField, type Script } from '../script.ts';
import type { EffectContext, EffectKind, EffectReader, Forecast, Words } from './contract.ts';
import { SPANS, type Span } from './counts.ts';
import { hasCondition } from './describer.ts';

export interface ControlKind<S extends Shape> extends EffectKind<S, EffectContext> {
  forecast(effect: Read<S>, reader: EffectReader, forecast: Forecast): void;
}

function control<S extends Shape>(kind: ControlKind<S>): ControlKind<S> {
  return kind;
}

const effects = scriptField();
const otherwise = field.orElse(scriptField(), []);

/** Brackets show which "if" an "otherwise" belongs to. */
function enclosed(script: Script, words: Words): Phrase {
  const then = words.effects(script);
  return hasCondition(script) ? words.say(words.grammar.enclosed, { then }) : then;
}

const branch = control({
  doc: 'Runs effects if a condition holds.',
  fields: { when: conditionField(), effects, otherwise },
  run: ({ when, effects, otherwise }, context) =>
    context.run(context.holds(when) ? effects : otherwise),
  forecast: ({ when, effects, otherwise }, reader, forecast) =>
    forecast.include(reader.holds(when) ? effects : otherwise),
  describe: ({ when, effects, otherwise }, words) =>
    words.say(otherwise.steps.length === 0 ? words.grammar.if : words.grammar.ifOtherwise, {
      when: words.condition(when),
      then: enclosed(effects, words),
      otherwise: words.effects(otherwise),
    }),
});

const percentOf = (percent: number | Amount, reader: EffectReader): number =>
  typeof percent === 'number' ? percent : reader.number(percent);

const chance = control({
  doc: 'Runs effects with a percent chance.',
  fields: {
    percent: field.either(
      (input) => !isExpression(input),
      field.number({ min: 0, max: 100 }),
      amountField({}, true),
    ),
    effects,
    otherwise,
  },
  run({ percent, effects, otherwise }, context) {
    const drawn = context.random.next() < percentOf(percent, context) / 100 ? effects : otherwise;
    if (drawn.steps.length > 0) context.run(drawn);
  },
  forecast: ({ percent, effects, otherwise }, reader, forecast) =>
    forecast.includeWorst([
      ...(percentOf(percent, reader) > 0 ? [effects] : []),
      ...(percentOf(percent, reader) < 100 ? [otherwise] : []),
    ]),
  describe({ percent, effects, otherwise }, words) {
    const { grammar } = words;
    const [then, rest] = [enclosed(effects, words), words.effects(otherwise)];
    if (typeof percent !== 'number') {
      const first = words.say(m.scripting.chanceOf, { percent: words.number(percent), then });
      return rest.length === 0 ? first : words.say(m.scripting.otherwise, { first, rest });
    }
    if (then.length === 0)
      return rest.length === 0
        ? []
        : words.say(grammar.chance, { percent: 100 - percent, then: rest });
    const alone = words.isOneDeed(effects) ? grammar.chanceAfter : grammar.chance;
    const slots = { percent, then, otherwise: rest };
    return words.say(rest.length === 0 ? alone : grammar.chanceOtherwise, slots);
  },
});

const repeat = control({
  doc: 'Runs effects several times.',
  fields: { times: amountField({ min: 0 }), effects },
  run({ times, effects }, context) {
    if (context.nextTime(times)) context.run(effects);
  },
  forecast: ({ times, effects }, reader, forecast) =>
    forecast.include(effects, reader.number(times)),
  describe: ({ times, effects }, words) => words.repeated(effects, times),
});

type Counter = Pick<EffectContext, 'timesCounted' | 'countTime'>;

interface Held {
  readonly site?: { readonly scope?: Scope };
  readonly runtime?: { counterOf(scope: Scope | undefined): Counter | undefined };
}

/** An engine counts for its actors' traits, and the runtime for every other holder. */
function counterOf<C extends EffectReader>(context: C): C | Counter {
  const { site, runtime } = context as Held;
  return runtime?.counterOf(site?.scope) ?? context;
}

/** `if`, `chance`, `repeat`, `once` and `every`, for an engine whose counts can last these spans. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- authors' types are inferred from its fields
export function controlEffects(spans: readonly Span[] = SPANS) {
  const help =
    'How long a count lasts. A `turn` is a round, and a `battle` a wave, in a game that has those.';
  const span = field.named('Span', field.doc(field.oneOf(spans), help));
  const once = control({
    doc: 'Runs effects only the first time that it is reached within `per`.',
    fields: { per: field.orElse(span, 'battle'), effects },
    run(effect, context) {
      if (counterOf(context).timesCounted(effect) > 0) return;
      counterOf(context).countTime(effect);
      context.run(effect.effects);
    },
    forecast(effect, reader, forecast) {
      if (counterOf(reader).timesCounted(effect) === 0) forecast.include(effect.effects);
    },
    describe: ({ per, effects }, words) =>
      words.say(words.grammar.once, { per, then: words.effects(effects) }),
  });
  const every = control({
    doc: 'Runs effects every `n`th time that it is reached within `per`.',
    fields: { n: field.int({ min: 2 }), per: field.orElse(span, 'run'), effects },
    run(effect, context) {
      const isDue = (counterOf(context).timesCounted(effect) + 1) % effect.n === 0;
      counterOf(context).countTime(effect);
      if (isDue) context.run(effect.effects);
    },
    forecast(effect, reader, forecast) {
      if ((counterOf(reader).timesCounted(effect) + 1) % effect.n === 0)
        forecast.include(effect.effects);
    },
    describe: ({ n, per, effects }, words) =>
      words.say(words.grammar.every, {
        nth: words.say(words.grammar.ordinal, { n }),
        within: words.say(words.grammar.within, { per }),
        then: words.effects(effects),
      }),
  });
  return { if: branch, repeat, chance, every, once };
}
