import { prefersStillness } from '../settings/settings.ts';

function animate(
  element: Element | null,
  frames: PropertyIndexedKeyframes,
  duration: number,
): void {
  if (!prefersStillness()) element?.animate(frames, { duration, easing: 'ease-out' });
}

/** `toward` is 1 for the right and -1 for the left. */
export function lunge(element: Element | null, toward: number): void {
  animate(
    element,
    { translate: ['0', `${-6 * toward}%`, `${32 * toward}%`, '0'], offset: [0, 0.25, 0.5, 1] },
    420,
  );
}

export function recoil(element: Element | null, away: number): void {
  const translate = [0, 10, -6, 4, -2, 0].map((step) => `${step * away}%`);
  animate(element, { translate, filter: ['brightness(3)', 'none'] }, 320);
}

export function pulse(element: Element | null): void {
  animate(element, { scale: ['1', '1.5', '1'] }, 380);
}

export function swell(element: Element | null): void {
  animate(element, { scale: ['1', '1.12', '1'] }, 380);
}
