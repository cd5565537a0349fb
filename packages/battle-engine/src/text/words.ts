import type { Definition, Phrase } from '@game/kernel';
import type { Amount, Words as StandardWords, Condition, Script } from '@game/kernel/engine';
import type { Pile, Aim } from '../content/definitions.ts';
import type { Unit } from './units.ts';

/** Marks a quantity as what an effect gives or takes, so that modifiers show in it. */
export interface Modified {
  readonly of: 'damage' | 'block' | 'hpLost' | 'healing' | 'goldGained';
  readonly target: Aim;
}

/** The pieces of one definition's text. In `say`, keywords such as `{Block}` are always there. */
export interface Words extends StandardWords {
  /** The definition being described. */
  readonly source: Definition | undefined;
  /** Whether the effect is a room's, an event's, an act's or a pickup's. */
  readonly betweenBattles: boolean;
  /** "6 damage", or "damage equal to your Block". */
  quantity(amount: Amount, unit: Unit, modified?: Modified): Phrase;
  /** Splits an amount into its sign and size, to choose between "gain" and "lose". */
  signed(amount: Amount): { negative: boolean; size: Amount };
  /** "the target", "all enemies". */
  who(target: Aim): Phrase;
  /** " to all enemies", or nothing where the target goes without saying. */
  to(target: Aim): Phrase;
  /** "your", "the target's". */
  whose(of: 'self' | 'opponent'): Phrase;
  /** "you have", "the target has". */
  has(of: 'self' | 'opponent'): Phrase;
  /** "you ", where an enemy does something to the player's energy or cards; otherwise nothing. */
  you(): Phrase;
  /** "this card", "that card" or "it". */
  card(): Phrase;
  /** The card that a condition is about: "it", or in a modifier "the card". */
  it(): Phrase;
  /** "your hand". */
  pile(pile: Pile | 'deck'): Phrase;
  /** The name of one of the enemy's moves. */
  move(id: string): Phrase;
  /** The same words, for effects about a card that the player chose. */
  about(card: 'chosen'): Words;
  /** A hook's clause, after an opening. */
  hook(opening: Phrase, when: Condition, script: Script): Phrase;
}
