import { isFile } from '@game/kernel';
import type { WaveDefinition } from '@game/realtime-defense';

/** The background or the music of a wave: its own file, or that of the last wave before it that has one. */
export function sceneryOf(
  waves: readonly WaveDefinition[],
  waveId: string | undefined,
  kind: 'art' | 'sound',
): string | undefined {
  const inOrder = waves.toSorted((a, b) => a.number - b.number);
  const played = inOrder.slice(0, inOrder.findIndex(({ id }) => id === waveId) + 1);
  return played.map((wave) => wave[kind]).findLast(isFile);
}
