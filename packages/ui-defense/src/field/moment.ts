import type { Moving } from '@game/realtime-defense';
import type { Brush } from './brush.ts';
import type { Figures } from './figures.ts';
import type { Projection } from './projection.ts';

/** What every part of the scene needs to draw one frame. */
export interface Moment {
  readonly brush: Brush;
  readonly figures: Figures;
  readonly to: Projection;
  /** How far it is from the last tick but one to the last. */
  readonly alpha: number;
  readonly still: boolean;
  /** From 0 to 1, how full the field is. What matters least fades as it fills. */
  readonly clutter: number;
}

export function xOf({ to, alpha }: Moment, { x, prevX }: Moving): number {
  return to.x(prevX + (x - prevX) * alpha);
}

export function yOf({ to, alpha }: Moment, { y, prevY }: Moving): number {
  return to.y(prevY + (y - prevY) * alpha);
}
