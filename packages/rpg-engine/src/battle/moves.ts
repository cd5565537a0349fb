// Carries a move out.
import { NONE, payCosts, roundDown, routine } from '@game/kernel/engine';
import type { Effects, SkillDefinition } from '../content/definitions.ts';
import { STATS } from '../content/fields.ts';
import type { Stage } from '../effects/contract.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import { changeItems } from '../hero/bag.ts';
import { stateOf, type Battle, type SagaState } from '../saga/state.ts';
import { ATTACK, HERO, type Fighter, type Move } from './fighter.ts';
import { changeMp } from './health.ts';
import { hit } from './hits.ts';
import { forgetLandings, reach } from './landing.ts';
import { Likeliest } from './likeliest.ts';
import {
  aimOf,
  contextOfMove,
  isBarred,
  itemOf,
  moveOfKey,
  skillOf,
  skillsOf,
  stageOfSkill,
  targetOf,
} from './move-rules.ts';
import { costOf, modified, NO_CONTEXT, statContextOf, statOf, type StatContext } from './stats.ts';

export function fleeChance(state: SagaState): number {
  const speeds = state.enemies().map((enemy) => statOf(state, enemy, STATS.speed));
  if (speeds.length === 0) return 0;
  const usual = state.balance.fleeChance(statOf(state, state.hero, STATS.speed), speeds);
  if (!state.usage.has(STATS.fleeChance)) return usual;
  return Math.min(1, modified(state, state.hero, STATS.fleeChance, 100 * usual) / 100);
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

export function setCooldown(
  state: SagaState,
  fighter: Fighter,
  skill: string | undefined,
  rounds: (left: number) => number,
): void {
  if (!state.battle) return;
  const next = state.battle.round + 1;
  for (const id of skill === undefined ? skillsOf(state, fighter) : [skill]) {
    if (!state.content.skills.find(id)) continue;
    const wait = roundDown(rounds(Math.max(0, fighter.readyAt.get(id) - next)));
    const others = fighter.readyAt.without(id);
    fighter.readyAt = wait > 0 ? others.with(id, roundDown(next + wait)) : others;
  }
}

function payFor(
  state: SagaState,
  battle: Battle,
  fighter: Fighter,
  skill: SkillDefinition,
  target: Fighter,
  context: StatContext,
): void {
  const mp = fighter.slot === HERO ? costOf(state, skill) : 0;
  if (skill.costs.length > 0) payCosts(skill.costs, stageOfSkill(state, fighter, skill, target));
  if (mp > 0) changeMp(state, -mp);
  const cooldown = modified(state, fighter, STATS.cooldown, skill.cooldown, context);
  if (cooldown > 0)
    fighter.readyAt = fighter.readyAt.with(skill.id, roundDown(battle.round + cooldown + 1));
}

function effectsFor({ chance }: SagaState, { slot }: Fighter, effects: Effects): Effects {
  return slot === HERO && chance instanceof Likeliest && chance.rewrite
    ? chance.rewrite(effects)
    : effects;
}

/** An attack, a skill or a potion, from when it is paid for. */
function land(
  state: SagaState,
  fighter: Fighter,
  move: Move,
  meant: Fighter,
  context: StatContext,
): void {
  const { machine, layout } = state;
  const skill = skillOf(state, fighter, move);
  const item = itemOf(state, move);
  const isAimed = (skill ?? item)?.aimed ?? true;
  forgetLandings(state, fighter);
  const target = isAimed ? reach(state, fighter, move, meant, context) : meant;
  if (!target) return;
  const { details } = context;
  const scope = details && { $move: details.move, $extra: details.isExtra };
  if (skill) {
    const isKnown = target === meant && context !== NO_CONTEXT;
    const { subject, amount } = isKnown ? context : statContextOf(state, skill.element, target);
    machine.queue(
      effectsFor(state, fighter, skill.effects),
      fighter.slot,
      target.slot,
      subject,
      amount,
      0,
      scope,
    );
  } else if (item?.effects)
    machine.queue(
      effectsFor(state, fighter, item.effects),
      fighter.slot,
      target.slot,
      NONE,
      0,
      0,
      scope,
    );
  else if (!item)
    hit(state, fighter, target, {
      ratio: 1,
      element: layout.plainElement,
      pierce: 0,
      source: undefined,
      quiet: false,
      details,
    });
}

/** An extra move costs nothing and restores no MP. */
export function makeMove(
  state: SagaState,
  battle: Battle,
  fighter: Fighter,
  move: Move,
  target: Fighter,
  isExtra = false,
): void {
  const { machine, runtime } = state;
  const { kind } = move;
  const needsContext = kind === 'skill' || runtime !== undefined || state.hears(TRIGGERS.moveMade);
  const context = needsContext ? contextOfMove(state, fighter, move, target, isExtra) : NO_CONTEXT;
  const { subject, amount } = context;
  const details = context.details && { ...context.details, amount: 0 };
  const self = fighter.slot;
  const other = target.slot;
  if (
    kind !== 'wait' &&
    runtime?.before(TRIGGERS.moveMade, { self, other, subject, amount }, details)?.cancelled
  )
    return;
  state.emit?.({ type: 'moved', who: self, move });
  if (kind === 'wait') return;
  if (kind === 'defend') {
    fighter.defending = true;
    if (!isExtra) regain(state, fighter, 'defendMp');
    machine.fire(TRIGGERS.defended, self, other);
  } else if (kind === 'flee') {
    if (self === HERO && state.random('flee').next() < fleeChance(state)) battle.result = 'fled';
    else state.emit?.({ type: 'fleeFailed' });
  } else {
    if (!isExtra && kind === 'skill')
      payFor(state, battle, fighter, state.content.skills.get(move.id as string), target, context);
    if (!isExtra && kind === 'use')
      changeItems(state, state.content.items.get(move.id as string), -1);
    land(state, fighter, move, target, context);
    if (!isExtra && kind === 'attack') regain(state, fighter, 'attackMp');
    if (kind === 'skill') machine.fire(TRIGGERS.skillUsed, self, other, subject, amount, details);
  }
  if (state.hears(TRIGGERS.moveMade))
    machine.fire(TRIGGERS.moveMade, self, other, subject, amount, details);
}

export const EXTRA_MOVE = routine<Stage>('extraMove', {
  move(_stage, machine) {
    const state = stateOf(machine);
    const { self, other, scope } = machine.frame;
    const fighter = state.fighter(self);
    const known = moveOfKey(state.content, String(scope?.$move));
    const move = known?.kind === 'attack' ? ATTACK : known;
    if (!state.battle || !move || move.kind === 'flee' || fighter.hp === 0 || fighter.stun) return;
    const meant = state.fighters[other];
    const isThere = meant && (aimOf(state, move) === 'fallenAlly' ? meant.fallen : meant.hp > 0);
    const target = isThere ? meant : targetOf(state, fighter, move);
    if (target && !isBarred(state, fighter, move, true))
      makeMove(state, state.battle, fighter, move, target, true);
  },
});

export function queueExtraMove(
  { machine }: SagaState,
  fighter: Fighter,
  $move: string,
  target: Fighter | undefined,
): void {
  machine.queue(EXTRA_MOVE, fighter.slot, target?.slot, NONE, 0, 1, { $move });
}
