import { prefersStillness, TIME_SCALE, useSettings } from '@game/ui';
/** What the Animation setting multiplies lengths by. The wave's own speed is the player's to set. */
export function timeScale(): number {
  return TIME_SCALE[useSettings.getState().pace];
}

export function isStill(): boolean {
  return timeScale() === 0 || prefersStillness();
}

export function animate(
  element: Element | null | undefined,
  frames: PropertyIndexedKeyframes,
  milliseconds: number,
): void {
  if (!isStill()) element?.animate(frames, milliseconds * timeScale());
}
