import type { PassiveDefinition } from '../content/definitions.ts';
import type { SagaState } from '../saga/state.ts';

/** The passives that the battle's realm gives one side. */
export function twistsFor(
  { layout, battle }: SagaState,
  side: 'hero' | 'enemies' | 'everyone',
): PassiveDefinition[] {
  if (!battle) return [];
  const { twists } = layout.regionOf(battle.level).definition;
  return twists
    .filter(({ heldBy }) => heldBy === side || heldBy === 'everyone')
    .map(({ passive }) => passive);
}
