// The order of a battle. Each step's hooks finish before the next step, and a save names the
// step that it stopped at, so step names are part of the save format.
import { ContentFault } from '@game/kernel';
import { NONE, routine, type Frame, type Script, payCosts } from '@game/kernel/engine';
import { STATS } from '../content/terms.ts';
import type { BattleContext } from '../effects/contract.ts';
import { dropBlock, endBattle } from './combat.ts';
import { PLAYER, type Combatant, type HeldStatus } from './combatant.ts';
import { DRAW_CARDS } from './context.ts';
import { removeFrom } from './deck.ts';
import { costOf, statOf, hasKeyword } from './numbers.ts';
import { drawStep, moveCard, react } from './piles.ts';
import { takePotion } from './possessions.ts';
import { chooseMove } from './plans.ts';
import { NO_STATUSES, TURN_FLOW, type BattleState, stateOf } from './state.ts';
import { decay } from './statuses.ts';
import { TRIGGERS } from './triggers.ts';
import { announce, ask } from './announcing.ts';
import { NO_EXTRAS } from './extras.ts';
import {
  beginPlay,
  FINISH_CARD,
  FINISH_FREE_CARD,
  finishCard,
  readerOfCard,
  xOf,
} from './playing.ts';
import { FORGET } from './summoning.ts';
import { TOKEN_ROUTINES, trimTokens } from './tokens.ts';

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

/** Those that are printed so lie on top already. */
function liftInnateCards(state: BattleState): void {
  const { deck } = state;
  const lifted = deck.draw.filter(
    (uid) => !deck.card(uid).definition.innate && hasKeyword(state, deck.card(uid), 'innate'),
  );
  deck.draw = [...deck.draw.filter((uid) => !lifted.includes(uid)), ...lifted];
}

const START: Routine = routine(
  'start',
  {
    begin(context, machine) {
      const state = stateOf(context);
      if (state.runtime) liftInnateCards(state);
      refillEnergy(state);
      chooseMoves(state);
      for (let slot = PLAYER; slot < state.fighters.length; slot++)
        machine.fire(TRIGGERS.battleStart, slot);
      machine.queue(PLAYER_TURN, PLAYER);
    },
  },
  TURN_FLOW,
);

function makeMove(context: BattleContext): void {
  const state = stateOf(context);
  const enemy = context.self as Combatant;
  decay(state, enemy, 'turnStart');
  const move = enemy.plan.move;
  if (!move) return;
  if (state.runtime && ask(state, TRIGGERS.moveMade, { self: enemy.slot, other: PLAYER }).cancelled)
    return;
  state.emit?.({ type: 'moveStarted', who: enemy.slot - 1, move: move.id });
  state.machine.queue(move.effects, enemy.slot, PLAYER);
  if (state.runtime) announce(state, TRIGGERS.moveMade, { self: enemy.slot, other: PLAYER });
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
      if (
        state.deck.isInHand(frame.subject) &&
        hasKeyword(state, state.deck.card(frame.subject), 'ethereal')
      )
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
    const { uid, definition, isInert } = deck.card(deck.hand[i] as number);
    if (isInert && state.runtime === undefined) continue;
    if (
      definition.ethereal ||
      definition.whenHeld ||
      (state.runtime && hasKeyword(state, deck.card(uid), 'ethereal'))
    )
      machine.queue(HELD_CARD, PLAYER, NONE, uid);
  }
  if (machine.goOn()) handOverToEnemies(context);
}

const ROUND_END: Routine = routine(
  'roundEnd',
  {
    hooks(context) {
      const state = stateOf(context);
      for (const { slot, hp } of state.fighters)
        if (hp > 0) announce(state, TRIGGERS.roundEnd, { self: slot });
    },
  },
  TURN_FLOW,
);

/** Apart from its caller, which would otherwise allocate for this closure. */
function retainedCards(state: BattleState): number[] {
  return state.deck.hand.filter((uid) => hasKeyword(state, state.deck.card(uid), 'retain'));
}

function handOverToEnemies(context: BattleContext): void {
  const state = stateOf(context);
  const { deck, player } = state;
  const retained = state.runtime && retainedCards(state);
  const count = deck.discardHand(retained);
  state.emit?.({ type: 'handDiscarded', count });
  if (retained) for (const card of retained) announce(state, TRIGGERS.cardRetained, { card });
  if (state.extras.extraTurns > 0) {
    state.change({ extraTurns: state.extras.extraTurns - 1 });
    state.machine.frame.scope = { $skipsEnemies: 1 };
    return;
  }
  const { held } = player.traits;
  for (let i = player.firstStatus; i < held.length; i++) {
    const { trait } = held[i] as HeldStatus;
    if (trait.decay === 'roundEnd') state.dueToDecay = [...state.dueToDecay, trait];
  }
  for (let slot = PLAYER + 1; slot < state.fighters.length; slot++)
    state.machine.queue(ENEMY_TURN, slot);
  if (state.runtime) state.machine.queue(ROUND_END, PLAYER);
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
      const isWhole = !machine.frame.scope?.$skipsEnemies;
      for (let slot = PLAYER; isWhole && slot < state.fighters.length; slot++) {
        const fighter = state.fighter(slot);
        if (fighter.hp > 0)
          decay(state, fighter, 'roundEnd', slot === PLAYER ? state.dueToDecay : undefined);
      }
      state.dueToDecay = NO_STATUSES;
      state.runtime?.end('turn');
      if (state.extras.endsTurn) state.change({ endsTurn: false });
      state.turn++;
      if (isWhole) chooseMoves(state);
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
  ...[ROUND_END, FINISH_FREE_CARD, FORGET, ...TOKEN_ROUTINES],
  ...Object.values(TRIGGERS).map((trigger) => trigger.firing),
];

const MOST_TURNS_IN_AN_ACTION = 100;

/** What waits until an action is over: the end of the turn, and the hooks on an empty hand. */
function settleAction(state: BattleState): void {
  const { machine, deck, turn } = state;
  while (state.outcome === 'ongoing' && state.enemiesAlive > 0 && !machine.waiting) {
    const { endsTurn, hadCards } = state.extras;
    const hasCards = deck.hand.length > 0;
    if (state.turn - turn > MOST_TURNS_IN_AN_ACTION)
      throw new ContentFault('runawayEffects', 'Turns kept ending themselves.');
    trimTokens(state);
    if (endsTurn || hadCards !== hasCards) state.change({ endsTurn: false, hadCards: hasCards });
    if (endsTurn) machine.queue(END_TURN, PLAYER);
    else if (hadCards && !hasCards) announce(state, TRIGGERS.handEmptied);
    else return;
    machine.run();
  }
}

/** Runs what is queued, until the player must act or the battle is over. */
export function resolve(state: BattleState): void {
  beginAction(state);
  endAction(state);
}

function beginAction(state: BattleState): void {
  state.shown = false;
  state.streams.draws = 0;
  state.machine.beginAction();
  state.machine.run();
}

function endAction(state: BattleState): void {
  const { machine } = state;
  if (state.runtime || state.extras !== NO_EXTRAS) settleAction(state);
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
  state.actions++;
  const paid = Math.min(state.energy, costOf(state, card));
  if (card.definition.costs.length > 0) payCosts(card.definition.costs, readerOfCard(state, card));
  state.energy -= paid;
  state.energySpent = xOf(state, card, paid);
  removeFrom(deck.hand, uid);
  deck.playing = uid;
  const scope = beginPlay(state, card, target, 0) ? undefined : { $cancelled: 1 };
  if (state.runtime) machine.queue(FINISH_CARD, PLAYER, target, uid, 0, 0, scope);
  beginAction(state);
  if (!state.runtime) finishCard(state, uid, target);
  endAction(state);
}

/** `target` is a slot. The caller has checked it, and that the potion is there. */
export function drink(state: BattleState, index: number, target: number): void {
  const potion = takePotion(state, index, 'potionUsed');
  state.machine.queue(potion.effects, PLAYER, target);
  state.machine.fire(
    TRIGGERS.potionUsed,
    PLAYER,
    target,
    NONE,
    0,
    state.runtime && { potion: potion.id },
  );
  resolve(state);
}

export function endTurn(state: BattleState): void {
  state.actions++;
  state.machine.queue(END_TURN, PLAYER);
  resolve(state);
}
