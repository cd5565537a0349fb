// Plays by what each card usually does, without trying anything. Rollouts are made of this.
import { NONE } from '@game/kernel/engine';
import { playsOf, type BattleAction } from '../battle/actions.ts';
import type { CardCopy } from '../battle/deck.ts';
import { STATS } from '../content/terms.ts';
import { endTurn, playCard } from '../battle/flow.ts';
import { canPlay } from '../battle/playing.ts';
import type { BattleState } from '../battle/state.ts';
import { bestCards, threats, type Choice, type Threats } from './card-heuristic.ts';
import { answerAll } from './picks.ts';
import type { Plan } from './plan.ts';
import type { Profiles } from './profile.ts';

const MOST_PLAYS = 25;

export function isPlayersMove(state: BattleState): boolean {
  return state.outcome === 'ongoing' && !state.machine.waiting;
}

export function playOf({ uid, definition: { needsTarget } }: CardCopy, slot: number): BattleAction {
  return playsOf(uid, needsTarget)[needsTarget ? slot - 1 : 0] as BattleAction;
}

/** What is drawn changes the choice, so such a card is played before any thought is spent. */
export function drawsFirst(chosen: readonly Choice[]): boolean {
  return chosen.length > 0 && (chosen[0] as Choice).draws > 1;
}

/** Plays the cards in turn. It stops after one that does something unforeseen, such as a kill or a draw. */
export function playChosen(
  state: BattleState,
  chosen: readonly Choice[],
  slot: number,
  profiles: Profiles,
  plan?: Plan,
): void {
  const { deck } = state;
  for (let i = 0; i < chosen.length; i++) {
    const { card, cost } = chosen[i] as Choice;
    if (i > 0 && !(deck.isInHand(card.uid) && canPlay(state, deck.card(card.uid)))) return;
    const cards = deck.hand.length - 1;
    const energy = state.energy - cost;
    plan?.actions.push(playOf(card, slot));
    playCard(state, card.uid, card.definition.needsTarget ? slot : NONE);
    plan?.stopIfRevealed(state);
    answerAll(state, profiles, plan);
    if (deck.hand.length !== cards || state.energy !== energy) return;
    if (state.fighter(slot).hp === 0 || !isPlayersMove(state)) return;
  }
}

/** A quick test, which errs towards yes. */
function mayPlayMore({ deck, energy, runtime, player }: BattleState): boolean {
  if (runtime || player.traits.modifies(STATS.cardCost)) return true;
  for (let i = 0; i < deck.hand.length; i++) {
    const { needs, plays } = deck.card(deck.hand[i] as number);
    if (needs <= energy && plays.length > 0) return true;
  }
  return false;
}

/** Plays cards until none is worth playing, and leaves the turn open. A `plan` notes them. */
export function playHand(
  state: BattleState,
  profiles: Profiles,
  plan?: Plan,
  known?: Threats,
): void {
  const { turn } = state;
  const last = state.played + MOST_PLAYS;
  let seen = known;
  while (state.played < last && state.turn === turn && isPlayersMove(state)) {
    if (!mayPlayMore(state)) return;
    if (!seen || state.fighter(seen.slot).hp === 0) seen = threats(state);
    const chosen = bestCards(state, profiles, seen);
    if (chosen.length === 0) return;
    playChosen(state, chosen, seen.slot, profiles, plan);
  }
}

/** Lets the enemies move, up to the player's next hand. */
export function pass(state: BattleState, profiles: Profiles): void {
  if (!isPlayersMove(state)) return;
  endTurn(state);
  answerAll(state, profiles);
}

export function playTurns(state: BattleState, profiles: Profiles, turns: number): void {
  answerAll(state, profiles);
  for (let turn = 0; turn < turns && isPlayersMove(state); turn++) {
    playHand(state, profiles);
    pass(state, profiles);
  }
}
