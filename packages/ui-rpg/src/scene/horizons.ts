// Skylines, as SVG paths in a box of 1600 × 400. `layer` runs from 0, the farthest.
import type { RealmDefinition } from '@game/rpg-engine';

type Shape = (x: number, width: number, height: number) => string;

/** The same uneven number from 0 to 1 for the same arguments. */
export function scatter(index: number, salt: number): number {
  const wave = Math.sin(index * 127.1 + salt * 311.7) * 43_758.5453;
  return wave - Math.floor(wave);
}

const mound: Shape = (x, w, h) => `M${x - w} 400Q${x} ${400 - 2 * h} ${x + w} 400Z`;

const SHAPES: Readonly<
  Record<RealmDefinition['scene']['horizon'], readonly [count: number, Shape]>
> = {
  hills: [6, (x, w, h) => mound(x, 1.5 * w, 0.7 * h)],
  dunes: [
    5,
    (x, w, h) =>
      `M${x - 2 * w} 400Q${x - w / 2} ${400 - h / 4} ${x} ${400 - 0.6 * h}Q${x + w / 3} ${400 - h / 5} ${x + 1.4 * w} 400Z`,
  ],
  peaks: [
    8,
    (x, w, h) =>
      `M${x - w} 400L${x - w / 3} ${400 - 0.7 * h}l${w / 8} ${h / 12}L${x} ${400 - h}L${x + w} 400Z`,
  ],
  crystals: [
    15,
    (x, w, h) =>
      `M${x - w / 4} 400l${-w / 10} ${-0.7 * h}L${x + w / 9} ${400 - h}l${w / 3} ${0.35 * h}L${x + w / 4} 400Z`,
  ],
  clouds: [13, (x, w, h) => `M${x - w} 400a${w} ${0.55 * h} 0 0 1 ${2 * w} 0Z`],
  ruins: [
    12,
    (x, w, h) =>
      `M${x - w / 5} 400v${-0.8 * h}h${-w / 12}v${-h / 14}l${w / 3} ${-h / 9}l${w / 4} ${h / 9}v${h / 14}h${-w / 10}V400Z${mound(x, w, h / 6)}`,
  ],
  reef: [
    13,
    (x, w, h) =>
      mound(x, w, h / 4) +
      [-0.45, 0, 0.4]
        .map((lean, branch) => {
          const [tip, top] = [x + lean * w * 1.3, 400 - h * (branch === 1 ? 0.95 : 0.62)];
          return `M${x - 14} 400C${x - 14} ${400 - h / 3} ${tip - 26} ${top + h / 3} ${tip - 9} ${top}a9 9 0 0 1 18 0C${tip - 2} ${top + h / 3} ${x + 14} ${400 - h / 3} ${x + 14} 400Z`;
        })
        .join(''),
  ],
  none: [0, mound],
};

export function skyline(horizon: keyof typeof SHAPES, layer: number, salt: number): string {
  const [count, shape] = SHAPES[horizon];
  return Array.from({ length: count }, (_, index) => {
    const x = (1600 * (index + scatter(index, salt + layer))) / count;
    const height = (360 - 110 * layer) * (0.5 + 0.5 * scatter(index, salt + layer + 9));
    return shape(Math.round(x), Math.round(1400 / count), Math.round(height));
  }).join('');
}
