import { countsAfter, NONE, roundDown, routine } from '@game/kernel/engine';
import type { Machine, Trigger } from '@game/kernel/engine';
import type { Stage } from '../effects/contract.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import { changeItems } from '../hero/bag.ts';
import { stateOf, type Battle, type SagaState } from '../saga/state.ts';
import { ATTACK, HERO, type Fighter, type Move } from './fighter.ts';
import { changeMp, hit } from './hits.ts';
import { planIntent } from './intents.ts';
import { costOf, statContextOf, statOf } from './stats.ts';
import { endStatuses, expireStatuses } from './statuses.ts';

export function fleeChance(state: SagaState): number {
  const speeds = state.enemies().map((enemy) => statOf(state, enemy, 'speed'));
  return speeds.length === 0
    ? 0
    : state.balance.fleeChance(statOf(state, state.hero, 'speed'), speeds);
}

/** The hero's chosen target while it stands, or else the first foe that does. */
function foeOf(state: SagaState, fighter: Fighter): Fighter | undefined {
  if (fighter.slot !== HERO) return state.hero;
  const chosen = state.fighters[state.battle?.target ?? NONE];
  return chosen && chosen.hp > 0 ? chosen : state.enemies()[0];
}

function isQuick({ content }: SagaState, { move }: Fighter): boolean {
  return (
    move?.kind === 'defend' ||
    (move?.kind === 'skill' && content.skills.get(move.id as string).quick)
  );
}

/** Quick moves first, then by speed. On a tie the hero leads, then the enemies from the left. */
function turnOrder(state: SagaState): Fighter[] {
  return [state.hero, ...state.enemies()]
    .map((fighter) => ({
      fighter,
      quick: Number(isQuick(state, fighter)),
      speed: statOf(state, fighter, 'speed'),
    }))
    .sort((a, b) => b.quick - a.quick || b.speed - a.speed)
    .map(({ fighter }) => fighter);
}

function regain(state: SagaState, fighter: Fighter, share: 'attackMp' | 'defendMp'): void {
  if (fighter.slot === HERO)
    changeMp(state, roundDown(state.stats.maxMp * state.balance.rules.campaign[share]));
}

/** A faster enemy may have drained the MP for the hero's skill, or raised its cost. The hero then attacks. */
export function affordableMove(state: SagaState, fighter: Fighter, move: Move): Move {
  if (fighter.slot !== HERO || move.kind !== 'skill') return move;
  const skill = state.content.skills.get(move.id as string);
  if (costOf(state, skill) <= state.progress.mp) return move;
  state.emit?.({ type: 'skillFailed', skill: skill.id });
  return ATTACK;
}

function makeMove(
  state: SagaState,
  battle: Battle,
  fighter: Fighter,
  move: Move,
  foe: Fighter,
): void {
  const { content, machine } = state;
  if (move.kind === 'attack') {
    hit(state, fighter, foe, {
      ratio: 1,
      element: state.layout.plainElement,
      pierce: 0,
      source: undefined,
      quiet: false,
    });
    regain(state, fighter, 'attackMp');
  } else if (move.kind === 'defend') {
    fighter.defending = true;
    regain(state, fighter, 'defendMp');
    machine.fire(TRIGGERS.defended, fighter.slot, foe.slot);
  } else if (move.kind === 'flee') {
    if (state.random('flee').next() < fleeChance(state)) battle.result = 'fled';
    else state.emit?.({ type: 'fleeFailed' });
  } else if (move.kind === 'use') {
    const item = content.items.get(move.id as string);
    changeItems(state, item, -1);
    if (item.effects) machine.queue(item.effects, HERO, foe.slot);
  } else if (move.kind === 'skill') {
    const skill = content.skills.get(move.id as string);
    if (fighter.slot === HERO) changeMp(state, -costOf(state, skill));
    if (skill.cooldown > 0)
      fighter.readyAt = { ...fighter.readyAt, [skill.id]: battle.round + skill.cooldown + 1 };
    const { subject, amount } = statContextOf(state, skill.element, foe);
    machine.queue(skill.effects, fighter.slot, foe.slot, subject, amount);
    machine.fire(TRIGGERS.skillUsed, fighter.slot, foe.slot, subject, amount);
  }
}

export const TURN = routine<Stage>('turn', {
  move(_stage, machine) {
    const state = stateOf(machine);
    const fighter = state.fighter(machine.frame.self);
    const { move, stun } = fighter;
    const foe = foeOf(state, fighter);
    if (!state.battle || fighter.hp === 0 || !move || !foe) return;
    if (stun) {
      state.emit?.({ type: 'stunned', who: fighter.slot });
      endStatuses(state, fighter, (status) => status === stun);
      return;
    }
    fighter.move = state.versioned.affordableMove(state, fighter, move);
    state.emit?.({ type: 'moved', who: fighter.slot, move: fighter.move });
    makeMove(state, state.battle, fighter, fighter.move, foe);
  },
});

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
      fighter.defending = false;
      fighter.counts = countsAfter(fighter.counts, 'turn');
    }
    emit?.({ type: 'roundBegan', round: battle.round });
    fireForAll(machine, TRIGGERS.roundStart);
  },
  plan(stage, machine) {
    const state = stateOf(machine);
    for (const enemy of state.enemies()) enemy.move = planIntent(state, enemy, stage.round);
  },
});

export const OPENING = routine<Stage>('opening', {
  start: (_stage, machine) => fireForAll(machine, TRIGGERS.battleStart),
  firstRound: (_stage, machine) => machine.queue(NEXT_ROUND, HERO),
});

export const ROUND = routine<Stage>('round', {
  turns(_stage, machine) {
    for (const { slot } of turnOrder(stateOf(machine))) machine.queue(TURN, slot);
  },
  end: (_stage, machine) => fireForAll(machine, TRIGGERS.roundEnd),
  expire({ round }, machine) {
    const state = stateOf(machine);
    for (const fighter of state.fighters)
      if (!fighter.fallen) expireStatuses(state, fighter, round);
  },
  next(_stage, machine) {
    const state = stateOf(machine);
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
