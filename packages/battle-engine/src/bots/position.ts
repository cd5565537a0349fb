import { isStatus, type Combatant } from '../battle/combatant.ts';
import { intentOf } from '../battle/intent.ts';
import type { BattleState } from '../battle/state.ts';

// Everything is valued in points of enemy HP.
const OWN_HP = 1.4;
const LIVING_ENEMY = 5;
const ENEMY_BLOCK = 0.3;
const LASTING_STACK = 4;
const PASSING_STACK = 2.5;
const CARD_IN_HAND = 1;
const CLOGGING_CARD = 1.5;
const UPGRADED_CARD = 2;
const ENDING = 1e6;

/** A status counts by its sign and by how long it lasts. Weak and its like also show in the intents. */
function statusWorth(fighter: Combatant): number {
  let worth = 0;
  for (const held of fighter.traits.held) {
    if (!isStatus(held)) continue;
    worth +=
      (held.trait.positive ? 1 : -1) *
      held.stacks *
      (held.trait.decay === 'never' ? LASTING_STACK : PASSING_STACK);
  }
  return worth;
}

function deckWorth({ deck, energy }: BattleState): number {
  let worth = energy > 0 ? deck.hand.length * CARD_IN_HAND : 0;
  for (const { uid, definition, costChange } of deck.cards) {
    if (definition.isUpgrade) worth += UPGRADED_CARD;
    if (definition.unplayable && !deck.exhaust.includes(uid)) worth -= CLOGGING_CARD;
    worth -= costChange;
  }
  return worth;
}

/** How good a position is for the player, from numbers alone. */
export function worthOf(state: BattleState): number {
  const { player } = state;
  if (state.outcome === 'defeat') return -ENDING;
  if (state.enemiesAlive === 0) return ENDING + player.hp;
  let worth = statusWorth(player) + deckWorth(state);
  let incoming = 0;
  for (const enemy of state.enemies) {
    if (enemy.hp === 0) continue;
    const { damage, hits } = intentOf(state, enemy);
    incoming += damage * hits;
    // Debuffs on an enemy are worth no more than the HP it has left.
    worth -=
      LIVING_ENEMY +
      enemy.block * ENEMY_BLOCK +
      Math.max(enemy.hp / 2, enemy.hp + statusWorth(enemy));
  }
  return worth + OWN_HP * (player.hp - Math.max(0, incoming - player.block));
}
