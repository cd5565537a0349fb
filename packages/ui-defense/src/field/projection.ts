import type { DefenseView, Geometry } from '@game/realtime-defense';

/** The hero stands behind the line, in this share of the width, up to so many pixels. */
const [HERO_SHARE, HERO_MOST] = [0.1, 80];
/** Where the line is, for CSS. */
export const LINE_CSS = `min(${HERO_SHARE * 100}%, ${HERO_MOST}px)`;

/** From the field's pixels to the canvas's. Distances stretch to fit; pictures keep their shape. */
export class Projection {
  readonly line: number;
  readonly alongScale: number;
  readonly acrossScale: number;
  /** What one field pixel of a picture measures. */
  readonly scale: number;

  constructor(
    readonly geometry: Geometry,
    readonly width: number,
    readonly height: number,
    { skillReadyIn }: Pick<DefenseView, 'skillReadyIn'>,
  ) {
    this.line = Math.min(width * HERO_SHARE, HERO_MOST);
    // A skill's buttons take as much again at the far end, where they would hide the thick of a late wave.
    const buttons = skillReadyIn === undefined ? 0 : this.line;
    this.alongScale = (width - this.line - buttons) / geometry.length;
    this.acrossScale = height / (geometry.lanes * geometry.laneGap);
    this.scale = Math.min(this.acrossScale * 1.2, this.alongScale * 1.7);
  }

  x(x: number): number {
    return this.line + x * this.alongScale;
  }

  y(y: number): number {
    return (y + this.geometry.laneGap / 2) * this.acrossScale;
  }

  laneY(lane: number): number {
    return this.y(lane * this.geometry.laneGap);
  }

  toField(x: number, y: number): { x: number; y: number } {
    return {
      x: (x - this.line) / this.alongScale,
      y: y / this.acrossScale - this.geometry.laneGap / 2,
    };
  }
}

/** From -1 to 1, the same for one ID and unrelated to its neighbours'. */
export function scatter(id: number): number {
  const mixed = Math.imul(id, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) / 0x8000_0000;
}
