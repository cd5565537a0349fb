// Previews play the real rules on a copy, so they cannot show one number and deal another.
import { unlessFault } from '@game/kernel/engine';
import type { SagaAction } from '../saga/actions.ts';
import type { SagaEvent } from '../saga/events.ts';
import { plan } from '../saga/perform.ts';
import type { SagaState } from '../saga/state.ts';
import { HERO, type Fighter } from './fighter.ts';
import { Likeliest } from './likeliest.ts';
import { queueTurns } from './round.ts';

export interface Projection {
  readonly hp: number;
  readonly mp: number;
  /** By slot, with the hero's first. */
  readonly everyHp: readonly number[];
  readonly result: 'victory' | 'defeat' | 'fled' | undefined;
  /** Whether it stopped at a choice. */
  readonly asks: boolean;
}

function run({ machine }: SagaState): void {
  machine.beginAction();
  machine.run();
}

/** Whether it was a legal action in a battle. */
export function act(copy: SagaState, action: SagaAction): boolean {
  const planned = copy.battle && plan(copy, action);
  if (typeof planned !== 'function') return false;
  planned();
  run(copy);
  return true;
}

/** The events up to the next round. None if content fails, which only the real action reports. */
function listen(state: SagaState, play: (copy: SagaState) => void): SagaEvent[] {
  const events: SagaEvent[] = [];
  const copy = state.clone(new Likeliest());
  copy.emit = (event) => events.push(event);
  const upToNextRound = (): SagaEvent[] => {
    play(copy);
    const end = events.findIndex(({ type }) => type === 'roundBegan');
    return end < 0 ? events : events.slice(0, end);
  };
  return unlessFault(upToNextRound, []);
}

export function previewRound(state: SagaState, action: SagaAction): SagaEvent[] {
  return listen(state, (copy) => act(copy, action));
}

export function previewIntent(state: SagaState, slot: number): SagaEvent[] {
  if (slot === HERO || !state.fighters[slot] || state.machine.waiting) return [];
  return listen(state, (copy) => {
    queueTurns(copy, copy.fighter(slot));
    run(copy);
  });
}

export function canGoOn({ battle, machine }: SagaState): boolean {
  return !battle?.result && !machine.waiting;
}

/** A round in which the hero attacks the weakest enemy. */
export function playPlainRound(copy: SagaState): void {
  let weakest: Fighter | undefined;
  for (const each of copy.fighters)
    if (each.enemy && each.hp > 0 && each.hp < (weakest?.hp ?? Infinity)) weakest = each;
  if (!act(copy, { type: 'attack', target: weakest?.slot })) act(copy, { type: 'wait' });
}

export function project(state: SagaState, action: SagaAction, more: number): Projection {
  const copy = state.clone(new Likeliest());
  act(copy, action);
  for (let left = more; left > 0 && canGoOn(copy); left--) playPlainRound(copy);
  return {
    hp: copy.hero.hp,
    mp: copy.progress.mp,
    everyHp: copy.fighters.map(({ hp }) => hp),
    result: copy.battle?.result,
    asks: copy.machine.waiting !== undefined,
  };
}
