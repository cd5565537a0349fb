import { countsAfter, NONE, routine } from '@game/kernel/engine';
import type { Machine, Trigger } from '@game/kernel/engine';
import { STATS } from '../content/fields.ts';
import type { Stage } from '../effects/contract.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import { stateOf, type Battle, type SagaState } from '../saga/state.ts';
import { HERO, type Fighter, type Move } from './fighter.ts';
import { COMMAND, planIntent } from './intents.ts';
import { Likeliest } from './likeliest.ts';
import { contextOfMove, foeOf, possibleMove, skillOf, targetOf } from './move-rules.ts';
import { makeMove } from './moves.ts';
import { modified, statOf } from './stats.ts';
import { endStatuses, expireStatuses } from './statuses.ts';

/** Of one fighter in a round. */
const MOST_TURNS = 9;

function priorityOf(state: SagaState, fighter: Fighter): number {
  const { move } = fighter;
  if (!move) return 0;
  const skill = skillOf(state, fighter, move);
  const base = skill ? skill.priority : Number(move.kind === 'defend');
  if (!state.usage.has(STATS.priority)) return base;
  return modified(state, fighter, STATS.priority, base, contextOfMove(state, fighter, move));
}

type Turn = Readonly<{ fighter: Fighter; priority: number; speed: number }>;

/** By priority, then by speed. On a tie the hero leads, then the others as they joined. */
function turnOrder(state: SagaState): Turn[] {
  const order: Turn[] = [];
  for (const fighter of state.fighters) {
    if (fighter.hp === 0) continue;
    const priority = priorityOf(state, fighter);
    const speed = statOf(state, fighter, STATS.speed);
    // An insertion sort, which for so few is several times as fast as `sort`.
    let at = order.length;
    for (; at > 0; at--) {
      const before = order[at - 1] as Turn;
      if ((before.priority - priority || before.speed - speed) >= 0) break;
      order[at] = before;
    }
    order[at] = { fighter, priority, speed };
  }
  return order;
}

export const TURN = routine<Stage>('turn', {
  move(_stage, machine) {
    const state = stateOf(machine);
    const fighter = state.fighter(machine.frame.self);
    const { move: planned, stun, slot: who } = fighter;
    if (!state.battle || fighter.hp === 0 || !planned || !foeOf(state, fighter)) return;
    const possible = stun ? undefined : possibleMove(state, fighter, planned);
    if (!possible) {
      state.emit?.({ type: 'stunned', who });
      endStatuses(state, fighter, (status) => status === stun);
      return;
    }
    if (possible !== planned && planned.kind === 'skill')
      state.emit?.({ type: 'skillBarred', who, skill: planned.id as string });
    const affordable = state.versioned.affordableMove(state, fighter, possible);
    const move = affordable === possible ? possible : possibleMove(state, fighter, affordable);
    const target = move && targetOf(state, fighter, move);
    if (!move || !target) return;
    fighter.move = move;
    makeMove(state, state.battle, fighter, move, target);
  },
});

function fireInTurn(machine: Machine<Stage>, trigger: Trigger<Stage>): void {
  const state = stateOf(machine);
  const fighter = state.fighter(machine.frame.self);
  if (fighter.hp > 0 && fighter.move)
    state.fire(trigger, fighter.slot, foeOf(state, fighter)?.slot);
}

/** A turn in a game that has hooks on its start or end. */
export const HOOKED_TURN = routine<Stage>('hookedTurn', {
  start: (_stage, machine) => fireInTurn(machine, TRIGGERS.turnStart),
  move: (_stage, machine) => machine.queue(TURN, machine.frame.self),
  end: (_stage, machine) => fireInTurn(machine, TRIGGERS.turnEnd),
});

export function queueTurns(state: SagaState, fighter: Fighter): void {
  const turn =
    state.hears(TRIGGERS.turnStart) || state.hears(TRIGGERS.turnEnd) ? HOOKED_TURN : TURN;
  const turns = state.usage.has(STATS.turns) ? statOf(state, fighter, STATS.turns) : 1;
  for (let left = Math.min(MOST_TURNS, turns); left > 0; left--)
    state.machine.queue(turn, fighter.slot);
}

function fireForAll(machine: Machine<Stage>, trigger: Trigger<Stage>): void {
  const state = stateOf(machine);
  for (const fighter of state.fighters)
    if (fighter.hp > 0) machine.fire(trigger, fighter.slot, foeOf(state, fighter)?.slot);
}

/** Runs up to the hero's next decision. */
export const NEXT_ROUND = routine<Stage>('nextRound', {
  begin(_stage, machine) {
    const { battle, fighters, emit } = stateOf(machine);
    if (!battle) return;
    battle.round++;
    for (const fighter of fighters) {
      fighter.lastMove = fighter.move;
      fighter.move = undefined;
      fighter.aim = undefined;
      fighter.defending = false;
      fighter.counts = countsAfter(fighter.counts, 'turn');
    }
    emit?.({ type: 'roundBegan', round: battle.round });
    fireForAll(machine, TRIGGERS.roundStart);
  },
  plan(_stage, machine) {
    const state = stateOf(machine);
    if (state.chance instanceof Likeliest && state.chance.isLastRound) return;
    for (const fighter of state.fighters) {
      if (fighter.slot === HERO || fighter.hp === 0) continue;
      if (fighter.ally?.commanded) machine.queue(COMMAND, fighter.slot);
      else planIntent(state, fighter);
    }
  },
});

export const OPENING = routine<Stage>('opening', {
  start: (_stage, machine) => fireForAll(machine, TRIGGERS.battleStart),
  firstRound: (_stage, machine) => machine.queue(NEXT_ROUND, HERO),
});

export const ROUND = routine<Stage>('round', {
  turns(_stage, machine) {
    const state = stateOf(machine);
    for (const { fighter } of turnOrder(state)) queueTurns(state, fighter);
  },
  end: (_stage, machine) => fireForAll(machine, TRIGGERS.roundEnd),
  expire({ round }, machine) {
    const state = stateOf(machine);
    for (const fighter of state.fighters)
      if (!fighter.fallen) expireStatuses(state, fighter, round);
  },
  next(_stage, machine) {
    const state = stateOf(machine);
    state.runtime?.end('turn');
    if (state.battle && state.versioned.isStalemate(state, state.battle))
      state.battle.result = 'fled';
    else machine.queue(NEXT_ROUND, HERO);
  },
});

/** Sets the hero's move, and queues the round that it is part of. */
export function queueRound(
  state: SagaState,
  battle: Battle,
  move: Move,
  target: number | undefined,
): void {
  state.hero.move = move;
  battle.target = target ?? NONE;
  state.ledger.rounds++;
  state.machine.queue(ROUND, HERO);
}
