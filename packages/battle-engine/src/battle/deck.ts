import { cap, NONE, NO_DATA, type InstanceData } from '@game/kernel/engine';
import type { CardDefinition, Pile } from '../content/definitions.ts';
import { PILES } from '../content/terms.ts';
import type { Card } from '../effects/contract.ts';
import { playsOf, type BattleAction } from './actions.ts';

const NO_PLAYS: readonly BattleAction[] = [];
/** Never added to, so that a battle which sets nothing aside allocates nothing for it. */
const NO_CARDS: number[] = [];

/** A card never changes in place: it is replaced, so clones of a battle can share it. */
export interface CardCopy extends Card {
  readonly costChange: number;
  /** The energy that it takes to play it, before modifiers. */
  readonly needs: number;
  /** Listing actions is the hottest path of a simulation, so they lie ready. */
  readonly plays: readonly BattleAction[];
  /** Whether nothing happens when it is drawn or is in hand at turn end, as with most cards. */
  readonly isInert: boolean;
  /** What it was in the host's deck. A card made during the battle has none. */
  readonly origin: CardDefinition | undefined;
}

export function makeCard(
  uid: number,
  definition: CardDefinition,
  origin: CardDefinition | undefined,
  data: InstanceData = NO_DATA,
  costChange = 0,
): CardCopy {
  const cost = Math.max(0, cap(definition.cost + costChange));
  return {
    uid,
    definition,
    cost,
    costChange,
    needs: definition.costsX ? 0 : cost,
    plays: definition.unplayable ? NO_PLAYS : playsOf(uid, definition.needsTarget),
    isInert: !(
      definition.whenDrawn ??
      definition.whenHeld ??
      (definition.ethereal || definition.retain)
    ),
    data,
    origin,
  };
}

/** Every card of a battle, and where it is. Piles hold uids; the draw pile's top is its end. */
export class Deck {
  hand: number[] = [];
  discard: number[] = [];
  exhaust: number[] = [];
  /** Powers that were played, and cards that were removed for good. */
  spent: number[] = [];
  /** The card between the hand and its next pile. */
  playing = NONE;
  /** Cards that an effect is playing or offering. It is replaced to add one, as `aside` is. */
  resolving = NO_CARDS;
  aside = NO_CARDS;
  private ownsCards = false;

  constructor(
    private copies: readonly CardCopy[],
    public draw: number[],
  ) {}

  get cards(): readonly CardCopy[] {
    return this.copies;
  }

  card(uid: number): CardCopy {
    return this.copies[uid] as CardCopy;
  }

  /** A loop, which on a hand's few cards is faster than `includes`. */
  isInHand(uid: number): boolean {
    const { hand } = this;
    for (let i = 0; i < hand.length; i++) if (hand[i] === uid) return true;
    return false;
  }

  /** The top of the draw pile, first card first. */
  top(count: number): CardCopy[] {
    const uids = this.draw.toReversed().slice(0, Math.max(0, count));
    return uids.map((uid) => this.card(uid));
  }

  takeTop(): number {
    return this.draw.pop() as number;
  }

  /** Adds a card, or replaces the one with its uid. */
  put(card: CardCopy): void {
    if (!this.ownsCards) this.copies = this.copies.slice();
    this.ownsCards = true;
    (this.copies as CardCopy[])[card.uid] = card;
  }

  /** Unmakes the cards that were made last, which are `resolving`. */
  dropLast(count: number): void {
    this.copies = this.copies.slice(0, this.copies.length - count);
    this.resolving = this.resolving.filter((uid) => uid < this.copies.length);
  }

  pileOf(uid: number): Pile | 'playing' | 'played' {
    const pile = PILES.find((each) => this[each].includes(uid));
    return pile ?? (this.spent.includes(uid) ? 'played' : 'playing');
  }

  /** A pile as the player may see it: the draw pile by uid, which says nothing of its order. */
  visible(pile: Pile | 'deck'): CardCopy[] {
    if (pile === 'deck') return this.copies.filter(({ origin }) => origin !== undefined);
    const uids = pile === 'draw' ? sortUids(this.draw.slice()) : this[pile];
    return uids.map((uid) => this.card(uid));
  }

  /** Takes a card out of wherever it is. False for a power that has left. */
  lift(uid: number): boolean {
    if (this.playing !== uid)
      return PILES.some((pile) => removeFrom(this[pile], uid)) || removeFrom(this.resolving, uid);
    this.playing = NONE;
    return true;
  }

  /** Returns how many went. Cards that retain stay, or else those that are `retained`. */
  discardHand(retained?: readonly number[]): number {
    const { hand, discard } = this;
    let kept = 0;
    for (let i = 0; i < hand.length; i++) {
      const uid = hand[i] as number;
      const card = this.card(uid);
      if (retained ? retained.includes(uid) : !card.isInert && card.definition.retain)
        hand[kept++] = uid;
      else discard.push(uid);
    }
    const count = hand.length - kept;
    // Emptied rather than replaced, so that it need not grow again.
    while (hand.length > kept) hand.pop();
    return count;
  }

  clone(): Deck {
    this.ownsCards = false;
    const copy = new Deck(this.copies, this.draw.slice());
    copy.hand = this.hand.slice();
    copy.discard = this.discard.slice();
    copy.exhaust = this.exhaust.slice();
    copy.spent = this.spent.slice();
    copy.playing = this.playing;
    if (this.aside.length > 0) copy.aside = this.aside.slice();
    if (this.resolving.length > 0) copy.resolving = this.resolving.slice();
    return copy;
  }
}

/** Piles start here, so that V8 holds them all in one way and compiles the rules for that alone. */
export function uidsUpTo(count: number): number[] {
  const uids: number[] = [];
  while (uids.length < count) uids.push(uids.length);
  return uids;
}

/** In place. On a pile's few numbers this is several times faster than `sort`. */
export function sortUids(pile: number[]): number[] {
  if (pile.length > 64) return pile.sort((a, b) => a - b);
  for (let i = 1; i < pile.length; i++) {
    const uid = pile[i] as number;
    let at = i;
    for (; at > 0 && (pile[at - 1] as number) > uid; at--) pile[at] = pile[at - 1] as number;
    pile[at] = uid;
  }
  return pile;
}

/** Unlike `splice`, this makes no array of what it removed. */
export function removeFrom(pile: number[], uid: number): boolean {
  let index = 0;
  while (index < pile.length && pile[index] !== uid) index++;
  if (index === pile.length) return false;
  for (let i = index + 1; i < pile.length; i++) pile[i - 1] = pile[i] as number;
  pile.pop();
  return true;
}
