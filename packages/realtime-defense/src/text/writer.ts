import { joinPhrases, listClauses, localize, say } from '@game/kernel';
import type { Amount, Condition, Language, Phrase, Script, Slots, Text } from '@game/kernel';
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

/** The only place where numbers are rounded: small ones keep up to two decimals, large ones none. */
export function formatNumber(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e6) return `${Number((value / 1e6).toPrecision(3))}M`;
  if (size >= 1e4) return `${Number((value / 1e3).toPrecision(3))}k`;
  return String(Number(value.toFixed(size >= 100 ? 0 : size >= 10 ? 1 : 2)));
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
    if (!value) return [{ text: formatNumber(plus) }];
    const what = (value.kind as ValueKind).describe(value.params, this);
    const scaled =
      times === 1
        ? what
        : times > 0 && times < 1
          ? this.say(
              { en: '{n}% of {what}', zh: '{what}的{n}%' },
              { what, n: formatNumber(times * 100) },
            )
          : this.say('{n} × {what}', { what, n: formatNumber(times) });
    return this.say(
      { en: '({scaled}{plus})', zh: '（{scaled}{plus}）' },
      { scaled, plus: plus === 0 ? '' : ` ${plus > 0 ? '+' : '−'} ${Math.abs(plus)}` },
    );
  }

  change(stat: StatName | Boost, amount: Amount<RunContext>): Phrase {
    const { value, times, plus } = amount;
    const one = value && plus === 0 && (value.kind as ValueKind).describeOne?.(value.params, this);
    if (one) {
      const change = this.change(stat, { value: undefined, times: 0, plus: times });
      return this.say({ en: '{change} per {one}', zh: '每{one}，{change}' }, { change, one });
    }
    const negative = (amount.value ? amount.times : amount.plus) < 0;
    const n = this.number(
      negative ? { ...amount, times: -amount.times, plus: -amount.plus } : amount,
    );
    const slots = {
      sign: negative ? '−' : '+',
      n,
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
      const range =
        min === max
          ? `= ${min}`
          : max === Infinity
            ? `≥ ${min}`
            : min === -Infinity
              ? `≤ ${max}`
              : `= ${min}–${max}`;
      return this.say('{what} {range}', {
        what: (value.kind as ValueKind).describe(value.params, this),
        range,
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
