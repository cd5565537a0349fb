import { field, type Field } from '../fields/field.ts';
import { NO_DATA, type InstanceData } from '../instance-data.ts';
import type { Definition } from '../registry.ts';
import { hookField, type Hook, type Trigger } from './hooks.ts';
import { modifierField, type Modifier, type Stat } from './modifiers.ts';

/** A definition that an actor holds for its hooks and modifiers: a status, relic, item or passive. */
export interface Trait<C, I extends string = string> extends Definition<I> {
  readonly hooks: readonly Hook<C>[];
  readonly modifiers: readonly Modifier<C>[];
}

/** The fields that make a definition a trait. `exact` is for stats that go through `modifyExactly`. */
export function traitFields<C>(
  stats: Readonly<Record<string, Stat>>,
  exact = false,
): {
  hooks: Field<Trait<C>['hooks']>;
  modifiers: Field<Trait<C>['modifiers']>;
} {
  return {
    hooks: field.orElse(field.list(hookField<C>()), []),
    modifiers: field.orElse(field.list(modifierField<C>(stats, exact)), []),
  };
}

/** A trait's workings. Traits come in many shapes and this in one, which keeps the hot loops fast. */
interface Gist<C> {
  readonly triggerBits: number;
  readonly statBits: number;
  readonly hooks: readonly Hook<C>[];
  readonly modifiers: readonly Modifier<C>[];
}

const gists = new WeakMap<object, unknown>();

function gistOf<C>(trait: Trait<C>): Gist<C> {
  let gist = gists.get(trait) as Gist<C> | undefined;
  if (!gist) {
    gist = {
      triggerBits: trait.hooks.reduce((bits, { on }) => bits | on.bit, 0),
      statBits: trait.modifiers.reduce((bits, { of }) => bits | of.bit, 0),
      hooks: [...trait.hooks],
      modifiers: [...trait.modifiers],
    };
    gists.set(trait, gist);
  }
  return gist;
}

/** One trait in one actor's hands. */
export interface Held<C, T extends Trait<C> = Trait<C>> {
  readonly trait: T;
  readonly gist: Gist<C>;
  stacks: number;
  data: InstanceData;
}

/** All that one actor holds, in the order gained. */
export class Traits<C> {
  held: Held<C>[] = [];
  private triggerBits = 0;
  private statBits = 0;

  find(trait: Definition | undefined): Held<C> | undefined {
    for (const held of this.held) if (held.trait === trait) return held;
    return undefined;
  }

  add(trait: Trait<C>, stacks: number, data: InstanceData = NO_DATA): void {
    const gist = gistOf(trait);
    this.held.push({ trait, gist, stacks, data });
    this.note(gist);
  }

  remove(trait: Trait<C>): void {
    this.held = this.held.filter((held) => held.trait !== trait);
    this.triggerBits = this.statBits = 0;
    for (const held of this.held) this.note(held.gist);
  }

  /** False only if there is certainly no hook for the trigger. */
  answers(trigger: Trigger<C>): boolean {
    return (this.triggerBits & trigger.bit) !== 0;
  }

  /** False only if there is certainly no modifier of the stat. */
  modifies(stat: Stat): boolean {
    return (this.statBits & stat.bit) !== 0;
  }

  /** The hooks for a trigger, by priority and then in the order gained. */
  hooksFor(trigger: Trigger<C>): Hook<C>[] {
    const hooks: Hook<C>[] = [];
    let ranked = false;
    for (const { gist } of this.held) {
      if ((gist.triggerBits & trigger.bit) === 0) continue;
      for (const hook of gist.hooks) {
        if (hook.on !== trigger) continue;
        hooks.push(hook);
        ranked ||= hook.priority !== 0;
      }
    }
    return ranked ? hooks.sort((a, b) => b.priority - a.priority) : hooks;
  }

  clone(): Traits<C> {
    const copy = new Traits<C>();
    if (this.held.length > 0)
      copy.held = this.held.map(({ trait, gist, stacks, data }) => ({ trait, gist, stacks, data }));
    copy.triggerBits = this.triggerBits;
    copy.statBits = this.statBits;
    return copy;
  }

  private note({ triggerBits, statBits }: Gist<C>): void {
    this.triggerBits |= triggerBits;
    this.statBits |= statBits;
  }
}
