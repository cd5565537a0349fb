// The start options `add` and `remove`, by which the lab measures a skill, an item or a piece of equipment.
import { field, idField, listField, type OutputOf } from '@game/kernel/engine';
import type { EquipmentDefinition } from '../content/definitions.ts';
import type { PieceIds, Progress } from '../saga/progress.ts';
import type { SagaState } from '../saga/state.ts';

export const pieceIdsField = field.object({
  skills: listField(idField('skills')),
  items: listField(idField('items')),
  equipment: listField(idField('equipment')),
});

/** Nothing if all lists are empty, so that the state is that of a game without the option. */
export function unlessEmpty(ids: OutputOf<typeof pieceIdsField>): PieceIds | undefined {
  return Object.values(ids).some((list) => list.length > 0) ? ids : undefined;
}

export function isRemoved(
  { removed }: Pick<Progress, 'removed'>,
  kind: keyof PieceIds,
  id: string,
): boolean {
  return removed !== undefined && removed[kind].includes(id);
}

export function obtainable(
  { progress }: SagaState,
  pool: readonly EquipmentDefinition[],
): readonly EquipmentDefinition[] {
  return progress.removed ? pool.filter(({ id }) => !isRemoved(progress, 'equipment', id)) : pool;
}

/** An added skill takes none. */
export function freeSkillSlots({ progress: { prepared, added }, balance }: SagaState): number {
  const slotted = added ? prepared.filter((id) => !added.skills.includes(id)) : prepared;
  return balance.rules.campaign.skillSlots - slotted.length;
}

/** How many of the copies that the hero holds were added, and so take no place. */
export function addedCopies({ added }: Progress, item: string): number {
  return added ? added.items.filter((id) => id === item).length : 0;
}
