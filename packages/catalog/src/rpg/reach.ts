import type { Definition } from '@game/kernel';
import type { SagaView } from '@game/rpg-engine';
import type { LoadedGame } from '../entry.ts';

type Placed = Definition & { readonly level?: number; readonly unique?: boolean };

function appears({ section, level, unique }: Placed): boolean {
  if (section === 'skills' || section === 'items') return level !== undefined;
  return section !== 'statuses' && section !== 'passives' && !unique;
}

/** How ChaosSaga's content is come upon. */
export const reach: Pick<LoadedGame, 'appears' | 'startNear' | 'isFighting'> = {
  appears,
  startNear({ id, section, level }: Placed) {
    if (section === 'equipment') return { hero: { gear: [{ equipment: id }] } };
    if (level === undefined) return undefined;
    return { hero: { level, ...(section === 'skills' && { skills: [id] }) } };
  },
  isFighting: (view) => (view as SagaView).battle !== undefined,
};
