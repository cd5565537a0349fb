// Playing a card: whether the player may, and what happens from the hand to its next pile.
import {
  NONE,
  routine,
  unpaidCost,
  type Machine,
  type ScriptReader,
  type Script,
} from '@game/kernel/engine';
import type { Pile } from '../content/definitions.ts';
import { PILES, STATS } from '../content/terms.ts';
import type { BattleContext } from '../effects/contract.ts';
import { ask, scopeOfCard } from './announcing.ts';
import { PLAYER } from './combatant.ts';
import { removeFrom, type CardCopy } from './deck.ts';
import { costOf, hasKeyword, statOf } from './numbers.ts';
import { moveCard, place } from './piles.ts';
import { stateOf, type BattleState } from './state.ts';
import { TRIGGERS } from './triggers.ts';

/** The battle as a card's own costs and conditions see it. */
export function readerOfCard(
  state: BattleState,
  { uid, definition }: CardCopy,
): BattleContext & ScriptReader {
  const site = {
    source: definition,
    self: PLAYER,
    other: NONE,
    subject: uid,
    amount: 0,
    scope: { this: uid },
  };
  return state.readerAt(site) as BattleContext & ScriptReader;
}

/** Whatever it costs. */
export function isPlayable(state: BattleState, card: CardCopy): boolean {
  return state.runtime ? isAllowed(state, card) : !card.definition.unplayable;
}

function isAllowed(state: BattleState, card: CardCopy): boolean {
  const { unplayable, playableIf } = card.definition;
  const base = Number(
    !unplayable && (playableIf.length === 0 || readerOfCard(state, card).holds(playableIf)),
  );
  return statOf(state, base, STATS.playable, state.player, card.uid) > 0;
}

/** Its costs other than energy. */
export function canPay(state: BattleState, card: CardCopy): boolean {
  const { costs } = card.definition;
  return costs.length === 0 || !unpaidCost(costs, readerOfCard(state, card));
}

export function canPlay(state: BattleState, card: CardCopy): boolean {
  return isPlayable(state, card) && costOf(state, card) <= state.energy && canPay(state, card);
}

/** The X of a card that is paid with so much. */
export function xOf(state: BattleState, { uid, definition }: CardCopy, paid: number): number {
  return state.runtime && definition.costsX
    ? statOf(state, paid, STATS.xValue, state.player, uid)
    : paid;
}

function isCancelled(state: BattleState, card: number, other: number): boolean {
  state.change({ lastCard: card, cardBefore: state.extras.lastCard });
  return ask(state, TRIGGERS.cardPlayed, { other, card, details: { source: PLAYER } }).cancelled;
}

/** Counts the play and queues the card's effects. False if a hook cancels them. */
export function beginPlay(
  state: BattleState,
  { uid, definition }: CardCopy,
  target: number,
  deeper: number,
): boolean {
  state.played++;
  if (definition.type === 'attack') state.attack++;
  else if (definition.type === 'skill') state.skill++;
  state.emit?.({
    type: 'cardPlayed',
    uid,
    card: definition.id,
    target: target === NONE ? undefined : target - 1,
  });
  if (state.runtime && isCancelled(state, uid, target)) return false;
  state.machine.queue(definition.effects, PLAYER, target, uid, 0, deeper, scopeOfCard(state, uid));
  return true;
}

function putAway(state: BattleState, uid: number, to?: Pile): void {
  const card = state.deck.card(uid);
  if (!to && card.definition.type === 'power') state.deck.spent.push(uid);
  else if (to ?? hasKeyword(state, card, 'exhaust'))
    place(state, uid, to ?? 'exhaust', 'cardMoved');
  else if (state.emit) place(state, uid, 'discard', 'cardMoved');
  else state.deck.discard.push(uid);
}

function firePlayed(machine: Machine<BattleContext>): void {
  const { other, subject, scope } = machine.frame;
  if (!scope?.$cancelled) machine.fire(TRIGGERS.cardPlayed, PLAYER, other, subject);
}

function leave(state: BattleState): void {
  const uid = state.deck.playing;
  // One of its own effects may have moved it already.
  if (uid === NONE) return;
  state.deck.playing = NONE;
  putAway(state, uid);
}

export const FINISH_CARD: Script<BattleContext> = routine('finishCard', {
  hooks(context, machine) {
    firePlayed(machine);
    if (machine.goOn()) leave(stateOf(context));
  },
  leave: (context) => leave(stateOf(context)),
});

/** `FINISH_CARD` after a card's effects have run, without the cost of a frame where nothing can interrupt it. */
export function finishCard(state: BattleState, uid: number, target: number): void {
  const { machine, player } = state;
  if (machine.waiting) return machine.queueLast(FINISH_CARD, PLAYER, target, uid);
  if (state.outcome !== 'ongoing') return;
  if (player.traits.answers(TRIGGERS.cardPlayed)) machine.queue(FINISH_CARD, PLAYER, target, uid);
  else leave(state);
  if (machine.hasQueued) machine.run();
}

/** Its `amount` is what the card that was under way had been paid with. */
export const FINISH_FREE_CARD: Script<BattleContext> = routine('finishFreeCard', {
  hooks: (_context, machine) => firePlayed(machine),
  leave(context, { frame: { subject, scope, amount } }) {
    const state = stateOf(context);
    state.energySpent = Math.max(0, Math.floor(amount));
    if (!scope?.$again && removeFrom(state.deck.resolving, subject))
      putAway(
        state,
        subject,
        PILES.find((pile) => pile === scope?.$to),
      );
  },
});

/** One that is being played already, or a power that was, is played again where it is. */
export function playFreely(
  state: BattleState,
  card: CardCopy,
  aim: () => number,
  to: Pile | undefined,
): void {
  const { deck, energySpent } = state;
  const { uid, definition } = card;
  const isAgain = ['playing', 'played'].includes(deck.pileOf(uid));
  if (!isAgain && !isPlayable(state, card)) return to && moveCard(state, uid, to);
  if (state.enemiesAlive === 0) return;
  if (!isAgain) {
    deck.lift(uid);
    deck.resolving = [...deck.resolving, uid];
    state.energySpent = definition.costsX ? xOf(state, card, state.energy) : 0;
  }
  const target = definition.needsTarget ? aim() : NONE;
  state.runtime?.report(1, uid);
  const $cancelled = Number(!beginPlay(state, card, target, 1));
  const scope = { $cancelled, $again: Number(isAgain), $to: to ?? '' };
  state.machine.queue(FINISH_FREE_CARD, PLAYER, target, uid, energySpent, 0, scope);
}
