import { numberText, localize } from '@game/kernel';
import type { Definition, Explained, Language, Phrase, Slots, Text } from '@game/kernel';
import {
  Describer,
  fixedAmount,
  grammarWith,
  roundDown,
  type Amount,
  type Hook,
  type Modifier,
} from '@game/kernel/engine';
import type {
  CardDefinition,
  Effects,
  EnemyDefinition,
  Look,
  Pile,
  Aim,
} from '../content/definitions.ts';
import { isFriendly } from '../effects/contract.ts';
import { m } from '../messages/index.ts';
import { formulaPhrase } from './amounts.ts';
import { clausesOf } from './clauses.ts';
import { KEYWORDS } from './glossary.ts';
import { CARD_WORDS, PILE_WORDS, partySlots, type Voice } from './parties.ts';
import { listNumbers, listsEachTime } from './sequences.ts';
import { HP_LOST, type Unit } from './units.ts';
import type { Modified, Words } from './words.ts';
import { isExpression } from '../content/scripts.ts';
import { hookClause, withOwnOpening } from './hooks.ts';
import { keywordClause, modifierClause, withOwnName } from './modifiers.ts';

const grammar = grammarWith(m.writer.grammar);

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
  amount: Amount,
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
export function nameOf(definition: Pick<Look, 'name'>, language: Language): string {
  const name = localize(definition.name, language);
  return (definition as Partial<CardDefinition>).isUpgrade && !name.endsWith('+')
    ? `${name}+`
    : name;
}

export class Writer extends Describer implements Words {
  constructor(
    language: Language,
    private readonly setting: Setting,
  ) {
    super(language, setting.trigger, grammar);
  }

  get source(): Definition | undefined {
    return this.setting.source;
  }

  get betweenBattles(): boolean {
    return this.setting.betweenBattles ?? false;
  }

  with(changes: Partial<Setting>): Writer {
    return new Writer(this.language, { ...this.setting, ...changes });
  }

  override say(template: Text, slots: Slots = {}): Phrase {
    const keywords = Object.entries(KEYWORDS).map(([id, { name }]) => [
      id,
      [{ text: localize(name, this.language), term: { section: 'keywords', id } }],
    ]);
    return super.say(template, { ...(Object.fromEntries(keywords) as Slots), ...slots });
  }

  override name(definition: Definition & Look): Phrase {
    return super.name({ ...definition, name: nameOf(definition, this.language) });
  }

  override number(amount: Amount): Phrase {
    return super.number(this.settled(amount));
  }

  quantity(amount: Amount, unit: Unit, modified?: Modified): Phrase {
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
        : [{ text: numberText(total, this.language), ...(number && modified && { number }) }];
    const loss = hpLost === undefined ? [] : this.say(HP_LOST, { lost: hpLost });
    const aside = this.join([settled.value && number ? n : [], loss], m.writer.semicolon);
    const main = !settled.value
      ? this.say((total === 1 && unit.one) || unit.counted, { ...unit.slots, n })
      : this.isX(settled)
        ? this.say(unit.counted, { ...unit.slots, n: this.number(settled) })
        : formulaPhrase(settled, unit, this);
    return aside.length > 0 ? this.say(m.writer.mainAside, { main, aside }) : main;
  }

  signed(amount: Amount): { negative: boolean; size: Amount } {
    const size = this.settled(amount);
    const { value, times, plus } = size;
    // A formula that can go either way takes the sign that it has now.
    const now = value && this.setting.live?.(size, this.setting.effect)?.numbers[0]?.total;
    const negative = now ? now < 0 : value ? times < 0 && plus <= 0 : plus < 0;
    return { negative, size: negative ? { value, times: 0 - times, plus: 0 - plus } : size };
  }

  override times(amount: Amount): Phrase {
    return super.times(this.settled(amount));
  }

  who(target: Aim): Phrase {
    if (typeof target !== 'string') return target.describe(this);
    return this.say('{who}', partySlots(target, this.setting, this.language));
  }

  to(target: Aim): Phrase {
    const obvious =
      typeof target === 'string' &&
      !this.setting.trigger &&
      (target === 'opponent' || (this.setting.owner === 'enemy' && !isFriendly(target)));
    return obvious ? [] : this.say(m.writer.to, { who: this.who(target) });
  }

  whose(of: 'self' | 'opponent'): Phrase {
    return this.say(m.writer.whose, partySlots(of, this.setting, this.language));
  }

  has(of: 'self' | 'opponent'): Phrase {
    return this.say(m.writer.has, partySlots(of, this.setting, this.language));
  }

  you(): Phrase {
    return this.setting.owner === 'enemy' ? this.say(m.writer.you) : [];
  }

  card(): Phrase {
    const { chosen, trigger, effect } = this.setting;
    const { target } = (effect ?? {}) as { target?: unknown };
    if (isExpression(target) && String(target.type).startsWith('card'))
      return target.describe(this);
    return this.say(CARD_WORDS[chosen ? 'chosen' : trigger ? 'that' : 'this']);
  }

  it(): Phrase {
    return this.say(this.setting.modifier ? m.writer.theCard : m.common.it);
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

  override clauses({ steps, role }: Effects): Phrase[] {
    return clausesOf(steps, (effect) => {
      const { type, in: things } = effect as { type?: string; in?: unknown };
      return this.with({
        effect,
        betweenBattles: role === 'run',
        // What comes later has none of the numbers of the moment.
        ...((type === 'after' || type === 'grant') && { live: undefined }),
        ...(isExpression(things) && String(things.type).startsWith('card') && { chosen: true }),
      });
    });
  }

  override personOf(name: string): 'you' | 'it' | 'other' {
    const { owner, chosen } = this.setting;
    if (name === 'self') return owner === 'player' ? 'you' : owner === 'enemy' ? 'it' : 'other';
    return name === 'card' && chosen ? 'it' : super.personOf(name);
  }

  override asHolder(): Words {
    const { effect, owner, source, stacks } = this.setting;
    const { to } = (effect ?? {}) as { to?: unknown };
    const isOwn = !isExpression(to) || to.source === 'self';
    const isPlayers =
      isExpression(to) && (to.source === 'player' || !String(to.type).startsWith('fighter'));
    return new Writer(this.language, {
      source,
      stacks,
      owner: isOwn ? owner : isPlayers ? 'player' : 'either',
    });
  }

  override hookText(hook: Hook): Phrase {
    if (this.trigger !== hook.on.id) return this.with({ trigger: hook.on.id }).hookText(hook);
    return hook.options ? super.hookText(withOwnOpening(hook)) : hookClause(hook, this);
  }

  override modifierText(modifier: Modifier): Phrase {
    if (!this.setting.modifier) return this.with({ modifier: true }).modifierText(modifier);
    const words = this.with({
      trigger: modifier.of.id === 'damageTaken' ? 'damageTaken' : undefined,
    });
    return (
      keywordClause(modifier, words) ??
      (modifier.options
        ? super.modifierText(withOwnName(modifier))
        : modifierClause(modifier, words))
    );
  }

  override repeated(effects: Effects, times: Amount): Phrase {
    const then = this.effects(effects);
    const isListed = effects.steps.length === 1 && listsEachTime(then);
    return isListed ? then : super.repeated(effects, times);
  }

  override isOneDeed({ steps }: Effects): boolean {
    const { type, effects, times, amount } = steps[0]?.params ?? {};
    const isFormula = amount !== undefined && this.settled(amount as Amount).value !== undefined;
    return steps.length === 1 && type !== 'choose' && !effects && !times && !isFormula;
  }

  about(): Words {
    return this.with({ chosen: true, effect: undefined });
  }

  /** What an X cost was paid with, or the stacks of a status that nobody holds. */
  protected override isX({ value }: Amount): boolean {
    const params = value?.params;
    const { source } = (params?.expression ?? {}) as { source?: string };
    return params?.value === 'energySpent' || source === 'energySpent'
      ? (this.source as Partial<CardDefinition> | undefined)?.costsX === true
      : params?.value === 'stacks' && params.status === this.source && params.of === 'self';
  }

  /** A status's own stacks, and a card's counter, become a plain number once they are known. */
  private settled(amount: Amount): Amount {
    const { stacks, source } = this.setting;
    const params = amount.value?.params;
    if (params?.value === 'counter' && source?.section === 'cards')
      return fixedAmount(roundDown((this.setting.counter ?? 0) * amount.times + amount.plus));
    const own = params?.value === 'stacks' && params.status === source && params.of === 'self';
    if (stacks === undefined || !own) return amount;
    return fixedAmount(roundDown(stacks * amount.times + amount.plus));
  }
}
