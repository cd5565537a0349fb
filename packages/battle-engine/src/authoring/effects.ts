import type { CardType } from '../content/definitions.ts';
import type { Pile, Target } from '../effects/contract.ts';

/** A code pack's effect kind, value or behaviour. In TypeScript its name is written in full. */
type Added<Tag extends string> = { readonly [K in Tag]: `${string}:${string}` } & Readonly<
  Record<string, unknown>
>;

type Whose = { readonly of?: 'self' | 'opponent' };

/** A number to look up in the battle. */
export type Value =
  /** Inside a status, `status` defaults to that status. */
  | ({ readonly value: 'stacks'; readonly status?: string } & Whose)
  | ({ readonly value: 'block' | 'hpPercent' } & Whose)
  | { readonly value: 'turn' | 'amount' }
  | { readonly value: 'cards'; readonly in?: Pile }
  | { readonly value: 'cardIs'; readonly type: CardType }
  | { readonly value: 'timesUsed'; readonly move: string }
  | Added<'value'>;

/** A whole number, or `value × times + plus`, rounded down. */
export type Amount = number | (Value & { readonly times?: number; readonly plus?: number });

type Test = Value & {
  readonly atLeast?: number;
  readonly atMost?: number;
  readonly equals?: number;
};

/** One test, or a list that must all hold. A test with no bound asks for at least 1. */
export type Condition = Test | readonly Test[];

export type Effect =
  | {
      readonly type: 'damage';
      readonly amount: Amount;
      readonly times?: Amount;
      readonly target?: Target;
    }
  | {
      readonly type: 'block' | 'heal' | 'loseHp';
      readonly amount: Amount;
      readonly target?: Target;
    }
  | {
      readonly type: 'status';
      readonly status: string;
      readonly stacks: Amount;
      readonly target?: Target;
    }
  | { readonly type: 'draw'; readonly count: Amount }
  | { readonly type: 'energy'; readonly amount: Amount }
  | { readonly type: 'addCard'; readonly card: string; readonly to?: Pile; readonly count?: Amount }
  | {
      readonly type: 'chooseCards';
      readonly from?: Pile;
      readonly count?: Amount;
      readonly upTo?: boolean;
      /** Run once for each chosen card. */
      readonly effects: readonly Effect[];
    }
  | { readonly type: 'moveCard'; readonly to?: Pile }
  | { readonly type: 'upgradeCard' }
  | { readonly type: 'changeCost'; readonly by: Amount }
  | {
      readonly type: 'if';
      readonly when: Condition;
      readonly effects: readonly Effect[];
      readonly otherwise?: readonly Effect[];
    }
  | { readonly type: 'repeat'; readonly times: Amount; readonly effects: readonly Effect[] }
  | Added<'type'>;

export type BehaviourRule = { readonly when?: Condition } & (
  | {
      readonly type: 'weighted';
      readonly weights: Readonly<Record<string, number>>;
      readonly maxInARow?: number;
    }
  | { readonly type: 'cycle'; readonly moves: readonly string[] }
  | Added<'type'>
);

export function damage(amount: Amount, options: { times?: Amount; target?: Target } = {}): Effect {
  return { type: 'damage', amount, ...options };
}

export function block(amount: Amount): Effect {
  return { type: 'block', amount };
}

export function heal(amount: Amount): Effect {
  return { type: 'heal', amount };
}

export function loseHp(amount: Amount): Effect {
  return { type: 'loseHp', amount };
}

/** Gives a status to the opponent, or to `target`. */
export function apply(status: string, stacks: Amount, target?: Target): Effect {
  return { type: 'status', status, stacks, ...(target && { target }) };
}

/** Gives a status to oneself. */
export function gain(status: string, stacks: Amount): Effect {
  return apply(status, stacks, 'self');
}

export function draw(count: Amount): Effect {
  return { type: 'draw', count };
}

export function energy(amount: Amount): Effect {
  return { type: 'energy', amount };
}

/** The stacks of the status that this is written in. */
export const stacks: Amount = Object.freeze({ value: 'stacks' });
