import type { DefenseView } from '@game/realtime-defense';
import type { LoadedGame } from '../entry.ts';

/** How Keyboard Warrior's content is come upon. */
export const reach: Pick<LoadedGame, 'appears' | 'startNear' | 'isFighting'> = {
  // Loading puts every enemy that can appear into a wave.
  appears: ({ section }) => section !== 'enemies',
  startNear({ id, section }) {
    if (section === 'characters') return { character: id };
    return section === 'difficulties' ? { difficulty: id } : undefined;
  },
  isFighting: (view) => (view as DefenseView).fighting,
};
