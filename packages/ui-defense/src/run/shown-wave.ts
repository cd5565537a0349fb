import type { DefenseView } from '@game/realtime-defense';

/** The wave to name. After the last, there is no next one unless the player goes on. */
export function shownWave({ wave, waves, endless }: DefenseView): number {
  return endless ? wave : Math.min(wave, waves);
}
