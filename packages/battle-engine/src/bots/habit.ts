// Plays by what each card usually does, without trying anything. Rollouts are made of this.
import { NONE } from '@game/kernel';
import { playAction, type BattleAction } from '../battle/actions.ts';
import type { Combatant } from '../battle/combatant.ts';
import type { CardCopy } from '../battle/deck.ts';
import { endTurn, playCard } from '../battle/flow.ts';
import { threatOf } from '../battle/intent.ts';
import { costOf } from '../battle/numbers.ts';
import type { BattleState } from '../battle/state.ts';
import { enemyHpOf } from './bench.ts';
import { answerAll } from './picks.ts';
import { HORIZON, POINTS, type Profiles } from './profile.ts';

/** Stops a free card from looking endlessly better than one that costs energy. */
const LEAST_COST = 0.4;
const MOST_PLAYS = 25;
const USUAL_DAMAGE = 18;

export function isPlayersMove(state: BattleState): boolean {
  return state.outcome === 'ongoing' && !state.machine.waiting;
}

/** The damage to come, the enemy that does most of it for its HP, and that enemy's part. */
interface Threats {
  incoming: number;
  target: Combatant;
  threat: number;
}

function threats(state: BattleState): Threats {
  const found = { incoming: 0, target: state.player, threat: 0 };
  let most = 0;
  for (let slot = 1; slot < state.fighters.length; slot++) {
    const enemy = state.fighter(slot);
    if (enemy.hp === 0) continue;
    const threat = threatOf(state, enemy);
    const urgency = (threat + 12) / (enemy.hp + enemy.block);
    found.incoming += threat;
    if (urgency <= most) continue;
    most = urgency;
    found.target = enemy;
    found.threat = threat;
  }
  return found;
}

/** The card in hand that gives most for its energy. */
function favourite(state: BattleState, profiles: Profiles, seen: Threats): CardCopy | undefined {
  const { deck, player, energy, enemiesAlive } = state;
  const turns = Math.min(HORIZON, Math.ceil(enemyHpOf(state) / USUAL_DAMAGE));
  const open = Math.max(0, seen.incoming - player.block);
  let best: CardCopy | undefined;
  let bestRate = 0;
  for (let i = 0; i < deck.hand.length; i++) {
    const card = deck.card(deck.hand[i] as number);
    const cost = card.definition.unplayable ? Infinity : costOf(state, card);
    if (cost > energy) continue;
    const { damage, splash, block, draws, other, lasting } = profiles(card.definition);
    let points = damage + splash * (enemiesAlive - 1) + other + (lasting[turns] as number);
    points += Math.min(block, open) * POINTS.hp * (open >= player.hp ? 3 : 1);
    if (damage >= seen.target.hp + seen.target.block)
      points += enemiesAlive === 1 ? 99 : 5 + Math.min(open, seen.threat) * POINTS.hp;
    if (energy > cost) points += draws * POINTS.card;
    if (card.definition.costsX) points *= cost / Math.max(1, state.content.rules.energy);
    // With energy to spare, a card that seems to do nothing may still set something off.
    const rate = (points + 0.1) / Math.max(LEAST_COST, cost);
    if (rate <= bestRate) continue;
    best = card;
    bestRate = rate;
  }
  return best;
}

/** What `playHand` would play first. */
export function usualPlay(state: BattleState, profiles: Profiles): BattleAction | undefined {
  const seen = threats(state);
  const card = favourite(state, profiles, seen);
  return (
    card && playAction(card.uid, card.definition.needsTarget ? seen.target.slot - 1 : undefined)
  );
}

/** Plays cards until none is worth playing, and leaves the turn open. */
export function playHand(state: BattleState, profiles: Profiles): void {
  let seen: Threats | undefined;
  for (let plays = 0; plays < MOST_PLAYS && isPlayersMove(state); plays++) {
    if (!seen?.target.hp) seen = threats(state);
    const card = favourite(state, profiles, seen);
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
