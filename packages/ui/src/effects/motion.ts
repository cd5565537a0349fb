import { useSettings } from '../settings/settings.ts';

/** What each pace multiplies the length of an animation by. */
export const TIME_SCALE = { normal: 1, fast: 0.45, instant: 0 };

export function timeScale(): number {
  return TIME_SCALE[useSettings.getState().pace];
}

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export function isStill(): boolean {
  return timeScale() === 0 || prefersStillness();
}

/** Animates an element at the player's pace. */
export function animate(
  element: Element | null | undefined,
  frames: PropertyIndexedKeyframes,
  milliseconds: number,
): void {
  if (!isStill())
    element?.animate(frames, { duration: milliseconds * timeScale(), easing: 'ease-out' });
}
