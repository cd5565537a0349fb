import type { Balance } from '@game/balance';
import { joinPhrases, localize, say } from '@game/kernel';
import type { Language, Phrase, Slots, Text } from '@game/kernel';
import { listClauses, sayBounds, type Amount, type Condition } from '@game/kernel/engine';
import type { Content, Effects, Entry, Term } from '../content/definitions.ts';
import type {
  Currency,
  EffectKind,
  Recipients,
  Stage,
  ValueKind,
  Words,
} from '../effects/contract.ts';
import { isBuiltInValue } from '../effects/values.ts';
import { worthOf } from '../hero/purse.ts';

/** What text is written from. A `Saga` is one. */
export interface Rulebook {
  readonly content: Content;
  readonly balance: Balance;
  /** With it, text promises no experience that the level cap would discard. */
  expKept?(amount: number, level: number): number;
}

const PARTIES: Readonly<Record<Recipients, Text>> = {
  self: { en: 'oneself', zh: '自身' },
  target: { en: 'the foe', zh: '对手' },
  foes: { en: 'all foes', zh: '所有对手' },
  allies: { en: 'the whole side', zh: '己方全体' },
  weakestAlly: { en: 'the most wounded ally', zh: '伤势最重的同伴' },
};

const ATTACKER = { en: 'the attacker', zh: '攻击者' };

export class Writer implements Words {
  constructor(
    readonly book: Rulebook,
    readonly language: Language,
    /** The level that rewards are counted at. */
    private readonly level = 1,
    readonly element: Term | undefined = undefined,
    readonly retort = false,
  ) {}

  say(template: Text, slots?: Slots): Phrase {
    return say(template, this.language, slots);
  }

  name({ name, section, id }: Entry): Phrase {
    return [{ text: localize(name, this.language), term: { section, id } }];
  }

  percent(amount: Amount<Stage>, of: Text = ''): Phrase {
    return this.amount(amount, '%', of);
  }

  amount({ value, times, plus }: Amount<Stage>, unit: string, of: Text = ''): Phrase {
    const figure = (n: number): string => `${n < 0 ? '−' : ''}${Math.abs(n)}${unit}`;
    const whole = this.say(of);
    if (!value || times === 0) return [{ text: figure(plus) }, ...whole];
    const kind = value.kind as ValueKind;
    const each = plus === 0 ? kind.describeUnit?.(value.params, this) : undefined;
    const what = kind.describe(value.params, this);
    const slots = { what, whole, times: figure(times), plus: figure(plus) };
    if (each)
      return this.say(
        { en: '{times}{whole} per {each}', zh: '{times}{whole}（每{each}）' },
        { ...slots, each },
      );
    if (plus === 0) return this.say('{times}{whole} × {what}', slots);
    if (times < 0)
      return this.say('({plus} − {times} × {what}){whole}', { ...slots, times: figure(-times) });
    return this.say(`({times} × {what} ${plus < 0 ? '−' : '+'} {plus}){whole}`, {
      ...slots,
      plus: figure(Math.abs(plus)),
    });
  }

  /** The same writer, for effects that answer a hit. */
  retorting(): Writer {
    return new Writer(this.book, this.language, this.level, this.element, true);
  }

  who(to: Recipients): Phrase {
    return this.say(to === 'target' && this.retort ? ATTACKER : PARTIES[to]);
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

  /** One for each effect. */
  clauses({ steps }: Effects): Phrase[] {
    return steps.flatMap(({ kind, params }) =>
      kind ? [(kind as EffectKind).describe(params, this)] : [],
    );
  }

  effects(effects: Effects): Phrase {
    return listClauses(this.clauses(effects), this.language);
  }

  condition(condition: Condition<Stage>): Phrase {
    const tests = condition.map(({ value, min: least, max }) => {
      const kind = value.kind as ValueKind;
      // No built-in value goes below 0, so a bound down there says no more than that.
      const unsigned = isBuiltInValue(value);
      if (unsigned && max < 0)
        return this.say(
          { en: '{what} is below 0', zh: '{what}低于0' },
          { what: kind.describe(value.params, this) },
        );
      if (unsigned && least < 0 && max === Infinity)
        return sayBounds(kind.describe(value.params, this), 0, max, this.language);
      const min = unsigned && least < 0 ? -Infinity : least;
      return (
        kind.describeTest?.(value.params, { min, max }, this) ??
        sayBounds(kind.describe(value.params, this), min, max, this.language)
      );
    });
    return joinPhrases(tests, this.language === 'zh' ? '且' : ' and ');
  }
}
