import { ContentFault } from '@game/kernel';
import { holds, NONE } from '@game/kernel/engine';
import type { Move, MoveRule } from '../content/definitions.ts';
import { PLAYER, type Combatant } from './combatant.ts';
import type { BattleState } from './state.ts';

function indexOfMove(moves: readonly Move[], name: string): number {
  for (let i = 0; i < moves.length; i++) if ((moves[i] as Move).id === name) return i;
  return NONE;
}

function counted(counts: readonly number[], index: number, size: number): number[] {
  const next = new Array<number>(size);
  for (let i = 0; i < size; i++)
    next[i] = (i < counts.length ? (counts[i] as number) : 0) + (i === index ? 1 : 0);
  return next;
}

/** Lets an enemy's first rule that applies pick its next move. */
export function chooseMove(state: BattleState, enemy: Combatant): void {
  if (!enemy.definition || enemy.hp === 0) return;
  const { behaviour, moves, id, pack } = enemy.definition;
  const battle = state.reader(enemy.definition, enemy.slot, PLAYER);
  let index = 0;
  while (index < behaviour.length && !holds((behaviour[index] as MoveRule).when, battle)) index++;
  if (index === behaviour.length) return;
  const { how } = behaviour[index] as MoveRule;
  const { plan } = enemy;
  const picks = index < plan.picks.length ? (plan.picks[index] as number) : 0;
  const name = how.kind.choose(how.params, battle, state.streams.get('enemies'), picks);
  const chosen = indexOfMove(moves, name);
  if (chosen === NONE)
    throw new ContentFault(
      'contentError',
      `"${name}" is not one of the enemy's moves.`,
      [id],
      [pack],
    );
  state.shown = true;
  adopt(enemy, moves, chosen, counted(plan.picks, index, behaviour.length));
}

function adopt(
  enemy: Combatant,
  moves: readonly Move[],
  chosen: number,
  picks: readonly number[],
): void {
  const { plan } = enemy;
  const move = moves[chosen];
  enemy.plan = {
    move,
    streak: plan.move === move ? plan.streak + 1 : 1,
    uses: counted(plan.uses, chosen, moves.length),
    picks,
  };
}

/** Replaces the coming move. It counts as chosen. */
export function setMove(state: BattleState, enemy: Combatant, name: string): void {
  const moves = enemy.definition?.moves ?? [];
  const chosen = indexOfMove(moves, name);
  if (chosen === NONE) throw new Error(`"${name}" is not one of the enemy's moves`);
  adopt(enemy, moves, chosen, enemy.plan.picks);
  state.emit?.({ type: 'intentChanged', who: enemy.slot - 1 });
}
