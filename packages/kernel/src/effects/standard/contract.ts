// What the standard library needs of an engine, and what it gives rules text.
import type { Random } from '../../chance/random.ts';
import type { Scope } from '../../expressions/expression.ts';
import type { Read, Shape } from '../../fields/field.ts';
import type { m } from '../../messages/index.ts';
import type { Definition } from '../../registry.ts';
import type { Phrase, Slots } from '../../text/phrase.ts';
import type { Language, Text } from '../../text/text.ts';
import type { Amount } from '../amount.ts';
import type { Condition } from '../condition.ts';
import type { Hook } from '../hooks.ts';
import type { Script } from '../script.ts';
import type { Modifier } from '../traits.ts';
import type { Counted } from './counts.ts';

/** A game as seen from one definition. Reading it changes nothing. */
export interface EffectReader {
  number(amount: Amount): number;
  holds(condition: Condition): boolean;
  /** How often a `once` or an `every` has been counted within its span. */
  timesCounted(effect: Counted): number;
}

/** A game while an effect runs. */
export interface EffectContext extends EffectReader {
  /** The only chance that replays. */
  readonly random: Random;
  /** Runs nested effects after this one. */
  run(effects: Script): void;
  /** Whether to act now. It runs the effect again until that was so `times` times. */
  nextTime(times: Amount): boolean;
  /** Adds one to `timesCounted`. */
  countTime(effect: Counted): void;
}

/** Collects the nested effects that would run, for an engine that tells what is coming without running it. */
export interface Forecast {
  /** `names` are bound within them. */
  include(effects: Script, times?: number, names?: Scope): void;
  /** Of lists that chance or the player decides among. */
  includeWorst(ways: readonly Script[]): void;
}

/** The messages that rules text is put together with. An engine may replace any. */
export type Grammar = Readonly<Record<keyof typeof m.grammar, Text>>;

/** The pieces that an effect or a value builds its text from, in one language. */
export interface Words {
  readonly language: Language;
  /** The ID of the trigger, inside a hook. */
  readonly trigger: string | undefined;
  readonly grammar: Grammar;
  /** Fills a template's `{slots}`. */
  say(template: Text, slots?: Slots): Phrase;
  /** An author's own words, with no slots read in them. */
  plain(text: Text): Phrase;
  /** A definition's name, which a screen can hang its tooltip on. */
  name(definition: Definition & { readonly name: Text }): Phrase;
  /** Phrases in a row, without the empty ones. */
  join(phrases: readonly Phrase[], separator: Text): Phrase;
  /** "3", or "twice your Block". */
  number(amount: Amount): Phrase;
  /** " twice", " 3 times", or nothing for once. */
  times(amount: Amount): Phrase;
  /** What an amount counts, to follow "for each", if it is a whole multiple of that. */
  each(amount: Amount): Phrase | undefined;
  condition(condition: Condition): Phrase;
  /** Nested effects as one clause. */
  effects(effects: Script): Phrase;
  /** Nested effects, a sentence each. */
  sentences(effects: Script): Phrase;
  /** Nested effects that are done a number of times. */
  repeated(effects: Script, times: Amount): Phrase;
  /** Whether a count or a chance can follow the text of some effects and not be misread. */
  isOneDeed(effects: Script): boolean;
  /** Clauses, a sentence each. */
  asSentences(clauses: readonly Phrase[]): Phrase;
  /** A clause, with its condition if it has one. */
  provided(clause: Phrase, when: Condition): Phrase;
  hookText(hook: Hook): Phrase;
  modifierText(modifier: Modifier): Phrase;
  /** Whether a name in an expression, such as `self`, is spoken of by a pronoun. */
  personOf(name: string): 'you' | 'it' | 'other';
  /** The same, for rules that are quoted as their holder would read them. */
  asHolder(): Words;
}

export interface Bounds {
  readonly min: number;
  readonly max: number;
}

/** What `"type": "..."` means in a list of effects, for an engine with the context `C` and the words `W`. */
export interface EffectKind<S extends Shape, C, W = Words> {
  /** What the reference says of it. */
  readonly doc?: string;
  readonly fields: S;
  run(effect: Read<S>, context: C): void;
  /** A clause that starts in lower case and has no full stop: "deal 6 damage". */
  describe(effect: Read<S>, words: W): Phrase;
}

/** What `"value": "..."` means in an amount or a condition. */
export interface ValueKind<S extends Shape, R, W = Words> {
  /** What the reference says of it. */
  readonly doc?: string;
  readonly fields: S;
  read(value: Read<S>, reader: R): number;
  /** A noun phrase: "your Block". */
  describe(value: Read<S>, words: W): Phrase;
  /** What it counts, for "2 more for each ...": "card in your hand". In Chinese, the whole clause. */
  describeEach?(value: Read<S>, words: W): Phrase | undefined;
  /** A better clause than "... is at least 1", where there is one. */
  describeTest?(value: Read<S>, bounds: Bounds, words: W): Phrase | undefined;
}
