import {
  localize,
  plainText,
  type Language,
  type Phrase,
  type Slots,
  type Text,
} from '@game/kernel';
import { asLoss, Describer, fixedAmount, grammarWith, type Amount } from '@game/kernel/engine';
import type { Hook, Modifier } from '@game/kernel/engine';
import type { Boost, StatName } from '../content/terms.ts';
import type { ValueKind, Victims, Words } from '../effects/contract.ts';
import { m } from '../messages/index.ts';
import { STAT_TERMS } from './glossary.ts';
import { numbersIn } from './numbers.ts';

const VICTIM_WORDS: Readonly<Record<Victims, Text>> = m.writer.victimWords;
const OF_FIGHTERS: Readonly<Partial<Record<string, Text>>> = m.model.about.fighter;
const BEFORE: Readonly<Partial<Record<string, Text>>> = m.writer.before;

/** Whether some text is all within one pair of brackets. */
function isEnclosed(phrase: Phrase): boolean {
  let depth = 0;
  const marks = [...plainText(phrase)];
  const end = marks.findIndex(
    (mark) => (depth += Number('(\uff08'.includes(mark)) - Number(')\uff09'.includes(mark))) === 0,
  );
  return end > 0 && end === marks.length - 1;
}

const grammar = grammarWith({
  exactly: '{what} = {min}',
  atLeast: '{what} ≥ {min}',
  atMost: '{what} ≤ {max}',
  between: '{min} ≤ {what} ≤ {max}',
});

export class Writer extends Describer implements Words {
  constructor(
    language: Language,
    trigger?: string,
    private readonly holder: 'you' | 'it' = 'you',
  ) {
    super(language, trigger, grammar);
  }

  /** A wave is this game's battle. */
  override say(template: Text, slots: Slots = {}): Phrase {
    const key = ['per', 'span'].find((each) => slots[each] === 'battle');
    return super.say(template, key ? { ...slots, [key]: 'wave' } : slots);
  }

  override personOf(name: string): 'you' | 'it' | 'other' {
    return name === 'self' ? this.holder : super.personOf(name);
  }

  override asHolder(): Writer {
    return new Writer(this.language);
  }

  override hookText(hook: Hook): Phrase {
    const { on, when, script, options } = hook;
    if (this.trigger !== on.id) return new Writer(this.language, on.id, this.holder).hookText(hook);
    // An enemy's own events are told of it, and not of the reader.
    const openings = this.holder === 'it' ? OF_FIGHTERS : options?.before ? BEFORE : {};
    const about = options?.for ? undefined : openings[on.id];
    if (!about) return super.hookText(hook);
    const opening = this.say(about, { who: this.say(m.writer.it) });
    return options
      ? super.hookText({ ...hook, options: { ...options, opening: () => opening } })
      : this.hook(opening, when, script);
  }

  /** "+5% Damage", for a plain change to a stat that the screens name. */
  plainChange({ of, operation, amount, options }: Modifier): Phrase | undefined {
    if (options || !Object.hasOwn(STAT_TERMS, of.id)) return undefined;
    const stat = of.id as StatName | Boost;
    return operation === 'add'
      ? this.change(stat, amount)
      : this.say('{stat} ×{multiply}', { stat: this.stat(stat), multiply: amount.plus });
  }

  override modifierText(modifier: Modifier): Phrase {
    const change = this.plainChange(modifier);
    return change ? this.provided(change, modifier.when) : super.modifierText(modifier);
  }

  stat(stat: StatName | Boost): Phrase {
    return [
      {
        text: localize(STAT_TERMS[stat].name, this.language),
        term: { section: 'stats', id: stat },
      },
    ];
  }

  /** "3", or "(2 × your level)". */
  override number({ value, times, plus }: Amount): Phrase {
    if (!value || times === 0) return [{ text: this.figure(plus) }];
    const what = this.value(value);
    const size = Math.abs(times);
    const scaled =
      size === 1
        ? what
        : size < 1
          ? this.say(m.writer.share, { what, n: this.figure(size * 100) })
          : this.say('{n} × {what}', { what, n: this.figure(size) });
    const terms = this.say(
      times > 0
        ? `{scaled}${plus > 0 ? ' + {n}' : plus < 0 ? ' − {n}' : ''}`
        : plus < 0
          ? '0 − {scaled} − {n}'
          : '{n} − {scaled}',
      { scaled, n: Math.abs(plus) },
    );
    return isEnclosed(terms) ? terms : this.say(this.grammar.enclosed, { then: terms });
  }

  change(stat: StatName | Boost, amount: Amount): Phrase {
    const { value, times, plus } = amount;
    const one = value && plus === 0 && (value.kind as ValueKind).describeOne?.(value.params, this);
    if (one) {
      const change = this.change(stat, fixedAmount(times));
      return this.say(
        Number.isInteger(times)
          ? m.writer.per
          : times > 0
            ? m.writer.perRoundedDown
            : m.writer.perRoundedUp,
        { change, one },
      );
    }
    const loss = asLoss(amount);
    const slots = {
      sign: loss ? '−' : '+',
      n: this.number(loss ?? amount),
      unit: STAT_TERMS[stat].unit,
      stat: this.stat(stat),
    };
    return this.say(m.writer.change, slots);
  }

  victims(victims: Victims): Phrase {
    return this.say(VICTIM_WORDS[victims]);
  }

  protected override figure(bound: number): string {
    return numbersIn(this.language).formatExact(bound);
  }
}
