import type { Text } from '@game/kernel';
import type { Span } from '@game/kernel/engine';
import type { CardEffect, FighterEffect } from './battle-effects.ts';
import type { Errand, RunEffect } from './run-effects.ts';
import type { Added, Amount, Condition } from './values.ts';

interface OptionData {
  readonly label: Text;
  /** An option whose condition fails is shown locked, or if it is `secret` not at all. */
  readonly when?: Condition;
  readonly secret?: boolean;
  /** Shown in place of the generated text, to keep a surprise. */
  readonly hint?: Text;
  readonly effects?: readonly Effect[];
}

type ControlEffect =
  | {
      /** Runs effects if a condition holds. */
      readonly type: 'if';
      readonly when: Condition;
      readonly effects: readonly Effect[];
      readonly otherwise?: readonly Effect[];
    }
  | {
      /** Runs effects by chance. */
      readonly type: 'chance';
      readonly percent: number;
      readonly effects: readonly Effect[];
      readonly otherwise?: readonly Effect[];
    }
  | {
      /** Runs effects several times. */
      readonly type: 'repeat';
      readonly times: Amount;
      readonly effects: readonly Effect[];
    }
  | {
      /** Runs effects every `n`th time that it is reached. A definition can have one. */
      readonly type: 'every';
      readonly n: number;
      /**
       * When the count starts again.
       * @default "run"
       */
      readonly per?: Span;
      readonly effects: readonly Effect[];
    }
  | {
      /** Runs effects only the first time that it is reached. A definition can have one. */
      readonly type: 'once';
      /** @default "battle" */
      readonly per?: Span;
      readonly effects: readonly Effect[];
    }
  | {
      /** Adds to this copy's `counter` value. */
      readonly type: 'count';
      readonly by: Amount;
      /**
       * Whether it outlasts the battle.
       * @default false
       */
      readonly lasting?: boolean;
    }
  | {
      /** Stops to ask the player. */
      readonly type: 'choose';
      readonly text?: Text;
      /** Each has a `label`, and may have `effects`, `when`, `secret` and `hint`. */
      readonly options: readonly OptionData[];
    };

export type Effect =
  FighterEffect | CardEffect | ControlEffect | RunEffect | Errand | Added<'type'>;

export type BehaviourRule = { readonly when?: Condition } & (
  | {
      /** Picks a move by chance. */
      readonly type: 'weighted';
      /** By move. */
      readonly weights: Readonly<Record<string, number>>;
      readonly maxInARow?: number;
    }
  | {
      /** Takes moves in turn. */
      readonly type: 'cycle';
      readonly moves: readonly string[];
    }
  | Added<'type'>
);
