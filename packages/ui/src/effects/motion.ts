import { useSyncExternalStore } from 'react';
import { useSettings } from '../settings/settings.ts';

/** What each pace multiplies the length of an animation by. */
export const TIME_SCALE = { normal: 1, fast: 0.45, instant: 0 };

export function timeScale(): number {
  return TIME_SCALE[useSettings.getState().pace];
}

let query: MediaQueryList | undefined;
const reducedMotion = (): MediaQueryList =>
  (query ??= matchMedia('(prefers-reduced-motion: reduce)'));

export function prefersStillness(): boolean {
  return reducedMotion().matches;
}

export function isStill(): boolean {
  return timeScale() === 0 || prefersStillness();
}

/** The same, for a component that must be drawn again when the player changes the pace. */
export function useStill(): boolean {
  return useSyncExternalStore(onStillnessChange, isStill, () => true);
}

function onStillnessChange(changed: () => void): () => void {
  const unsubscribe = useSettings.subscribe(changed);
  reducedMotion().addEventListener('change', changed);
  return () => {
    unsubscribe();
    reducedMotion().removeEventListener('change', changed);
  };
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
