import type { DrawnShot, Moving, WeaponClass } from '@game/realtime-defense';
import { pictureOf } from './brush.ts';
import { xOf, yOf, type Moment } from './moment.ts';
import { DART, GLOW } from './shapes.ts';

const CLASS_TINTS: Readonly<Record<WeaponClass, number>> = {
  melee: 0xff7a59,
  ranged: 0x59c8ff,
  magic: 0xd98cff,
  engineering: 0xffd84d,
};

/** The player's shots shrink and fade as the field fills, since they need no answer. */
export function drawShot(moment: Moment, shot: DrawnShot, trailing: boolean): void {
  const { brush, still, alpha, clutter } = moment;
  const { scale } = moment.to;
  const { weapon, tier } = shot.loadout;
  const age = shot.age + alpha;
  const base = weapon.builds ? 20 : weapon.pellets > 1 ? 22 : 30;
  const size = base * (0.88 + tier * 0.12) * scale * (1 - clutter * 0.3);
  const x = xOf(moment, shot);
  const y = yOf(moment, shot) + shot.spread * Math.min(30, age * 2.4) * scale;
  const heading = Math.atan2(shot.y - shot.prevY, shot.x - shot.prevX);
  const turn = still ? 0 : weapon.class === 'melee' ? age * 0.25 : heading;
  if (trailing) {
    const length = size * Math.min(4, age / 2);
    const [backX, backY] = [Math.cos(heading) * length * 0.3, Math.sin(heading) * length * 0.3];
    const [glow, tint] = [0.7 - clutter * 0.45, CLASS_TINTS[weapon.class]];
    brush.put(GLOW, x - backX, y - backY, length, size * 0.8, glow, tint, heading);
  }
  brush.put(pictureOf(weapon, '✨'), x, y, size, size, 1 - clutter * 0.4, 0xffffff, turn);
}

/** Enemy fire, which never fades. */
export function drawBolt(moment: Moment, bolt: Moving): void {
  const [x, y, size] = [xOf(moment, bolt), yOf(moment, bolt), 30 * moment.to.scale];
  moment.brush.put(GLOW, x + size * 0.4, y, size * 2.2, size * 1.2, 0.7, 0xff3355);
  moment.brush.put(DART, x, y, size, size, 1, 0xff4757);
}
