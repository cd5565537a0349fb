import type { Geometry } from '@game/realtime-defense';

/** Leaves the line a little room from the canvas's edge. */
const LINE = 14;

/** From the field's pixels to the canvas's. Distances stretch to fit; pictures keep their shape. */
export class Projection {
  readonly alongScale: number;
  readonly acrossScale: number;
  /** What one field pixel of a picture measures. */
  readonly scale: number;

  constructor(
    private readonly geometry: Geometry,
    readonly width: number,
    height: number,
  ) {
    this.alongScale = (width - LINE) / geometry.length;
    this.acrossScale = height / (geometry.lanes * geometry.laneGap);
    this.scale = Math.min(this.acrossScale * 1.2, this.alongScale * 1.5);
  }

  x(x: number): number {
    return LINE + x * this.alongScale;
  }

  y(y: number): number {
    return (y + this.geometry.laneGap / 2) * this.acrossScale;
  }

  toField(x: number, y: number): { x: number; y: number } {
    return { x: (x - LINE) / this.alongScale, y: y / this.acrossScale - this.geometry.laneGap / 2 };
  }
}
