// Allies, and fighters who leave the field or come back to it.
import { roundDown } from '@game/kernel/engine';
import type { AllyDefinition } from '../content/definitions.ts';
import { MOST_ALLIES, MOST_ENEMIES } from '../content/fields.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import { refreshHero } from '../hero/stats.ts';
import type { SagaState } from '../saga/state.ts';
import { numbersOfAlly, passivesOfAlly } from './ally-stats.ts';
import { Fighter, HERO } from './fighter.ts';
import { JUDGE } from './health.ts';
import { fitMaxima } from './stats.ts';
import { endStatuses } from './statuses.ts';

/** One at 0 HP keeps its place until it falls, as it may yet be saved. */
export function hasRoom({ fighters }: SagaState, side: 'enemy' | 'ally'): boolean {
  const present = fighters.filter((each) => each[side] && !each.fallen);
  return present.length < (side === 'enemy' ? MOST_ENEMIES : MOST_ALLIES);
}

export function mayCallMore({ fighters, versioned }: SagaState): boolean {
  return fighters.filter(({ summoned }) => summoned).length < versioned.mostHelpers;
}

/** Puts a fighter on the field, at full HP. */
export function place(state: SagaState, fighter: Fighter): void {
  state.fighters.push(fighter);
  fitMaxima(state);
  fighter.hp = fighter.maxHp;
}

function join(state: SagaState, ally: AllyDefinition, summoned: boolean): void {
  const fighter = new Fighter(
    state.fighters.length,
    undefined,
    state.hero.level,
    numbersOfAlly(state, ally, summoned),
    ally.element,
  );
  fighter.ally = ally;
  fighter.summoned = summoned;
  fighter.hold(passivesOfAlly(state, ally, summoned), []);
  if (!summoned) {
    state.runtime?.copyThing('fighter', ally.id, fighter.slot);
    state.runtime?.forget('fighter', ally.id);
  }
  place(state, fighter);
  state.emit?.({ type: 'allyJoined', who: fighter.slot, ally: ally.id, hp: fighter.hp });
  state.fire(TRIGGERS.joined, fighter.slot);
}

export function gatherParty(state: SagaState): void {
  for (const id of state.progress.party ?? []) join(state, state.content.allies.get(id), false);
}

/** Frees the slots after a battle. What lasts the run on a member of the party is kept under its ID. */
export function clearField({ runtime, fighters, progress }: SagaState): void {
  runtime?.end('battle');
  for (const { slot, ally, summoned } of runtime ? fighters.slice(1) : []) {
    if (ally && !summoned && progress.party?.includes(ally.id))
      runtime?.copyThing('fighter', slot, ally.id);
    runtime?.forget('fighter', slot);
  }
  fighters.length = 1;
}

export function call(state: SagaState, ally: AllyDefinition): void {
  if (state.battle && !state.battle.result && hasRoom(state, 'ally') && mayCallMore(state))
    join(state, ally, true);
}

export function recruit(state: SagaState, ally: AllyDefinition): void {
  const { progress, battle, fighters } = state;
  const { party = [] } = progress;
  if (party.length >= MOST_ALLIES || party.includes(ally.id)) return;
  progress.party = [...party, ally.id];
  if (ally.bond) refreshHero(state);
  state.emit?.({ type: 'recruited', ally: ally.id });
  // One who was dismissed from this battle is back for the next.
  const hasFought = fighters.some((each) => each.ally === ally && !each.summoned);
  if (battle && !battle.result && !hasFought && hasRoom(state, 'ally')) join(state, ally, false);
}

export function dismiss(state: SagaState, ally: AllyDefinition): void {
  const { progress } = state;
  for (const fighter of state.fighters)
    if (fighter.ally === ally && fighter.hp > 0) escape(state, fighter);
  if (!progress.party?.includes(ally.id)) return;
  const party = progress.party.filter((id) => id !== ally.id);
  progress.party = party.length > 0 ? party : undefined;
  state.runtime?.forget('fighter', ally.id);
  if (ally.bond) refreshHero(state);
  state.emit?.({ type: 'dismissed', ally: ally.id });
}

export function escape(state: SagaState, fighter: Fighter): void {
  const { battle } = state;
  if (!battle || battle.result || fighter.hp === 0) return;
  if (fighter.slot === HERO) {
    battle.result = 'fled';
    battle.escaped = true;
    return;
  }
  fighter.hp = 0;
  fighter.fallen = fighter.gone = true;
  state.emit?.({ type: 'left', who: fighter.slot });
  state.machine.queue(JUDGE, fighter.slot);
}

/** Returns the HP that it rises with. */
export function revive(state: SagaState, fighter: Fighter, hp: number): number {
  const isHero = fighter.slot === HERO;
  if (!state.battle || state.battle.result || !fighter.fallen || fighter.gone) return 0;
  if (!isHero && !hasRoom(state, fighter.enemy ? 'enemy' : 'ally')) return 0;
  endStatuses(state, fighter, () => true);
  fighter.fallen = false;
  fighter.move = undefined;
  fighter.hp = Math.min(fighter.maxHp, Math.max(1, roundDown(hp)));
  state.emit?.({ type: 'revived', who: fighter.slot, hp: fighter.hp });
  return fighter.hp;
}
