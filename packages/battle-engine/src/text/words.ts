import type { Definition, Language, Phrase, Slots, Text } from '@game/kernel';
import type { Amount, Condition } from '@game/kernel/engine';
import type { Effects, Look } from '../content/definitions.ts';
import type { BattleContext, Pile, Target } from '../effects/contract.ts';
import type { Unit } from './units.ts';

type AnyAmount = Amount<BattleContext>;

/** Marks a quantity as what an effect gives or takes, so that modifiers show in it. */
export interface Modified {
  readonly of: 'damage' | 'block' | 'hpLost' | 'healing' | 'goldGained';
  readonly target: Target;
}

/** The pieces that a describer builds a clause from, in one language and for one definition. */
export interface Words {
  readonly language: Language;
  /** The definition being described. */
  readonly source: Definition | undefined;
  /** The ID of the trigger, inside a hook. */
  readonly trigger: string | undefined;
  /** Whether the effect is a room's, an event's, an act's or a pickup's. */
  readonly betweenBattles: boolean;
  /** Fills a template's `{slots}`. Keywords such as `{Block}` are always there. */
  say(template: Text, slots?: Slots): Phrase;
  /** A definition's name, which a screen can hang its tooltip on. */
  name(definition: Definition & Look): Phrase;
  /** "3", or "twice your Block". */
  number(amount: AnyAmount): Phrase;
  /** "6 damage", or "damage equal to your Block". */
  quantity(amount: AnyAmount, unit: Unit, modified?: Modified): Phrase;
  /** Splits an amount into its sign and size, to choose between "gain" and "lose". */
  signed(amount: AnyAmount): { negative: boolean; size: AnyAmount };
  /** " twice", " 3 times", or nothing for once. */
  times(amount: AnyAmount): Phrase;
  /** "the target", "all enemies". */
  who(target: Target): Phrase;
  /** " to all enemies", or nothing where the target goes without saying. */
  to(target: Target): Phrase;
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
  /** An author's own words, with no slots read in them. */
  plain(text: Text): Phrase;
  /** Nested effects, a sentence each. */
  sentences(effects: Effects): Phrase;
  /** The name of one of the enemy's moves. */
  move(id: string): Phrase;
  /** Nested effects as one clause. */
  effects(effects: Effects): Phrase;
  condition(condition: Condition<BattleContext>): Phrase;
  /** The same words, for effects about a card that the player chose. */
  about(card: 'chosen'): Words;
}
