import type { Expression } from '../expressions/expression.ts';
import { NO_DATA, type InstanceData } from '../instance-data.ts';
import type { Definition } from '../registry.ts';
import type { Phrase } from '../text/phrase.ts';
import type { Text } from '../text/text.ts';
import type { Amount } from './amount.ts';
import type { Condition } from './condition.ts';
import type { Operation } from './explained.ts';
import type { Hook, Trigger } from './hooks.ts';

/** A number that modifiers can change, such as the damage an actor deals. */
export interface Stat {
  readonly id: string;
  readonly bit: number;
}

/** A pure change to a number. */
export interface Modifier<C = unknown> {
  /** The definition that it is written in. */
  readonly source: Trait<C>;
  readonly of: Stat;
  readonly operation: Operation;
  readonly amount: Amount<C>;
  readonly when: Condition<C>;
  /** Unless it adds to, or multiplies by a plain number, one of the engine's stats of its holder. */
  readonly options?: {
    readonly for: Expression | undefined;
    readonly text: Text | undefined;
  };
  /** "your Attack", in a game with an expression language. */
  name?(words: unknown): Phrase;
}

/** A definition that an actor holds for its hooks and modifiers: a status, relic, item or passive. */
export interface Trait<C = unknown, I extends string = string> extends Definition<I> {
  readonly hooks: readonly Hook<C>[];
  readonly modifiers: readonly Modifier<C>[];
}

/** One trait in one actor's hands. */
export interface Held<C = unknown, T extends Trait<C> = Trait<C>> {
  readonly trait: T;
  readonly stacks: number;
  readonly data: InstanceData;
}

/** Faster than `concat` on lists this short. All lists are made here, so that V8 holds them all in one way. */
function joined<T>(first: readonly T[], second: readonly T[]): readonly T[] {
  const all = new Array<T>(first.length + second.length);
  for (let i = 0; i < first.length; i++) all[i] = first[i] as T;
  for (let i = 0; i < second.length; i++) all[first.length + i] = second[i] as T;
  return all;
}

const EMPTY = joined([undefined as never], []).slice(1);

function kept<T>(list: readonly T[], test: (each: T) => boolean): readonly T[] {
  const left = list.filter(test);
  return left.length > 0 ? joined(left, EMPTY) : EMPTY;
}

/**
 * All that one actor holds. Its lists are replaced and not changed, so a clone shares them, and a
 * loop over one is safe from what it sets off.
 */
export class Traits<C> {
  /** In the order gained. */
  held: readonly Held<C>[] = EMPTY;
  /** Those of every trait held, by priority and then in the order gained. */
  hooks: readonly Hook<C>[] = EMPTY;
  /** Those of every trait held, in the order gained. */
  modifiers: readonly Modifier<C>[] = EMPTY;
  private triggerBits = 0;
  private statBits = 0;

  find(trait: Definition | undefined): Held<C> | undefined {
    const { held } = this;
    // From the end, where the statuses are, which are asked for most.
    for (let i = held.length - 1; i >= 0; i--)
      if ((held[i] as Held<C>).trait === trait) return held[i];
    return undefined;
  }

  add(trait: Trait<C>, stacks: number, data: InstanceData = NO_DATA): void {
    this.held = joined(this.held, [{ trait, stacks, data }]);
    const { hooks, modifiers } = trait;
    if (hooks.length > 0) this.setHooks(ranked(joined(this.hooks, hooks)));
    if (modifiers.length > 0) this.setModifiers(joined(this.modifiers, modifiers));
  }

  /** As `add` for each in turn, in one pass. */
  addAll(more: readonly Held<C>[]): void {
    const hooks = [...this.hooks];
    const modifiers = [...this.modifiers];
    for (const { trait } of more) {
      for (const hook of trait.hooks) hooks.push(hook);
      for (const modifier of trait.modifiers) modifiers.push(modifier);
    }
    this.held = joined(this.held, more);
    this.setHooks(ranked(joined(hooks, EMPTY)));
    this.setModifiers(joined(modifiers, EMPTY));
  }

  /** Gives what is held other stacks or data. */
  update(held: Held<C>, stacks: number, data = held.data): void {
    const all = this.held.slice();
    let index = all.length - 1;
    while (index > 0 && all[index] !== held) index--;
    all[index] = { trait: held.trait, stacks, data };
    this.held = all;
  }

  remove(trait: Trait<C>): void {
    this.held = kept(this.held, (held) => held.trait !== trait);
    if (trait.hooks.length > 0)
      this.setHooks(kept(this.hooks, ({ script }) => script.source !== trait));
    if (trait.modifiers.length > 0)
      this.setModifiers(kept(this.modifiers, ({ source }) => source !== trait));
  }

  /** False only if there is certainly no hook for the trigger. */
  answers(trigger: Trigger<C>): boolean {
    return (this.triggerBits & trigger.bit) !== 0;
  }

  /** False only if there is certainly no modifier of the stat. */
  modifies(stat: Stat): boolean {
    return (this.statBits & stat.bit) !== 0;
  }

  clone(): Traits<C> {
    const copy = new Traits<C>();
    copy.held = this.held;
    copy.hooks = this.hooks;
    copy.modifiers = this.modifiers;
    copy.triggerBits = this.triggerBits;
    copy.statBits = this.statBits;
    return copy;
  }

  private setHooks(hooks: readonly Hook<C>[]): void {
    this.hooks = hooks;
    this.triggerBits = 0;
    for (let i = 0; i < hooks.length; i++) this.triggerBits |= (hooks[i] as Hook<C>).on.bit;
  }

  private setModifiers(modifiers: readonly Modifier<C>[]): void {
    this.modifiers = modifiers;
    this.statBits = 0;
    for (let i = 0; i < modifiers.length; i++)
      this.statBits |= (modifiers[i] as Modifier<C>).of.bit;
  }
}

function ranked<C>(hooks: readonly Hook<C>[]): readonly Hook<C>[] {
  for (let i = 1; i < hooks.length; i++)
    if ((hooks[i] as Hook<C>).priority > (hooks[i - 1] as Hook<C>).priority)
      return hooks.toSorted((a, b) => b.priority - a.priority);
  return hooks;
}
