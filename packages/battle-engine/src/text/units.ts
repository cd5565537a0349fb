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
  damage: (to: Phrase): Unit => ({
    counted: m.units.nDamage,
    mass: m.units.damage,
    slots: { to },
  }),
  block: { counted: m.units.nBlock, mass: '{Block}' },
  hp: { counted: m.units.nHp, mass: m.units.hp },
  energy: { counted: m.units.nEnergy, mass: '{Energy}' },
  cards: {
    counted: m.units.nCards,
    mass: m.units.cards,
  },
  gold: { counted: m.units.nGold, mass: m.units.gold },
  maxHp: {
    counted: m.units.nMaxHp,
    mass: m.units.maxHp,
  },
  cardsOf: (kind: Phrase): Unit => ({
    counted: m.units.nCardsOfKind,
    mass: m.units.cardsOfKind,
    slots: { kind },
  }),
  randomCards: (kind: Phrase): Unit => ({
    counted: m.units.nRandomCards,
    mass: m.units.randomCards,
    slots: { kind },
  }),
  stacksOf: (name: Phrase, to: Phrase): Unit => ({
    counted: m.units.nStacks,
    mass: m.units.stacks,
    slots: { name, to },
  }),
  copiesOf: (name: Phrase): Unit => ({
    counted: m.units.nCopies,
    mass: m.units.copiesOf,
    slots: { name },
  }),
};
