import type { Balance } from '@game/balance';
import { localize, type Language, type Phrase, type Text } from '@game/kernel';
import {
  asLoss,
  Describer,
  grammarWith,
  type Amount,
  type Hook,
  type Modifier,
  type Test,
} from '@game/kernel/engine';
import type { Content, Term } from '../content/definitions.ts';
import type { Currency, Recipients, Targets, ValueKind, Words } from '../effects/contract.ts';
import { isBuiltInValue } from '../effects/values.ts';
import { worthOf } from '../hero/currency.ts';
import { m } from '../messages/index.ts';
import { GLOSSARY } from './glossary.ts';

/** What text is written from. A `Saga` is one. */
export interface Rulebook {
  readonly content: Content;
  readonly balance: Balance;
  /** With it, text promises no experience that the level cap would discard. */
  expKept?(amount: number, level: number): number;
}

const PARTIES: Readonly<Record<Recipients, Text>> = m.writer.parties;

/** The stats that the glossary explains, whose changes are written as "speed ×1.2". */
const SHORT_STATS = [
  'damageDealt',
  'damageTaken',
  'attack',
  'defense',
  'speed',
  'critRate',
  'critDamage',
  'dodge',
  'skillCost',
  'healing',
] as const;

const grammar = grammarWith(m.writer.grammar);

export class Writer extends Describer implements Words {
  constructor(
    readonly book: Rulebook,
    language: Language,
    /** The level that rewards are counted at. */
    private readonly level = 1,
    readonly element: Term | undefined = undefined,
    trigger?: string,
    /** Whether the `target` may be other than a foe. */
    private readonly isFriendly = false,
  ) {
    super(language, trigger, grammar);
  }

  get retort(): boolean {
    return this.trigger === 'hitTaken';
  }

  percent(amount: Amount, of: Text = ''): Phrase {
    return this.amount(amount, '%', of);
  }

  amount({ value, times, plus }: Amount, unit: string, of: Text = ''): Phrase {
    const figure = (n: number): string => `${n < 0 ? '−' : ''}${Math.abs(n)}${unit}`;
    const whole = this.say(of);
    if (!value || times === 0) return [{ text: figure(plus) }, ...whole];
    if (value.params.value === 'expression')
      return this.say(unit ? '({what}){unit}{whole}' : '({what})', {
        what: this.value(value),
        unit,
        whole,
      });
    const each = plus === 0 && (value.kind as ValueKind).describeUnit?.(value.params, this);
    const slots = { what: this.value(value), whole, times: figure(times), plus: figure(plus) };
    if (each) return this.say(m.writer.per, { ...slots, each });
    if (plus === 0) return this.say('{times}{whole} × {what}', slots);
    if (times < 0)
      return this.say('({plus} − {times} × {what}){whole}', { ...slots, times: figure(-times) });
    return this.say(`({times} × {what} ${plus < 0 ? '−' : '+'} {plus}){whole}`, {
      ...slots,
      plus: figure(Math.abs(plus)),
    });
  }

  /** The same writer, for the effects of a hook. */
  inHook(trigger: string, isFriendly = false): Writer {
    return new Writer(this.book, this.language, this.level, this.element, trigger, isFriendly);
  }

  /** The same text serves the hero, allies and enemies, so only `player` is "you". */
  override personOf(name: string): 'you' | 'it' | 'other' {
    return name === 'self' ? 'other' : super.personOf(name);
  }

  override hookText(hook: Hook): Phrase {
    if (this.trigger === hook.on.id) return super.hookText(hook);
    const others = hook.options?.for;
    return this.inHook(hook.on.id, others !== undefined && others.source !== 'foes').hookText(hook);
  }

  override modifierText(modifier: Modifier): Phrase {
    const { of, operation, amount, when, options } = modifier;
    const isOwn = !options?.for && options?.text === undefined;
    if (
      options?.text === undefined &&
      of.id === 'usable' &&
      !amount.value &&
      amount.plus <= 0 &&
      (operation !== 'add' || amount.plus < 0)
    )
      return this.say(when.length > 0 ? m.describe.barredIf : m.describe.barred, {
        when: this.condition(when),
        whose: options?.for ? this.say(m.describe.ofWhom, { who: options.for.describe(this) }) : [],
      });
    const term = SHORT_STATS.find((id) => id === of.id);
    if (!isOwn || !term || (operation !== 'add' && operation !== 'multiply'))
      return super.modifierText(modifier);
    const name = localize(GLOSSARY[term].name, this.language).toLowerCase();
    const stat = [{ text: name, term: { section: 'keywords', id: term } }];
    const loss = asLoss(amount);
    const unit = ['attack', 'defense', 'speed'].includes(term) ? '' : '%';
    const change =
      operation === 'add'
        ? { sign: loss ? '−' : '+', by: this.amount(loss ?? amount, unit) }
        : { sign: '×', by: amount.value ? this.amount(amount, '') : amount.plus };
    return this.provided(this.say(m.describe.statChange, { stat, ...change }), when);
  }

  who(to: Targets): Phrase {
    if (typeof to !== 'string') return to.describe(this);
    if (to === 'target' && this.isFriendly) return this.say(m.writer.theTarget);
    return this.say(to === 'target' && this.retort ? m.writer.attacker : PARTIES[to]);
  }

  worth(currency: Currency, units: number): number {
    const { book, level } = this;
    const worth = worthOf(book.balance, currency, units, level);
    return currency === 'exp' ? (book.expKept?.(worth, level) ?? worth) : worth;
  }

  quality(id: string): Phrase {
    const { name = id } =
      this.book.balance.rules.loot.qualities.find((quality) => quality.id === id) ?? {};
    return [{ text: localize(name, this.language) }];
  }

  /** No built-in value goes below 0, so a bound down there says no more than that. */
  protected override test(test: Test): Phrase {
    const { value, min, max } = test;
    if (min >= 0 || !isBuiltInValue(value)) return super.test(test);
    const what = this.value(value);
    if (max < 0) return this.say(m.writer.isBelow0, { what });
    if (max === Infinity) return this.within(what, { min: 0, max });
    return super.test({ value, min: -Infinity, max });
  }
}
