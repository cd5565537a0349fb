import { useMusic } from '@game/ui';
import { useContent, useDriverState, useScenery } from '../driver/context.ts';

/** The wave's own sound file, or else during a wave the soundtrack's piece for it. */
export function useRunMusic(): void {
  const { waves } = useContent();
  const cue = useDriverState(({ view: { fighting, waveId } }) => {
    if (!fighting) return undefined;
    const spawns = waves.all.find(({ id }) => id === waveId)?.spawns;
    return spawns?.some(({ enemy }) => enemy.rank === 'boss') ? 'boss' : 'battle';
  });
  useMusic(useScenery('sound') ?? cue);
}
