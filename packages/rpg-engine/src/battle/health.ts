// Changes to HP and MP, and what follows from 0 HP.
import type { Definition } from '@game/kernel';
import { cap, NONE, roundDown, routine } from '@game/kernel/engine';
import type { Frame, Interception, Machine, Scope } from '@game/kernel/engine';
import { STATS } from '../content/fields.ts';
import type { Stage } from '../effects/contract.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import { stateOf, type SagaState } from '../saga/state.ts';
import { HERO, type Fighter } from './fighter.ts';
import { NO_CONTEXT, statOf, type StatContext } from './stats.ts';

/** Whom an event is left to, unless it was cancelled. Nothing is sent on to one who does not stand. */
export function recipientAfter(
  state: SagaState,
  left: Interception | undefined,
  meant: Fighter,
): Fighter | undefined {
  if (!left) return meant;
  const other = state.fighter(left.actor);
  return left.cancelled ? undefined : other.hp > 0 ? other : meant;
}

/** Takes HP that nothing can prevent any more. `context` is as its victim sees it. */
export function wound(
  state: SagaState,
  fighter: Fighter,
  lost: number,
  context: StatContext,
): void {
  const { other, subject, amount, details } = context;
  fighter.hp -= lost;
  if (fighter.slot === HERO && lost > 0) state.progress.spareHp = undefined;
  if (state.battle && fighter.slot === HERO)
    state.battle.damageTaken = cap(state.battle.damageTaken + lost);
  if (fighter.hp === 0) state.machine.queue(FALL, fighter.slot, other, NONE, 0, 0, details);
  if (lost > 0 && state.hears(TRIGGERS.hpLost))
    state.machine.fire(TRIGGERS.hpLost, fighter.slot, other, subject, amount, {
      ...details,
      amount: lost,
    });
}

function noteHp(state: SagaState, who: number, by: number, hp: number, source?: Definition): void {
  state.emit?.({
    type: 'hpChanged',
    who,
    by,
    hp,
    source: source && { section: source.section, id: source.id },
  });
}

const atLeastOne = (amount: number): number => (amount > 0 ? Math.max(1, roundDown(amount)) : 0);

/** A loss that no hook comes before, such as a cost. Returns the HP that it took. */
export function takeHp(
  state: SagaState,
  fighter: Fighter,
  amount: number,
  by: Fighter,
  source?: Definition,
): number {
  const lost = Math.min(fighter.hp - (state.battle ? 0 : 1), amount);
  if (lost <= 0) return 0;
  noteHp(state, fighter.slot, -lost, fighter.hp - lost, source);
  const details = state.runtime && { cause: source && `${source.section}/${source.id}` };
  wound(state, fighter, lost, { other: by.slot, subject: NONE, amount: 0, details });
  return lost;
}

export function loseHp(
  state: SagaState,
  meant: Fighter,
  wanted: number,
  by: Fighter,
  source?: Definition,
): number {
  const amount = atLeastOne(wanted);
  if (amount === 0) return 0;
  const left = state.runtime?.before(TRIGGERS.hpLost, { self: meant.slot, other: by.slot, amount });
  const fighter = recipientAfter(state, left, meant);
  return fighter ? takeHp(state, fighter, left ? roundDown(left.amount) : amount, by, source) : 0;
}

export function heal(
  state: SagaState,
  meant: Fighter,
  wanted: number,
  by: Fighter,
  source?: Definition,
): number {
  if (meant.fallen) return 0;
  const { runtime } = state;
  const details = runtime && { cause: source && `${source.section}/${source.id}` };
  const context = details ? { ...NO_CONTEXT, details } : NO_CONTEXT;
  const given = wanted * (statOf(state, by, STATS.healingDealt, context) / 100);
  const amount = atLeastOne(cap((given * statOf(state, meant, STATS.healing, context)) / 100));
  if (amount === 0) return 0;
  const left = runtime?.before(TRIGGERS.healed, { self: meant.slot, other: by.slot, amount });
  const fighter = recipientAfter(state, left, meant);
  if (!fighter) return 0;
  const healed = Math.min(fighter.maxHp - fighter.hp, left ? roundDown(left.amount) : amount);
  if (healed <= 0) return 0;
  fighter.hp += healed;
  noteHp(state, fighter.slot, healed, fighter.hp, source);
  state.fire(TRIGGERS.healed, fighter.slot, by.slot, healed);
  return healed;
}

export function changeMp(state: SagaState, amount: number): number {
  const { progress } = state;
  const by = cap(Math.max(-progress.mp, Math.min(state.stats.maxMp - progress.mp, amount)));
  if (by === 0) return 0;
  progress.mp += by;
  if (by < 0) progress.spareMp = undefined;
  state.emit?.({ type: 'mpChanged', by, mp: progress.mp });
  state.fire(TRIGGERS.mpChanged, HERO, NONE, by);
  return by;
}

/** Whether a frame is a `falling` hook, yet to begin, whose owner an earlier one has saved. */
export function isStaleHook(state: SagaState, { at, script, self, scope }: Frame<Stage>): boolean {
  if (at > 0 || script.role !== 'hook') return false;
  if (scope)
    return state.usage.fallingHooks.has(script) && state.fighter(scope.subject as number).hp > 0;
  const { hp, traits } = state.fighter(self);
  return (
    hp > 0 && traits.hooks.some((hook) => hook.script === script && hook.on === TRIGGERS.falling)
  );
}

/** The hero's fall is judged first, so a double knockout has one ending: defeat. */
function judge(_stage: Stage, machine: Machine<Stage>): void {
  const state = stateOf(machine);
  const { battle, hero, fighters, runtime } = state;
  const fighter = state.fighter(machine.frame.self);
  fighter.parting = false;
  if (runtime && fighter.fallen)
    runtime.grants = runtime.grants.filter(
      ({ key, rules }) => key !== fighter.slot || rules.lasts === 'run',
    );
  if (!battle) return;
  if (hero.fallen) {
    // Its `died` hooks may yet raise it, and its own judgement is still to come.
    if (!hero.parting) battle.result = 'defeat';
  } else if (hero.hp > 0 && fighters.every(({ enemy, fallen }) => !enemy || fallen)) {
    const isWon = fighters.some(({ enemy, summoned, gone }) => enemy && !summoned && !gone);
    battle.result = isWon ? 'victory' : 'fled';
    if (!isWon) battle.escaped = true;
  }
}

export const JUDGE = routine<Stage>('judge', { judge });

/** Who and what brought a fall about. */
function blame({ other, scope }: Frame<Stage>): Scope | undefined {
  return scope && { ...scope, source: other };
}

export const FALL = routine<Stage>('fall', {
  lastBreath(_stage, machine) {
    const { self, other } = machine.frame;
    machine.fire(TRIGGERS.falling, self, other, NONE, 0, blame(machine.frame));
  },
  fall(_stage, machine) {
    const state = stateOf(machine);
    const { self, other } = machine.frame;
    const fighter = state.fighter(self);
    if (fighter.hp > 0 || fighter.fallen) return;
    fighter.fallen = true;
    state.emit?.({ type: 'fell', who: self });
    const details = blame(machine.frame);
    fighter.parting = state.hears(TRIGGERS.died);
    state.fire(TRIGGERS.died, self, other, 0, details);
    if (self === HERO) return;
    // Poison and thorns count as the hero's kills too.
    if (fighter.enemy) machine.fire(TRIGGERS.kill, HERO, self, NONE, 0, details);
    const killer = other === self ? (state.foesOf(fighter)[0]?.slot ?? HERO) : other;
    for (const ally of state.sideOf(fighter))
      machine.fire(TRIGGERS.allyFell, ally.slot, killer, NONE, 0, details);
  },
  judge,
});
