import { joinPhrases, localize, say } from '@game/kernel';
import type { Language, Phrase, Slots, Text } from '@game/kernel';
import { listClauses, type Amount, type Condition, type Script } from '@game/kernel/engine';
import type { Boost, StatName } from '../content/terms.ts';
import type { EffectKind, RunContext, ValueKind, Victims, Words } from '../effects/contract.ts';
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

/** An amount that only takes away, as the size of that loss. */
export function asLoss(amount: Amount<RunContext>): Amount<RunContext> | undefined {
  const { times, plus } = amount;
  return times <= 0 && plus <= 0 && times + plus < 0
    ? { ...amount, times: -times, plus: -plus }
    : undefined;
}

export class Writer implements Words {
  constructor(
    readonly language: Language,
    readonly trigger?: string,
  ) {}

  say(template: Text, slots?: Slots): Phrase {
    return say(template, this.language, slots);
  }

  stat(stat: StatName | Boost): Phrase {
    return [
      {
        text: localize(STAT_TERMS[stat].name, this.language),
        term: { section: 'stats', id: stat },
      },
    ];
  }

  number({ value, times, plus }: Amount<RunContext>): Phrase {
    if (!value || times === 0) return [{ text: formatExact(plus) }];
    const what = (value.kind as ValueKind).describe(value.params, this);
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
    return this.say({ en: '({terms})', zh: '（{terms}）' }, { terms });
  }

  change(stat: StatName | Boost, amount: Amount<RunContext>): Phrase {
    const { value, times, plus } = amount;
    const one = value && plus === 0 && (value.kind as ValueKind).describeOne?.(value.params, this);
    if (one) {
      const change = this.change(stat, { value: undefined, times: 0, plus: times });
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

  effects({ steps }: Script<RunContext>): Phrase {
    return listClauses(
      steps.flatMap(({ kind, params }) =>
        kind ? [(kind as EffectKind).describe(params, this)] : [],
      ),
      this.language,
    );
  }

  /** "if ..., " before a clause, or nothing. */
  provided(condition: Condition<RunContext>): Phrase {
    const tests = condition.map(({ value, min, max }) => {
      const template =
        min === max
          ? '{what} = {min}'
          : max === Infinity
            ? '{what} ≥ {min}'
            : min === -Infinity
              ? '{what} ≤ {max}'
              : '{min} ≤ {what} ≤ {max}';
      return this.say(template, {
        what: (value.kind as ValueKind).describe(value.params, this),
        min: formatExact(min),
        max: formatExact(max),
      });
    });
    return tests.length === 0
      ? []
      : this.say(
          { en: 'if {tests}, ', zh: '若{tests}，' },
          { tests: joinPhrases(tests, this.language === 'zh' ? '且' : ' and ') },
        );
  }
}
