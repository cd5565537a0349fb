// Enemies joining and leaving a battle.
import { routine, type Script } from '@game/kernel/engine';
import type { EnemyDefinition, StartingStatuses } from '../content/definitions.ts';
import { MAX_ENEMIES } from '../content/terms.ts';
import { STATS } from '../content/terms.ts';
import { Combatant, PLAYER } from './combatant.ts';
import { statOf } from './numbers.ts';
import { stateOf, type BattleState } from './state.ts';
import { changeStacks } from './statuses.ts';
import { TRIGGERS } from './triggers.ts';
import type { BattleContext } from '../effects/contract.ts';
import { announce } from './announcing.ts';

export interface EnemySetup {
  readonly definition: EnemyDefinition;
  /** Without it, HP is rolled. */
  readonly hp: number | undefined;
  readonly statuses: StartingStatuses;
}

export function enter(fighter: Combatant, statuses: StartingStatuses): void {
  for (const [status, stacks] of statuses) changeStacks(fighter, status, stacks);
}

export function enlist(
  state: BattleState,
  { definition, hp, statuses }: EnemySetup,
  slot: number,
): Combatant {
  const { min, max } = definition.hp;
  const maxHp =
    hp ?? Math.max(1, statOf(state, state.streams.get('enemies').between(min, max), STATS.enemyHp));
  const enemy = new Combatant(slot, definition, maxHp, maxHp);
  enemy.traits.add(definition, 1);
  enter(enemy, definition.statuses);
  enter(enemy, statuses);
  state.fighters[slot] = enemy;
  state.enemiesAlive++;
  return enemy;
}

/** Drops what packs kept on a dead enemy, once the hooks on its death have read it. */
export const FORGET: Script<BattleContext> = routine('forget', {
  forget(context, { frame }) {
    const { fighters, runtime } = stateOf(context);
    if (fighters[frame.other]?.hp === 0) runtime?.forget('fighter', frame.other);
  },
});

/** The place of one whose last hooks are under way is taken last. */
function freeSlot({ enemies, fighters, machine, runtime }: BattleState): number {
  const empty = enemies.filter(({ hp }) => hp === 0).map(({ slot }) => slot);
  const falling = runtime ? machine.frames().map(({ scope }) => scope?.$fallen) : [];
  const last = enemies.length < MAX_ENEMIES ? fighters.length : (empty[0] as number);
  return empty.find((slot) => !falling.includes(slot)) ?? last;
}

/** It takes the place of one that is gone, if there is one, and plans nothing until the round ends. */
export function summon(state: BattleState, definition: EnemyDefinition, size?: number): void {
  if (state.enemiesAlive >= MAX_ENEMIES) return;
  const slot = freeSlot(state);
  state.runtime?.forget('fighter', slot);
  state.machine.dropFrames(slot);
  const { hp, statuses } = enlist(state, { definition, hp: size, statuses: [] }, slot);
  state.emit?.({
    type: 'summoned',
    who: slot - 1,
    enemy: definition.id,
    hp,
    statuses: statuses.map(({ trait, stacks }) => ({ id: trait.id, stacks })),
  });
  announce(state, TRIGGERS.summoned, { self: slot, other: PLAYER });
}

function leave(state: BattleState, enemy: Combatant): void {
  enemy.hp = 0;
  state.runtime?.forget('fighter', enemy.slot);
  state.enemiesAlive--;
  state.emit?.({ type: 'fled', who: enemy.slot - 1 });
}

/** Leaving is not dying, so it sets off no hooks. */
export function flee(state: BattleState, enemy: Combatant): void {
  if (enemy.hp === 0) return;
  leave(state, enemy);
  afterAllyLeft(state, false);
}

/** Whether there was a leader, and none still stands. */
function isLeaderless({ fighters }: BattleState): boolean {
  let led = false;
  for (let slot = PLAYER + 1; slot < fighters.length; slot++) {
    const { definition, hp } = fighters[slot] as Combatant;
    if (definition?.minion) continue;
    if (hp > 0) return false;
    led = true;
  }
  return led;
}

export function afterAllyLeft(state: BattleState, died: boolean): void {
  const leaderless = isLeaderless(state);
  for (let slot = PLAYER + 1; slot < state.fighters.length; slot++) {
    const ally = state.fighter(slot);
    if (ally.hp === 0) continue;
    if (leaderless) leave(state, ally);
    else if (died) state.machine.fire(TRIGGERS.allyDied, slot, PLAYER);
  }
}
