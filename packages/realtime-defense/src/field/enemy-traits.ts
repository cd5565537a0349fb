import { Traits } from '@game/kernel/engine';
import type { RunContext } from '../effects/contract.ts';
import type { Enemy } from './entities.ts';

const NO_TRAITS = new Traits<RunContext>();
/** By an enemy's list of statuses, which is its own, or without any by its definition. */
const enemyTraits = new WeakMap<object, Traits<RunContext>>();

export function traitsOfEnemy(enemy: Enemy | undefined): Traits<RunContext> {
  if (!enemy) return NO_TRAITS;
  const { definition, statuses } = enemy;
  const key = statuses.length > 0 ? statuses : definition;
  let traits = enemyTraits.get(key);
  if (traits) return traits;
  enemyTraits.set(key, (traits = new Traits<RunContext>()));
  traits.add(definition, 1);
  for (const { status, stacks } of statuses) traits.add(status, stacks);
  return traits;
}
