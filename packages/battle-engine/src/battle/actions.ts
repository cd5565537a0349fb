import { MAX_ENEMIES } from '../content/terms.ts';

export type BattleAction =
  /** `card` is a `uid` from the hand. `target` is an enemy's index, for a card that needs one. */
  | { readonly type: 'play'; readonly card: number; readonly target?: number }
  /** `potion` is an index in the belt. */
  | { readonly type: 'drink'; readonly potion: number; readonly target?: number }
  | { readonly type: 'endTurn' }
  /** One pick in a choice: a card's `uid`, or the index of an option. */
  | { readonly type: 'choose'; readonly option: number }
  /** Ends a choice that allows more picks. */
  | { readonly type: 'done' };

/** An open union: later releases may add codes. */
export type BattleRefusalCode =
  | 'battleOver'
  | 'choicePending'
  | 'cardNotInHand'
  | 'unplayable'
  | 'notEnoughEnergy'
  | 'cannotPay'
  | 'invalidTarget'
  | 'noSuchPotion'
  | 'invalidChoice'
  | 'unknownAction'
  | (string & {});

export const END_TURN: BattleAction = Object.freeze({ type: 'endTurn' });
export const DONE: BattleAction = Object.freeze({ type: 'done' });

const aimed: (readonly BattleAction[])[] = [];
const unaimed: (readonly BattleAction[])[] = [];

/** The ways to play a card: one, or one for each enemy's place. They are made once, and shared by all battles. */
export function playsOf(card: number, needsTarget: boolean): readonly BattleAction[] {
  if (!needsTarget) return (unaimed[card] ??= [Object.freeze({ type: 'play', card })]);
  return (aimed[card] ??= Array.from({ length: MAX_ENEMIES }, (_, target) =>
    Object.freeze({ type: 'play', card, target }),
  ));
}
