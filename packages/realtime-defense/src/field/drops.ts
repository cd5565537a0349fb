import type { DropDefinition } from '../content/definitions.ts';
import { PLAYER } from '../content/terms.ts';
import { EVENTS } from '../effects/triggers.ts';
import { gainXp } from '../run/player.ts';
import type { RunState } from '../run/state.ts';
import type { Drop } from './entities.ts';

/** False if the field can hold no more. */
export function addDrop(
  { field }: RunState,
  { x, y }: { x: number; y: number },
  xp: number,
  definition?: DropDefinition,
): boolean {
  const drop = field.drops.add();
  if (!drop) return false;
  drop.id = field.nextId++;
  drop.x = drop.prevX = x;
  drop.y = drop.prevY = y;
  drop.xp = xp;
  drop.definition = definition;
  return true;
}

export function collect(state: RunState, drop: Drop): void {
  const { xp, definition } = drop;
  state.field.drops.remove(drop);
  gainXp(state, xp);
  if (!state.runtime) return;
  if (definition?.effects) state.machine.queue(definition.effects, PLAYER);
  state.raise(EVENTS.collected, PLAYER, undefined, xp, { drop: definition?.id });
}
