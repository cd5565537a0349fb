import type { Shape } from '../../fields/field.ts';
import { m } from '../../messages/index.ts';
import type { Definition } from '../../registry.ts';
import { joinPhrases, type Phrase, type Slots } from '../../text/phrase.ts';
import { listClauses, sentences } from '../../text/clauses.ts';
import { say } from '../../text/say.ts';
import { localize, type Language, type Text } from '../../text/text.ts';
import type { Amount } from '../amount.ts';
import type { Condition, Test } from '../condition.ts';
import type { Hook } from '../hooks.ts';
import type { Script } from '../script.ts';
import type { Modifier } from '../traits.ts';
import type { Use } from '../vocabulary.ts';
import type { Bounds, EffectKind, Grammar, ValueKind, Words } from './contract.ts';
import { hookText, modifierText } from './rule-text.ts';

export function hasCondition({ steps }: Script): boolean {
  return steps.some(({ params }) => params.type === 'if');
}

function valueKind({ kind }: Use<unknown>): ValueKind<Shape, unknown> {
  return kind as ValueKind<Shape, unknown>;
}

/** The standard grammar, with an engine's own messages in place of some. */
export function grammarWith(messages: Partial<Grammar>): Grammar {
  return { ...m.grammar, ...messages };
}

/** Writes rules text. An engine extends it with words for its own nouns. */
export class Describer implements Words {
  constructor(
    readonly language: Language,
    readonly trigger: string | undefined = undefined,
    readonly grammar: Grammar = m.grammar,
  ) {}

  say(template: Text, slots?: Slots): Phrase {
    return say(template, this.language, slots);
  }

  plain(text: Text): Phrase {
    return [{ text: localize(text, this.language) }];
  }

  name({ name, section, id }: Definition & { readonly name: Text }): Phrase {
    return [{ text: localize(name, this.language), term: { section, id } }];
  }

  join(phrases: readonly Phrase[], separator: Text): Phrase {
    return joinPhrases(phrases, localize(separator, this.language));
  }

  /** A noun phrase for a value. */
  value(value: Use<unknown>): Phrase {
    return valueKind(value).describe(value.params, this);
  }

  number(amount: Amount): Phrase {
    return this.inWords(amount);
  }

  each({ value, times }: Amount): Phrase | undefined {
    if (!value || !Number.isInteger(times) || times < 1) return undefined;
    return valueKind(value).describeEach?.(value.params, this);
  }

  times(amount: Amount): Phrase {
    const { value, times, plus } = amount;
    if (!value) return plus === 1 ? [] : this.say(m.times.fixed, { n: Math.max(0, plus) });
    const n = this.inWords(amount);
    if (this.isX(amount)) return this.say(m.times.x, { n });
    const each = times === 1 && (plus === 0 || plus === 1) && this.each(amount);
    if (!each) return this.say(m.times.formula, { n });
    return this.say(plus === 1 ? m.times.againForEach : m.times.forEach, { n, each });
  }

  condition(condition: Condition): Phrase {
    const tests = condition.map((test) => this.test(test));
    return this.join(tests, m.separator.tests);
  }

  /** One for each effect that has something to say. */
  clauses({ steps }: Script): Phrase[] {
    return steps
      .map(({ kind, params }) => (kind as EffectKind<Shape, unknown>)?.describe(params, this) ?? [])
      .filter((clause) => clause.length > 0);
  }

  effects(script: Script): Phrase {
    const clauses = this.clauses(script);
    if (script.steps.at(-1)?.params.type !== 'if') return listClauses(clauses, this.language);
    // "... and if ..." would read as a second condition.
    const first = listClauses(clauses.slice(0, -1), this.language);
    return this.join([first, clauses.at(-1) ?? []], m.separator.then);
  }

  sentences(script: Script): Phrase {
    return this.asSentences(this.clauses(script));
  }

  asSentences(clauses: readonly Phrase[]): Phrase {
    return sentences(clauses, this.language);
  }

  personOf(name: string): 'you' | 'it' | 'other' {
    return name === 'self' || name === 'player' ? 'you' : name === 'it' ? 'it' : 'other';
  }

  asHolder(): Words {
    return this;
  }

  /** An engine may word those without `options` in its own way. */
  hookText(hook: Hook): Phrase {
    const { on, when, script, options } = hook;
    return options ? hookText(hook, options, this) : this.hook(this.say(on.text), when, script);
  }

  /** An engine words those without `options` itself. */
  modifierText(modifier: Modifier): Phrase {
    return modifierText(modifier, this);
  }

  repeated(script: Script, times: Amount): Phrase {
    const slots = { times: this.times(times), then: this.effects(script) };
    return this.say(this.isOneDeed(script) ? '{then}{times}' : this.grammar.repeat, slots);
  }

  isOneDeed(_script: Script): boolean {
    return false;
  }

  /** A hook's clause, after an opening such as its trigger's text. */
  hook(opening: Phrase, when: Condition, script: Script): Phrase {
    const { hook, hookIf, hookIfNested } = this.grammar;
    const slots = { on: opening, when: this.condition(when), then: this.effects(script) };
    // The colon keeps an inner "otherwise" from being read as the hook's.
    return this.say(when.length === 0 ? hook : hasCondition(script) ? hookIfNested : hookIf, slots);
  }

  /** A modifier's clause, with its condition if it has one. */
  provided(clause: Phrase, when: Condition): Phrase {
    if (when.length === 0) return clause;
    return this.say(this.grammar.provided, { clause, when: this.condition(when) });
  }

  protected test({ value, min, max }: Test): Phrase {
    const own = valueKind(value).describeTest?.(value.params, { min, max }, this);
    return own ?? this.within(this.value(value), { min, max });
  }

  /** "X is at least 3". */
  protected within(what: Phrase, { min, max }: Bounds): Phrase {
    const { exactly, atLeast, atMost, between } = this.grammar;
    const open = max === Infinity ? atLeast : min === -Infinity ? atMost : between;
    const slots = { what, min: this.figure(min), max: this.figure(max) };
    return this.say(min === max ? exactly : open, slots);
  }

  /** A bound, as text shows it. */
  protected figure(bound: number): number | string {
    return bound;
  }

  /** Whether an amount's value is written as "X". */
  protected isX(_amount: Amount): boolean {
    return false;
  }

  private inWords(amount: Amount): Phrase {
    const { value, times, plus } = amount;
    if (!value) return this.say('{plus}', { plus });
    const [isX, size] = [this.isX(amount), Math.abs(times)];
    const what = isX ? [{ text: 'X' }] : this.value(value);
    const share = size === 0.5 ? m.amount.half : m.amount.share;
    const multiple = isX ? '{size}{what}' : size > 0 && size < 1 ? share : m.amount.multiple;
    const scaled =
      size === 1 ? what : this.say(multiple, { what, size, percent: Math.round(size * 100) });
    if (times >= 0 && plus === 0) return scaled;
    if (times >= 0 && plus > 0)
      return this.say(isX ? '{scaled}+{plus}' : m.amount.sum, { scaled, plus });
    const [from, less] = times < 0 ? [plus, scaled] : [scaled, -plus];
    const then = this.say(m.amount.difference, { from, less });
    // It stands where a number would, before its unit.
    return isX ? this.say(m.grammar.enclosed, { then }) : then;
  }
}
