import { localize, type Language, type Phrase, type Text } from '@game/kernel';
import { asLoss, Describer, fixedAmount, grammarWith, type Amount } from '@game/kernel/engine';
import type { Boost, StatName } from '../content/terms.ts';
import type { ValueKind, Victims, Words } from '../effects/contract.ts';
import { STAT_TERMS } from './glossary.ts';

const VICTIM_WORDS: Readonly<Record<Victims, Text>> = {
  target: { en: 'that enemy', zh: '该敌人' },
  nearby: { en: 'nearby enemies', zh: '附近的敌人' },
  lane: { en: 'that lane', zh: '该路的敌人' },
  front: { en: 'the front enemy', zh: '最靠前的敌人' },
  all: { en: 'all enemies', zh: '所有敌人' },
};

function withMinusSign(digits: string): string {
  return digits.replace(/^-/, '−');
}

/** Rounds a number to show it: small ones keep up to two decimals, large ones none. */
export function formatNumber(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e6) return withMinusSign(`${Number((value / 1e6).toPrecision(3))}M`);
  if (size >= 1e4) return withMinusSign(`${Number((value / 1e3).toPrecision(3))}k`);
  return withMinusSign(String(Number(value.toFixed(size >= 100 ? 0 : size >= 10 ? 1 : 2))));
}

/** A number as the rules apply it, less only the noise of floating point. */
export function formatExact(value: number): string {
  return withMinusSign(String(Number(value.toPrecision(12))));
}

const GRAMMAR = {
  once: {
    en: '{then} ({per, select, battle {once a wave} other {only once}})',
    zh: '{then}（{per, select, battle {每波} other {仅}}限一次）',
  },
  within: {
    en: '{per, select, battle { in a wave} other {}}',
    zh: '{per, select, battle {一波内} other {}}',
  },
};

const grammar = grammarWith({
  ...GRAMMAR,
  exactly: '{what} = {min}',
  atLeast: '{what} ≥ {min}',
  atMost: '{what} ≤ {max}',
  between: '{min} ≤ {what} ≤ {max}',
});

export class Writer extends Describer implements Words {
  constructor(language: Language, trigger?: string) {
    super(language, trigger, grammar);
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
    if (!value || times === 0) return [{ text: formatExact(plus) }];
    const what = this.value(value);
    const size = Math.abs(times);
    const scaled =
      size === 1
        ? what
        : size < 1
          ? this.say(
              { en: '{n}% of {what}', zh: '{what}的{n}%' },
              { what, n: formatExact(size * 100) },
            )
          : this.say('{n} × {what}', { what, n: formatExact(size) });
    const terms = this.say(
      times > 0
        ? `{scaled}${plus > 0 ? ' + {n}' : plus < 0 ? ' − {n}' : ''}`
        : plus < 0
          ? '0 − {scaled} − {n}'
          : '{n} − {scaled}',
      { scaled, n: Math.abs(plus) },
    );
    return this.say(this.grammar.enclosed, { then: terms });
  }

  change(stat: StatName | Boost, amount: Amount): Phrase {
    const { value, times, plus } = amount;
    const one = value && plus === 0 && (value.kind as ValueKind).describeOne?.(value.params, this);
    if (one) {
      const change = this.change(stat, fixedAmount(times));
      return this.say(
        Number.isInteger(times)
          ? { en: '{change} per {one}', zh: '每{one}，{change}' }
          : times > 0
            ? { en: '{change} per {one}, rounded down', zh: '每{one}，{change}（合计向下取整）' }
            : { en: '{change} per {one}, rounded up', zh: '每{one}，{change}（合计向上取整）' },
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
    return this.say({ en: '{sign}{n}{unit} {stat}', zh: '{stat}{sign}{n}{unit}' }, slots);
  }

  victims(victims: Victims): Phrase {
    return this.say(VICTIM_WORDS[victims]);
  }

  protected override figure(bound: number): string {
    return formatExact(bound);
  }
}
