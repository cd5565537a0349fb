// The order of a battle. Each step's hooks finish before the next step, and a save names the
// step that it stopped at, so step names are part of the save format.
import { NONE, routine, type Frame, type Script } from '@game/kernel/engine';
import { STATS } from '../content/terms.ts';
import type { BattleContext } from '../effects/contract.ts';
import { dropBlock, endBattle } from './combat.ts';
import { PLAYER, type Combatant, type HeldStatus } from './combatant.ts';
import { DRAW_CARDS, stateOf } from './context.ts';
import { removeFrom } from './deck.ts';
import { costOf, statOf } from './numbers.ts';
import { drawStep, moveCard, place, react } from './piles.ts';
import { takePotion } from './possessions.ts';
import { chooseMove } from './plans.ts';
import { NO_STATUSES, TURN_FLOW, type BattleState } from './state.ts';
import { decay } from './statuses.ts';
import { TRIGGERS } from './triggers.ts';

type Routine = Script<BattleContext>;

function chooseMoves(state: BattleState): void {
  for (let slot = PLAYER + 1; slot < state.fighters.length; slot++)
    chooseMove(state, state.fighter(slot));
}

function beginTurn(state: BattleState, fighter: Combatant): void {
  state.emit?.({ type: 'turnStarted', who: fighter.id, turn: state.turn });
  if (state.turn > 1) dropBlock(state, fighter, statOf(state, 0, STATS.blockKept, fighter));
  state.machine.fire(TRIGGERS.turnStart, fighter.slot);
}

function afterDrawing(context: BattleContext): void {
  stateOf(context).machine.fire(TRIGGERS.handDrawn, PLAYER);
}

function drawHand(context: BattleContext): void {
  const state = stateOf(context);
  drawStep(state, statOf(state, state.content.rules.draw, STATS.draw));
  if (state.machine.goOn()) afterDrawing(context);
}

function decayThenDraw(context: BattleContext): void {
  const state = stateOf(context);
  decay(state, state.player, 'turnStart');
  if (state.machine.goOn()) drawHand(context);
}

function refillEnergy(state: BattleState): void {
  state.energy = statOf(state, state.content.rules.energy, STATS.energy);
}

const PLAYER_TURN: Routine = routine(
  'playerTurn',
  {
    begin(context, machine) {
      const state = stateOf(context);
      if (state.turn > 1) {
        state.played = state.attack = state.skill = state.discarded = 0;
        refillEnergy(state);
      }
      beginTurn(state, state.player);
      if (machine.goOn()) decayThenDraw(context);
    },
    decay: decayThenDraw,
    draw: drawHand,
    drawn: afterDrawing,
  },
  TURN_FLOW,
);

const START: Routine = routine(
  'start',
  {
    begin(context, machine) {
      const state = stateOf(context);
      refillEnergy(state);
      chooseMoves(state);
      for (let slot = PLAYER; slot < state.fighters.length; slot++)
        machine.fire(TRIGGERS.battleStart, slot);
      machine.queue(PLAYER_TURN, PLAYER);
    },
  },
  TURN_FLOW,
);

function putCardAway(context: BattleContext): void {
  const state = stateOf(context);
  const uid = state.deck.playing;
  // One of its own effects may have moved it already.
  if (uid === NONE) return;
  const { type, exhaust } = state.deck.card(uid).definition;
  state.deck.playing = NONE;
  if (type === 'power') state.deck.spent.push(uid);
  else place(state, uid, exhaust ? 'exhaust' : 'discard', 'cardMoved');
}

const FINISH_CARD: Routine = routine('finishCard', {
  hooks(context, machine) {
    machine.fire(TRIGGERS.cardPlayed, PLAYER, machine.frame.other, machine.frame.subject);
    if (machine.goOn()) putCardAway(context);
  },
  leave: putCardAway,
});

function makeMove(context: BattleContext): void {
  const state = stateOf(context);
  const enemy = context.self as Combatant;
  decay(state, enemy, 'turnStart');
  const move = enemy.plan.move;
  if (!move) return;
  state.emit?.({ type: 'moveStarted', who: enemy.slot - 1, move: move.id });
  state.machine.queue(move.effects, enemy.slot, PLAYER);
}

function decayAtTurnEnd(context: BattleContext): void {
  decay(stateOf(context), context.self as Combatant, 'turnEnd');
}

const ENEMY_TURN: Routine = routine(
  'enemyTurn',
  {
    begin(context, machine) {
      beginTurn(stateOf(context), context.self as Combatant);
      if (machine.goOn()) makeMove(context);
    },
    move: makeMove,
    hooks(context, machine) {
      machine.fire(TRIGGERS.turnEnd, machine.frame.self);
      if (machine.goOn()) decayAtTurnEnd(context);
    },
    decay: decayAtTurnEnd,
  },
  TURN_FLOW,
);

const HELD_CARD: Routine = routine(
  'heldCard',
  {
    react(context, { frame }) {
      const state = stateOf(context);
      if (state.deck.isInHand(frame.subject))
        react(state, context.card?.definition.whenHeld, frame.subject);
    },
    vanish(context, { frame }) {
      const state = stateOf(context);
      if (context.card?.definition.ethereal && state.deck.isInHand(frame.subject))
        moveCard(state, frame.subject, 'exhaust');
    },
  },
  TURN_FLOW,
);

function settleHand(context: BattleContext): void {
  const state = stateOf(context);
  const { deck, machine } = state;
  decayAtTurnEnd(context);
  for (let i = 0; i < deck.hand.length; i++) {
    const { uid, definition } = deck.card(deck.hand[i] as number);
    if (definition.ethereal || definition.whenHeld) machine.queue(HELD_CARD, PLAYER, NONE, uid);
  }
  if (machine.goOn()) handOverToEnemies(context);
}

function handOverToEnemies(context: BattleContext): void {
  const state = stateOf(context);
  const { deck, player } = state;
  const count = deck.discardHand();
  state.emit?.({ type: 'handDiscarded', count });
  const { held } = player.traits;
  for (let i = player.firstStatus; i < held.length; i++) {
    const { trait } = held[i] as HeldStatus;
    if (trait.decay === 'roundEnd') state.dueToDecay = [...state.dueToDecay, trait];
  }
  for (let slot = PLAYER + 1; slot < state.fighters.length; slot++)
    state.machine.queue(ENEMY_TURN, slot);
}

const END_TURN: Routine = routine(
  'endTurn',
  {
    hooks(context, machine) {
      machine.fire(TRIGGERS.turnEnd, PLAYER);
      if (machine.goOn()) settleHand(context);
    },
    hand: settleHand,
    enemies: handOverToEnemies,
    endRound(context, machine) {
      const state = stateOf(context);
      for (let slot = PLAYER; slot < state.fighters.length; slot++) {
        const fighter = state.fighter(slot);
        if (fighter.hp > 0)
          decay(state, fighter, 'roundEnd', slot === PLAYER ? state.dueToDecay : undefined);
      }
      state.dueToDecay = NO_STATUSES;
      state.turn++;
      chooseMoves(state);
      machine.queue(PLAYER_TURN, PLAYER);
    },
  },
  TURN_FLOW,
);

/** Whether a choice has stopped the game between the player's turn and the end of the round. */
export function isEndingTurn({ machine }: BattleState): boolean {
  return machine.frames().some(({ script, at }) => script === END_TURN && at < script.steps.length);
}

/** Whether a frame's next step comes after all the enemies' turns. */
export function endsRound({ script, at }: Frame<BattleContext>): boolean {
  return script === END_TURN && at === script.steps.length - 1;
}

function win(context: BattleContext): void {
  endBattle(stateOf(context), 'victory');
}

const WIN: Routine = routine('win', {
  hooks(context, machine) {
    machine.fire(TRIGGERS.battleEnd, PLAYER);
    if (machine.goOn()) win(context);
  },
  end: win,
});

/** Every script of the engine's own that a save can stop in. */
export const ROUTINES: readonly Routine[] = [
  ...[START, PLAYER_TURN, FINISH_CARD, END_TURN, HELD_CARD, ENEMY_TURN, WIN, DRAW_CARDS],
  ...Object.values(TRIGGERS).map((trigger) => trigger.firing),
];

/** Runs what is queued, until the player must act or the battle is over. */
export function resolve(state: BattleState): void {
  const { machine } = state;
  state.shown = false;
  state.streams.draws = 0;
  machine.beginAction();
  machine.run();
  if (
    state.enemiesAlive > 0 ||
    state.outcome !== 'ongoing' ||
    machine.waiting ||
    state.isBetweenBattles
  )
    return;
  machine.queue(WIN, PLAYER);
  machine.run();
}

export function startBattle(state: BattleState): void {
  state.machine.queue(START, PLAYER);
  resolve(state);
}

/** `target` is a slot. The caller has checked the card, the energy and the target. */
export function playCard(state: BattleState, uid: number, target: number): void {
  const { deck, machine } = state;
  const card = deck.card(uid);
  const { definition } = card;
  state.actions++;
  state.energySpent = Math.min(state.energy, costOf(state, card));
  state.energy -= state.energySpent;
  state.played++;
  if (definition.type === 'attack') state.attack++;
  else if (definition.type === 'skill') state.skill++;
  removeFrom(deck.hand, uid);
  deck.playing = uid;
  state.emit?.({
    type: 'cardPlayed',
    uid,
    card: definition.id,
    target: target === NONE ? undefined : target - 1,
  });
  machine.queue(definition.effects, PLAYER, target, uid);
  machine.queue(FINISH_CARD, PLAYER, target, uid);
  resolve(state);
}

/** `target` is a slot. The caller has checked it, and that the potion is there. */
export function drink(state: BattleState, index: number, target: number): void {
  const potion = takePotion(state, index, 'potionUsed');
  state.machine.queue(potion.effects, PLAYER, target);
  state.machine.fire(TRIGGERS.potionUsed, PLAYER, target);
  resolve(state);
}

export function endTurn(state: BattleState): void {
  state.actions++;
  state.machine.queue(END_TURN, PLAYER);
  resolve(state);
}
