import { NONE } from '@game/kernel/engine';
import type { CardDefinition, Effects, Pile, PilePlace } from '../content/definitions.ts';
import { PLAYER } from './combatant.ts';
import { makeCard, type CardCopy } from './deck.ts';
import type { BattleState } from './state.ts';
import { TRIGGERS } from './triggers.ts';
import { announce, ask, scopeOfCard } from './announcing.ts';
import { handLimitOf } from './numbers.ts';

/** A card's own reactions count as hooks towards the limit on depth. */
export function react(state: BattleState, effects: Effects | undefined, uid: number): void {
  if (effects) state.machine.queue(effects, PLAYER, NONE, uid, 0, 1, scopeOfCard(state, uid));
}

/** False if there is nothing to shuffle. */
function reshuffle(state: BattleState): boolean {
  const { deck } = state;
  if (deck.discard.length === 0) return false;
  const empty = deck.draw;
  deck.draw = deck.discard;
  deck.discard = empty;
  shuffleIn(state, NO_PILES);
  return true;
}

const NO_PILES: readonly Pile[] = [];

/** Shuffles the draw pile, with the cards of other piles in it. Those set off no hooks of their own. */
export function shuffleIn(state: BattleState, piles: readonly Pile[]): void {
  const { deck } = state;
  for (const pile of piles) if (pile !== 'draw') deck.draw.push(...deck[pile].splice(0));
  state.streams.get('shuffle').shuffle(deck.draw);
  state.emit?.({ type: 'shuffled', count: deck.draw.length });
  state.machine.fire(TRIGGERS.shuffled, PLAYER);
}

/** A step that draws `count` cards, letting each card's hooks finish before the next. */
export function drawStep(state: BattleState, count: number): void {
  const { machine, deck } = state;
  const { frame } = machine;
  const { hand, cards } = deck;
  const { runtime } = state;
  const handLimit = handLimitOf(state);
  const isWatched = runtime !== undefined || state.player.traits.answers(TRIGGERS.cardDrawn);
  while (frame.memory < count && hand.length < handLimit) {
    if (runtime && ask(state, TRIGGERS.cardDrawn).cancelled) return;
    if (deck.draw.length === 0 && !reshuffle(state)) return;
    const uid = deck.takeTop();
    hand.push(uid);
    frame.memory++;
    state.shown = true;
    runtime?.report(1, uid);
    const { definition, isInert } = cards[uid] as CardCopy;
    state.emit?.({ type: 'cardDrawn', uid, card: definition.id });
    if (isInert && !isWatched && !machine.hasQueued) continue;
    react(state, definition.whenDrawn, uid);
    machine.fire(TRIGGERS.cardDrawn, PLAYER, NONE, uid);
    if (machine.hasQueued) return machine.again();
  }
}

function pileFor(state: BattleState, uid: number, pile: Pile, isMoved: boolean): Pile {
  if (pile === 'hand') return state.deck.hand.length >= handLimitOf(state) ? 'discard' : pile;
  const isSpared =
    state.runtime &&
    isMoved &&
    pile === 'exhaust' &&
    ask(state, TRIGGERS.cardExhausted, { card: uid }).cancelled;
  return isSpared ? 'discard' : pile;
}

/** Puts a card that is in no pile onto one. In the draw pile, a new card goes anywhere and another on top. */
export function place(
  state: BattleState,
  uid: number,
  pile: Pile,
  type: 'cardMoved' | 'cardAdded',
  at?: PilePlace,
): void {
  const { deck } = state;
  const to = pileFor(state, uid, pile, type === 'cardMoved');
  if (to === 'discard') deck.discard.push(uid);
  else if (to === 'aside') deck.aside = [...deck.aside, uid];
  else if (to === 'draw' && at === 'bottom') deck.draw.unshift(uid);
  else if (to === 'draw' && (at ? at === 'random' : type === 'cardAdded'))
    deck.draw.splice(state.streams.get('shuffle').between(0, deck.draw.length), 0, uid);
  else deck[to].push(uid);
  state.emit?.({ type, uid, card: deck.card(uid).definition.id, to, ...(at && { place: at }) });
  if (to !== 'exhaust' || type !== 'cardMoved') return;
  react(state, deck.card(uid).definition.whenExhausted, uid);
  state.machine.fire(TRIGGERS.cardExhausted, PLAYER, NONE, uid);
}

export function moveCard(state: BattleState, uid: number, pile: Pile, at?: PilePlace): void {
  const stays = pile !== 'draw' && state.deck[pile].includes(uid);
  if (stays || !state.deck.lift(uid)) return;
  state.runtime?.report(1, uid);
  place(state, uid, pile, 'cardMoved', at);
}

export function addCard(
  state: BattleState,
  definition: CardDefinition,
  pile: Pile,
  original?: CardCopy,
  at?: PilePlace,
): CardCopy {
  const { deck, runtime } = state;
  const uid = deck.cards.length;
  deck.put(makeCard(uid, definition, undefined, original?.data, original?.costChange));
  if (original) runtime?.copyThing('card', original.uid, uid);
  place(state, uid, pile, 'cardAdded', at);
  if (runtime) {
    runtime.report(1, uid);
    announce(state, TRIGGERS.cardMade, { card: uid });
  }
  return deck.card(uid);
}

/** Has the player pick among cards that the battle does not have. They are cards only while the question waits. */
export function chooseNewCard(
  state: BattleState,
  roll: () => readonly CardDefinition[],
  least: 0 | 1,
): CardDefinition | undefined {
  const { deck, machine } = state;
  const { frame } = machine;
  if (!frame.answer) {
    const offered = roll();
    frame.memory = offered.length;
    for (const definition of offered) {
      deck.resolving = [...deck.resolving, deck.cards.length];
      deck.put(makeCard(deck.cards.length, definition, undefined));
    }
  }
  const offered = frame.memory > 0 ? deck.resolving.slice(-frame.memory) : [];
  const picks = machine.choose('cards', offered, least, 1);
  if (!picks) return undefined;
  const picked = deck.cards[picks[0] ?? NONE]?.definition;
  deck.dropLast(offered.length);
  return picked;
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

/** It lasts if it is `lasting`, or outside battle. */
export function upgradeCard(state: BattleState, uid: number, lasting: boolean): void {
  const { deck, runtime, isBetweenBattles } = state;
  const card = deck.card(uid);
  const { id, upgrade } = card.definition;
  const origin = (lasting && card.origin?.upgrade) || card.origin;
  if (!upgrade && origin === card.origin) return;
  if (runtime && ask(state, TRIGGERS.cardUpgraded, { card: uid }).cancelled) return;
  if (!isBetweenBattles)
    changeCard(
      state,
      origin === card.origin ? card : { ...card, origin },
      upgrade ?? card.definition,
      card.costChange,
    );
  else if (upgrade) deck.put(makeCard(uid, upgrade, card.origin && upgrade, card.data));
  if (isBetweenBattles || origin !== card.origin) state.emit?.({ type: 'cardUpgraded', card: id });
  if (!runtime) return;
  runtime.report(1, uid);
  announce(state, TRIGGERS.cardUpgraded, { card: uid });
}
