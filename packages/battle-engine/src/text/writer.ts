import { joinPhrases, localize, say } from '@game/kernel';
import type { Definition, Explained, Language, Phrase, Slots, Text } from '@game/kernel';
import { listClauses, roundDown, sayBounds, sentences } from '@game/kernel/engine';
import type { Amount, Condition, Test } from '@game/kernel/engine';
import type { CardDefinition, Effects, EnemyDefinition, Look } from '../content/definitions.ts';
import type { BattleContext, Pile, Target, ValueKind } from '../effects/contract.ts';
import { isFriendly } from '../effects/contract.ts';
import { formulaPhrase, numberPhrase, timesPhrase } from './amounts.ts';
import { clausesOf } from './clauses.ts';
import { KEYWORDS } from './glossary.ts';
import { CARD_WORDS, PILE_WORDS, partyOf, type Voice } from './parties.ts';
import { listNumbers } from './sequences.ts';
import { HP_LOST, type Unit } from './units.ts';
import type { Modified, Words } from './words.ts';

type AnyAmount = Amount<BattleContext>;

/** What an effect's amount comes to in a battle. */
export interface Live {
  /** One for each time that it is given. */
  readonly numbers: readonly Explained[];
  /** The HP that its damage takes, where modifiers change that. */
  readonly hpLost?: number | undefined;
  /** Whether to list each time, even if all are alike. */
  readonly listed?: boolean;
}

/** Supplies the numbers of a battle in progress. `effect` is the fields of the effect described. */
export type LiveNumbers = (
  amount: AnyAmount,
  effect: object | undefined,
  modified?: Modified,
) => Live | undefined;

export interface Setting extends Voice {
  readonly source: Definition | undefined;
  /** The stacks of the status described, if someone has it. */
  readonly stacks?: number;
  /** What the copy described has counted. */
  readonly counter?: number;
  readonly live?: LiveNumbers;
  readonly effect?: object;
  readonly chosen?: boolean;
  /** Inside a modifier, which is about whatever card it meets. */
  readonly modifier?: boolean;
  readonly betweenBattles?: boolean;
}

/** An upgrade is named after its base, with a plus. */
export function nameOf(definition: Look, language: Language): string {
  const name = localize(definition.name, language);
  return (definition as Partial<CardDefinition>).isUpgrade && !name.endsWith('+')
    ? `${name}+`
    : name;
}

export class Writer implements Words {
  constructor(
    readonly language: Language,
    private readonly setting: Setting,
  ) {}

  get source(): Definition | undefined {
    return this.setting.source;
  }

  get trigger(): string | undefined {
    return this.setting.trigger;
  }

  get betweenBattles(): boolean {
    return this.setting.betweenBattles ?? false;
  }

  with(changes: Partial<Setting>): Writer {
    return new Writer(this.language, { ...this.setting, ...changes });
  }

  say(template: Text, slots: Slots = {}): Phrase {
    const keywords = Object.entries(KEYWORDS).map(([id, { name }]) => [
      id,
      [{ text: localize(name, this.language), term: { section: 'keywords', id } }],
    ]);
    return say(template, this.language, { ...(Object.fromEntries(keywords) as Slots), ...slots });
  }

  name(definition: Definition & Look): Phrase {
    return [
      {
        text: nameOf(definition, this.language),
        term: { section: definition.section, id: definition.id },
      },
    ];
  }

  number(amount: AnyAmount): Phrase {
    const settled = this.settled(amount);
    return numberPhrase(settled, this.isX(settled), this);
  }

  quantity(amount: AnyAmount, unit: Unit, modified?: Modified): Phrase {
    const settled = this.settled(amount);
    const live = this.setting.live?.(settled, this.setting.effect, modified);
    const { numbers = [], hpLost, listed } = live ?? {};
    const [number] = numbers;
    // What would come out below 0 does nothing.
    const total = Math.max(0, number?.total ?? settled.plus);
    const varies = numbers.some((each) => each.total !== number?.total);
    const n =
      listed || varies || (hpLost !== undefined && numbers.length > 1)
        ? listNumbers(numbers, this.language)
        : [{ text: String(total), ...(number && modified && { number }) }];
    const loss = hpLost === undefined ? [] : this.say(HP_LOST, { lost: hpLost });
    const aside = joinPhrases(
      [settled.value && number ? n : [], loss],
      this.language === 'zh' ? '；' : '; ',
    );
    const main = !settled.value
      ? this.say((total === 1 && unit.one) || unit.counted, { ...unit.slots, n })
      : this.isX(settled)
        ? this.say(unit.counted, { ...unit.slots, n: this.number(settled) })
        : formulaPhrase(settled, unit, this);
    return aside.length > 0
      ? this.say({ en: '{main} ({aside})', zh: '{main}（{aside}）' }, { main, aside })
      : main;
  }

  signed(amount: AnyAmount): { negative: boolean; size: AnyAmount } {
    const size = this.settled(amount);
    const { value, times, plus } = size;
    // A formula that can go either way takes the sign that it has now.
    const now = value && this.setting.live?.(size, this.setting.effect)?.numbers[0]?.total;
    const negative = now ? now < 0 : value ? times < 0 && plus <= 0 : plus < 0;
    return { negative, size: negative ? { value, times: 0 - times, plus: 0 - plus } : size };
  }

  times(amount: AnyAmount): Phrase {
    const settled = this.settled(amount);
    const count = settled.value ? settled : { ...settled, plus: Math.max(0, settled.plus) };
    return timesPhrase(count, this.isX(count), this);
  }

  who(target: Target): Phrase {
    return this.say(partyOf(target, this.setting).who);
  }

  to(target: Target): Phrase {
    const obvious =
      !this.setting.trigger &&
      (target === 'opponent' || (this.setting.owner === 'enemy' && !isFriendly(target)));
    return obvious ? [] : this.say({ en: ' to {who}', zh: '对{who}' }, { who: this.who(target) });
  }

  whose(of: 'self' | 'opponent'): Phrase {
    return this.say(partyOf(of, this.setting).whose);
  }

  has(of: 'self' | 'opponent'): Phrase {
    return this.say(partyOf(of, this.setting).has);
  }

  you(): Phrase {
    return this.setting.owner === 'enemy' ? this.say({ en: 'you ', zh: '你' }) : [];
  }

  card(): Phrase {
    const { chosen, trigger } = this.setting;
    return this.say(CARD_WORDS[chosen ? 'chosen' : trigger ? 'that' : 'this']);
  }

  it(): Phrase {
    return this.say(
      this.setting.modifier ? { en: 'the card', zh: '所打出的牌' } : { en: 'it', zh: '该牌' },
    );
  }

  plain(text: Text): Phrase {
    return [{ text: localize(text, this.language) }];
  }

  sentences(effects: Effects): Phrase {
    return sentences(this.clauses(effects), this.language);
  }

  pile(pile: Pile | 'deck'): Phrase {
    return this.say(PILE_WORDS[pile]);
  }

  move(id: string): Phrase {
    const move = (this.source as Partial<EnemyDefinition> | undefined)?.moves?.find(
      (each) => each.id === id,
    );
    return [{ text: localize(move?.name ?? id, this.language) }];
  }

  clauses({ steps, role }: Effects): Phrase[] {
    return clausesOf(steps, (effect) => this.with({ effect, betweenBattles: role === 'run' }));
  }

  effects(effects: Effects): Phrase {
    const clauses = this.clauses(effects);
    if (effects.steps.at(-1)?.params.type !== 'if') return listClauses(clauses, this.language);
    // "... and if ..." would read as a second condition.
    return joinPhrases(
      [listClauses(clauses.slice(0, -1), this.language), clauses.at(-1) ?? []],
      this.language === 'zh' ? '；之后' : '; then ',
    );
  }

  condition(condition: Condition<BattleContext>): Phrase {
    return joinPhrases(
      condition.map((test) => this.test(test)),
      this.language === 'zh' ? '且' : ' and ',
    );
  }

  about(): Words {
    return this.with({ chosen: true });
  }

  private test({ value, min, max }: Test<BattleContext>): Phrase {
    const kind = value.kind as ValueKind;
    const own = kind.describeTest?.(value.params, { min, max }, this);
    return own ?? sayBounds(kind.describe(value.params, this), min, max, this.language);
  }

  /** What an X cost was paid with, or the stacks of a status that nobody holds. */
  private isX({ value }: AnyAmount): boolean {
    const params = value?.params;
    return params?.value === 'energySpent'
      ? (this.source as Partial<CardDefinition> | undefined)?.costsX === true
      : params?.value === 'stacks' && params.status === this.source && params.of === 'self';
  }

  /** A status's own stacks, and a card's counter, become a plain number once they are known. */
  private settled(amount: AnyAmount): AnyAmount {
    const { stacks, source } = this.setting;
    const params = amount.value?.params;
    if (params?.value === 'counter' && source?.section === 'cards')
      return {
        value: undefined,
        times: 0,
        plus: roundDown((this.setting.counter ?? 0) * amount.times + amount.plus),
      };
    const own = params?.value === 'stacks' && params.status === source && params.of === 'self';
    if (stacks === undefined || !own) return amount;
    return { value: undefined, times: 0, plus: roundDown(stacks * amount.times + amount.plus) };
  }
}
