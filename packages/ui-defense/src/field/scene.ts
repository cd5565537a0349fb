import type { Language } from '@game/kernel';
import { numbersIn } from '@game/realtime-defense';
import type {
  Content,
  DefenseEvent,
  Drawn,
  DrawnEnemy,
  DrawnShot,
  FieldFrame,
  Moving,
  WeaponClass,
} from '@game/realtime-defense';
import { isStill, timeScale } from '@game/ui';
import type { Application } from 'pixi.js';
import { BAR, Brush, GLOW, pictureOf, RING } from './brush.ts';
import { FieldEffects } from './effects.ts';
import { Projection } from './projection.ts';

const CLASS_TINTS: Readonly<Record<WeaponClass, number>> = {
  melee: 0xff7a59,
  ranged: 0x59c8ff,
  magic: 0xd98cff,
  engineering: 0xffd84d,
};
const FLINCH_TICKS = 5;
/** Past this many shots, their trails would only be fog. */
const TRAILING_SHOTS = 200;
const ECHOES = 3;
/** Past this many enemies, they hide one another's shadows and strides. */
const THRONG = 300;

/** From -1 to 1, the same for one ID and unrelated to its neighbours'. */
function scatter(id: number): number {
  const mixed = Math.imul(id, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) / 0x8000_0000;
}

function each<T>({ items, count }: Drawn<T>, visit: (item: T) => void): void {
  for (let index = 0; index < count; index++) visit(items[index] as T);
}

/** Draws the engine's frame, between its last two ticks. */
export class FieldScene {
  private readonly brush: Brush;
  private readonly effects: FieldEffects;
  private still = false;

  constructor(
    private readonly app: Application,
    content: Content,
    language: Language,
  ) {
    this.brush = new Brush(app.stage, getComputedStyle(app.canvas).color);
    this.effects = new FieldEffects(content, numbersIn(language).formatNumber);
  }

  react(events: readonly DefenseEvent[], { geometry }: FieldFrame): void {
    if (timeScale() === 0) return;
    for (const event of events) this.effects.react(event, geometry.laneGap);
  }

  forget(): void {
    this.effects.clear();
  }

  draw(frame: FieldFrame, alpha: number, milliseconds: number): void {
    this.still = isStill();
    const { brush, still } = this;
    const to = new Projection(frame.geometry, this.app.screen.width, this.app.screen.height);
    const { scale } = to;
    const xOf = ({ x, prevX }: Moving): number => to.x(prevX + (x - prevX) * alpha);
    const yOf = ({ y, prevY }: Moving): number => to.y(prevY + (y - prevY) * alpha);

    each(frame.structures, ({ loadout: { weapon }, x, y, age, ticksLeft }) => {
      const offset = scatter(x) * 28 * scale;
      brush.put(
        pictureOf(weapon.builds, pictureOf(weapon, '🔧')),
        to.x(x),
        to.y(y) + offset,
        34 * scale * (still ? 1 : Math.min(1, age / 8)),
        undefined,
        Math.min(1, ticksLeft / 30),
      );
    });
    each(frame.drops, (drop) => {
      const y = yOf(drop) + scatter(drop.id) * 30 * scale;
      brush.put(GLOW, xOf(drop), y, 36 * scale, undefined, 0.5, 0x3df0d0);
      const size = drop.definition || drop.xp > 3 ? 26 : 17;
      brush.put(pictureOf(drop.definition, '💎'), xOf(drop), y, size * scale);
    });
    const thronged = frame.enemies.count > THRONG;
    each(frame.enemies, (enemy) =>
      this.drawEnemy(enemy, xOf(enemy), yOf(enemy), scale, alpha, thronged),
    );
    each(frame.shots, (shot) =>
      this.drawShot(shot, xOf(shot), yOf(shot), scale, alpha, frame.shots.count < TRAILING_SHOTS),
    );
    each(frame.bolts, (bolt) => {
      brush.put(GLOW, xOf(bolt), yOf(bolt), 60 * scale, 40 * scale, 0.9, 0xff3355);
      brush.put('🗯️', xOf(bolt), yOf(bolt), 28 * scale);
    });
    if (timeScale() === 0) this.effects.clear();
    else this.effects.draw(brush, to, milliseconds / timeScale(), still);
    brush.finish();
    this.app.render();
  }

  private drawShot(
    shot: DrawnShot,
    x: number,
    laneY: number,
    scale: number,
    alpha: number,
    trailing: boolean,
  ): void {
    const { brush, still } = this;
    const { weapon, tier } = shot.loadout;
    const icon = pictureOf(weapon, '✨');
    const age = shot.age + alpha;
    const size = (weapon.builds ? 20 : weapon.pellets > 1 ? 24 : 34) * (0.85 + tier * 0.15) * scale;
    const y = laneY + shot.spread * Math.min(30, age * 2.4) * scale;
    const heading = Math.atan2(shot.y - shot.prevY, shot.x - shot.prevX);
    const turn = still ? 0 : weapon.class === 'melee' ? age * 0.25 : heading;
    const [backX, backY] = [-Math.cos(heading) * size, -Math.sin(heading) * size];
    if (trailing) {
      brush.put(
        GLOW,
        x + backX,
        y + backY,
        size * 4,
        size * 1.2,
        0.5,
        CLASS_TINTS[weapon.class],
        heading,
      );
      for (let echo = Math.min(ECHOES, shot.age >> 1); echo > 0; echo--) {
        brush.put(
          icon,
          x + backX * echo * 0.75,
          y + backY * echo * 0.75,
          size * (1 - echo * 0.2),
          undefined,
          0.6 - echo * 0.14,
          0xffffff,
          turn,
        );
      }
    }
    brush.put(icon, x, y, size, size, 1, 0xffffff, turn);
  }

  private drawEnemy(
    enemy: DrawnEnemy,
    x: number,
    laneY: number,
    scale: number,
    alpha: number,
    thronged: boolean,
  ): void {
    const { brush, still } = this;
    const { radius, rank } = enemy.definition;
    const icon = pictureOf(enemy.definition, '👾');
    const size = radius * 2.3 * scale;
    // A crowd is scattered across its lane, or it would be drawn as one enemy.
    const offset = rank === 'normal' ? scatter(enemy.id) * 24 * scale : 0;
    // A boss is taller than its lane, and must not lose its head over the edge.
    const y = Math.max(size * 0.55, Math.min(this.app.screen.height - size / 2, laneY + offset));
    const walking = !still && !thronged && enemy.x !== enemy.prevX;
    const stride = walking
      ? Math.sin((enemy.age + alpha) * (enemy.hasteTicks > 0 ? 0.5 : 0.2) + enemy.id)
      : 0;
    const flinch = still ? 0 : Math.max(0, 1 - enemy.sinceHit / FLINCH_TICKS);

    if (rank !== 'normal')
      brush.put(GLOW, x, y, size * 2, undefined, 0.65, rank === 'boss' ? 0xff2d6f : 0xffa347);
    else if (!thronged) brush.put(GLOW, x, y + size * 0.46, size * 1.1, size * 0.3, 0.7, 0x000000);
    const tint = flinch > 0 ? 0xff9d9d : enemy.slowTicks > 0 ? 0x9fd8ff : 0xffffff;
    const facing = enemy.fleeing > 0 ? -1 : 1;
    brush.put(
      icon,
      x,
      y - Math.abs(stride) * size * 0.07,
      size * facing * (1 - flinch * 0.18),
      size * (1 + flinch * 0.12),
      1,
      tint,
      stride * 0.1,
    );
    if (enemy.guardTicks > 0) brush.put(RING, x, y, size * 1.35, undefined, 0.8, 0x7ad0ff);
    if (enemy.burnTicks > 0) brush.put('🔥', x + size * 0.3, y - size * 0.3, size * 0.42);
    if (enemy.slowTicks > 0) brush.put('❄️', x - size * 0.32, y - size * 0.3, size * 0.34);
    if (enemy.stunTicks > 0) brush.put('✨', x, y - size * 0.45, size * 0.42);
    for (let index = 0; index < enemy.statuses.length; index++) {
      const left = x + size * (index * 0.3 - 0.3);
      brush.put(pictureOf(enemy.statuses[index]?.status, '✨'), left, y + size * 0.36, size * 0.34);
    }
    if (enemy.hp === enemy.maxHp && rank === 'normal') return;
    const [width, height, top] = [
      size * 0.9,
      Math.max(3, size * 0.07),
      Math.max(4, y - size * 0.6),
    ];
    const filled = (width * enemy.hp) / enemy.maxHp;
    brush.put(BAR, x, top, width + 2, height + 2, 0.8, 0x000000);
    brush.put(
      BAR,
      x - (width - filled) / 2,
      top,
      filled,
      height,
      1,
      rank === 'normal' ? 0xff6b81 : 0xffb03a,
    );
  }
}
