import type { Phrase, Slots, Text } from '@game/kernel';
import { m } from '../messages/index.ts';

/** How to count something. */
export interface Unit {
  /** With a number: "{n} cards". */
  readonly counted: Text;
  /** With the number 1, where that differs. */
  readonly one?: Text;
  /** Without a number, as in "cards equal to...". */
  readonly mass: Text;
  readonly slots?: Slots;
}

export const HP_LOST: Text = m.units.hpLost;

export const UNITS = {
  damage: (to: Phrase): Unit => ({ ...m.units.damage, slots: { to } }),
  block: { counted: m.units.nBlock, mass: '{Block}' },
  hp: m.units.hp,
  energy: { counted: m.units.nEnergy, mass: '{Energy}' },
  cards: m.units.cards,
  gold: m.units.gold,
  maxHp: m.units.maxHp,
  cardsOf: (kind: Phrase): Unit => ({ ...m.units.cardsOf, slots: { kind } }),
  randomCards: (kind: Phrase): Unit => ({ ...m.units.randomCards, slots: { kind } }),
  stacksOf: (name: Phrase, to: Phrase): Unit => ({ ...m.units.stacksOf, slots: { name, to } }),
  tokens: (name: Phrase): Unit => ({ ...m.units.tokens, slots: { name } }),
  copiesOf: (name: Phrase): Unit => ({ ...m.units.copiesOf, slots: { name } }),
};
