// Plays by what each card usually does, without trying anything. Rollouts are made of this.
import { NONE } from '@game/kernel/engine';
import { playsOf, type BattleAction } from '../battle/actions.ts';
import { endTurn, playCard } from '../battle/flow.ts';
import type { BattleState } from '../battle/state.ts';
import { bestCard, threats, type Threats } from './card-heuristic.ts';
import { answerAll } from './picks.ts';
import type { Profiles } from './profile.ts';

const MOST_PLAYS = 25;

export function isPlayersMove(state: BattleState): boolean {
  return state.outcome === 'ongoing' && !state.machine.waiting;
}

/** What `playHand` would play first. */
export function usualPlay(state: BattleState, profiles: Profiles): BattleAction | undefined {
  const seen = threats(state);
  const card = bestCard(state, profiles, seen);
  return (
    card &&
    playsOf(card.uid, card.definition.needsTarget)[
      card.definition.needsTarget ? seen.target.slot - 1 : 0
    ]
  );
}

/** Plays cards until none is worth playing, and leaves the turn open. */
export function playHand(state: BattleState, profiles: Profiles): void {
  let seen: Threats | undefined;
  for (let plays = 0; plays < MOST_PLAYS && isPlayersMove(state); plays++) {
    if (!seen?.target.hp) seen = threats(state);
    const card = bestCard(state, profiles, seen);
    if (!card) return;
    playCard(state, card.uid, card.definition.needsTarget ? seen.target.slot : NONE);
    answerAll(state, profiles);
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
