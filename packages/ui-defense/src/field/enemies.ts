import type { DrawnEnemy } from '@game/realtime-defense';
import { pictureOf } from './brush.ts';
import { abilitiesOf, ticksUntil } from './danger.ts';
import { FIGURE_SIZE } from './figures.ts';
import { xOf, yOf, type Moment } from './moment.ts';
import { scatter } from './projection.ts';
import { BAR, GLOW } from './shapes.ts';
import { OUTLINE, OUTLINE_SCALE } from './stamp.ts';

const FLINCH_TICKS = 7;
/** An attack is drawn from this long before an ability until this long after it. */
const ATTACK_TICKS = 14;
/** So near the line, it draws back to strike. */
const STRIKING_DISTANCE = 36;
/** It fades in over this distance, up to the far edge. */
const ENTRANCE = 40;
/** A crowd is scattered this far across its lane, or it would be drawn as one enemy. */
export const SCATTER = 22;

export function sizeOf({ to }: Moment, { definition }: DrawnEnemy): number {
  return definition.radius * FIGURE_SIZE * to.scale;
}

export function centreOf(moment: Moment, enemy: DrawnEnemy, size: number): number {
  const { to } = moment;
  const offset = enemy.definition.rank === 'normal' ? scatter(enemy.id) * SCATTER * to.scale : 0;
  // A boss is taller than its lane, and must not lose its head over the edge.
  return Math.max(size * 0.55, Math.min(to.height - size / 2, yOf(moment, enemy) + offset));
}

/** From -1, drawn back, to 1, thrust forward. It is 0 between attacks. */
function thrustOf(enemy: DrawnEnemy): number {
  if (enemy.stunTicks > 0) return 0;
  if (enemy.x < STRIKING_DISTANCE) return enemy.x / STRIKING_DISTANCE - 1;
  for (const ability of abilitiesOf(enemy)) {
    const until = ticksUntil(ability, enemy);
    const since = ability.everyTicks - until;
    if (since < ATTACK_TICKS && enemy.age > since) return 1 - since / ATTACK_TICKS;
    if (until < ATTACK_TICKS) return until / ATTACK_TICKS - 1;
  }
  return 0;
}

function drawConditions(
  { brush }: Moment,
  enemy: DrawnEnemy,
  x: number,
  y: number,
  size: number,
): void {
  // They keep to its feet, clear of its face, and do not grow with a boss.
  const [sign, feet] = [Math.min(size * 0.34, 26), y + size * 0.34];
  if (enemy.guardTicks > 0) brush.put('🛡️', x - size * 0.42, y + size * 0.1, sign * 1.15);
  if (enemy.burnTicks > 0) brush.put('🔥', x + size * 0.34, feet, sign);
  if (enemy.slowTicks > 0) brush.put('❄️', x + size * 0.34 - sign * 0.8, feet, sign * 0.8);
  if (enemy.stunTicks > 0) brush.put('✨', x, y - size * 0.45, sign);
  for (let index = 0; index < enemy.statuses.length; index++) {
    const picture = pictureOf(enemy.statuses[index]?.status, '✨');
    brush.put(picture, x - size * 0.3 + index * sign * 0.9, feet, sign);
  }
}

export function drawHp(
  { brush }: Moment,
  { hp, maxHp }: DrawnEnemy,
  [x, y, width, height]: readonly [number, number, number, number],
  tint: number,
): void {
  const filled = (width * hp) / maxHp;
  brush.put(BAR, x, y, width + 2, height + 2, 0.85, 0x000000);
  brush.put(BAR, x - (width - filled) / 2, y, filled, height, 1, tint);
}

/** One of hundreds, which hide one another's shadows and strides. */
export function drawInThrong(moment: Moment, enemy: DrawnEnemy): void {
  const size = sizeOf(moment, enemy);
  const tint = !moment.still && enemy.sinceHit < FLINCH_TICKS ? 0xffc4c4 : 0xffffff;
  moment.brush.put(
    moment.figures.of(enemy.definition).stand,
    xOf(moment, enemy),
    centreOf(moment, enemy, size),
    enemy.fleeing > 0 ? -size : size,
    size,
    1,
    tint,
  );
}

/** `outline` is the colour of one that stands out. Its marks have its HP. */
export function drawEnemy(moment: Moment, enemy: DrawnEnemy, outline?: number): void {
  const { brush, still, alpha, clutter } = moment;
  const shown = Math.min(1, 1 - (enemy.x - moment.to.geometry.length) / ENTRANCE);
  if (shown <= 0) return;
  const figure = moment.figures.of(enemy.definition);
  const size = sizeOf(moment, enemy);
  const [x, y] = [xOf(moment, enemy), centreOf(moment, enemy, size)];
  const isOrdinary = enemy.definition.rank === 'normal';
  const pace = (enemy.hasteTicks > 0 ? 0.4 : 0.18) * (isOrdinary ? 1 : 0.6);
  const sway = enemy.x === enemy.prevX ? 0.3 : 1;
  const stride = still ? 0 : Math.sin((enemy.age + alpha) * pace + enemy.id) * sway;
  const thrust = still ? 0 : thrustOf(enemy);
  // An elite or boss is hit all the time, and would do nothing but flinch.
  const flinch = still
    ? 0
    : Math.max(0, 1 - enemy.sinceHit / FLINCH_TICKS) * (isOrdinary ? 1 : 0.3);
  const pose =
    flinch > 0.3 ? 'hit' : thrust > 0 ? 'attack' : stride * sway > 0.1 ? 'step' : 'stand';
  const tint = flinch > 0.3 ? 0xffc4c4 : enemy.slowTicks > 0 ? 0xc4e6ff : 0xffffff;
  const facing = enemy.fleeing > 0 ? -1 : 1;
  const atX = x + (flinch * 0.08 - thrust * 0.12) * size * facing;
  const atY = y - Math.abs(stride) * size * 0.06;
  const [width, height] = [size * facing * (1 - flinch * 0.16), size * (1 + flinch * 0.1)];
  const lean = (stride * 0.06 - thrust * 0.2 + flinch * 0.12) * facing;

  if (outline === undefined)
    brush.put(GLOW, x, y + size * 0.46, size, size * 0.26, 0.7 * shown, 0x000000);
  else if (shown === 1) {
    const [wide, tall] = [width * OUTLINE_SCALE, height * OUTLINE_SCALE];
    brush.put(figure[pose] + OUTLINE, atX, atY, wide, tall, 1, outline, lean);
  }
  brush.put(figure[pose], atX, atY, width, height, shown, tint, lean);
  drawConditions(moment, enemy, x, y, size);
  if (outline === undefined && enemy.hp < enemy.maxHp && clutter < 1)
    drawHp(moment, enemy, [x, y + size * 0.52, size * 0.6, Math.max(2, size * 0.045)], 0xe6edf5);
}
