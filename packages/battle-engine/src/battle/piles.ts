import { NONE } from '@game/kernel/engine';
import type { CardDefinition, Effects, Pile } from '../content/definitions.ts';
import { PLAYER } from './combatant.ts';
import { makeCard, type CardCopy } from './deck.ts';
import type { BattleState } from './state.ts';
import { TRIGGERS } from './triggers.ts';

function handIsFull({ deck, content }: BattleState): boolean {
  return deck.hand.length >= content.rules.handLimit;
}

/** A card's own reactions count as hooks towards the limit on depth. */
export function react(state: BattleState, effects: Effects | undefined, uid: number): void {
  if (effects) state.machine.queue(effects, PLAYER, NONE, uid, 0, 1);
}

/** False if there is nothing to shuffle. */
function reshuffle(state: BattleState): boolean {
  const { deck } = state;
  if (deck.discard.length === 0) return false;
  const empty = deck.draw;
  deck.draw = deck.discard;
  deck.discard = empty;
  state.streams.get('shuffle').shuffle(deck.draw);
  state.emit?.({ type: 'shuffled', count: deck.draw.length });
  state.machine.fire(TRIGGERS.shuffled, PLAYER);
  return true;
}

/** A step that draws `count` cards, letting each card's hooks finish before the next. */
export function drawStep(state: BattleState, count: number): void {
  const { machine, deck } = state;
  const { frame } = machine;
  const { hand, cards } = deck;
  const { handLimit } = state.content.rules;
  const isWatched = state.player.traits.answers(TRIGGERS.cardDrawn);
  while (frame.memory < count && hand.length < handLimit) {
    if (deck.draw.length === 0 && !reshuffle(state)) return;
    const uid = deck.takeTop();
    hand.push(uid);
    frame.memory++;
    state.shown = true;
    const { id, whenDrawn } = (cards[uid] as CardCopy).definition;
    state.emit?.({ type: 'cardDrawn', uid, card: id });
    if (whenDrawn === undefined && !isWatched && !machine.hasQueued) continue;
    react(state, whenDrawn, uid);
    machine.fire(TRIGGERS.cardDrawn, PLAYER, NONE, uid);
    if (machine.hasQueued) return machine.again();
  }
}

/** Puts a card that is in no pile onto one. */
export function place(
  state: BattleState,
  uid: number,
  pile: Pile,
  type: 'cardMoved' | 'cardAdded',
): void {
  const { deck } = state;
  const to = pile === 'hand' && handIsFull(state) ? 'discard' : pile;
  if (to === 'discard') deck.discard.push(uid);
  else if (to === 'draw' && type === 'cardAdded') {
    deck.draw.splice(state.streams.get('shuffle').between(0, deck.draw.length), 0, uid);
  } else deck[to].push(uid);
  state.emit?.({ type, uid, card: deck.card(uid).definition.id, to });
  if (to !== 'exhaust' || type !== 'cardMoved') return;
  react(state, deck.card(uid).definition.whenExhausted, uid);
  state.machine.fire(TRIGGERS.cardExhausted, PLAYER, NONE, uid);
}

export function moveCard(state: BattleState, uid: number, pile: Pile): void {
  const stays = pile !== 'draw' && state.deck[pile].includes(uid);
  if (!stays && state.deck.lift(uid)) place(state, uid, pile, 'cardMoved');
}

export function addCard(
  state: BattleState,
  definition: CardDefinition,
  pile: Pile,
  original?: CardCopy,
): CardCopy {
  const uid = state.deck.cards.length;
  state.deck.put(makeCard(uid, definition, undefined, original?.data, original?.costChange));
  place(state, uid, pile, 'cardAdded');
  return state.deck.card(uid);
}

export function changeCard(
  state: BattleState,
  card: CardCopy,
  definition: CardDefinition,
  costChange: number,
): void {
  const changed = makeCard(card.uid, definition, card.origin, card.data, costChange);
  state.deck.put(changed);
  state.emit?.({ type: 'cardChanged', uid: card.uid, card: definition.id, cost: changed.cost });
}
