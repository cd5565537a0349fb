import type { DefenseEvent, FieldFrame } from '@game/realtime-defense';
import type { Look } from './brush.ts';
import type { Danger } from './danger.ts';
import type { Moment } from './moment.ts';
import { GLOW } from './shapes.ts';

/** In milliseconds. A bay fires far more often than an arm can swing. */
const [SWING, SWING_EVERY, FLINCH, LOOK_EVERY] = [200, 480, 420, 900];
/** In lanes a second. */
const SPEED = 3;

/** The lane that is about to lose the most HP, or else that of the nearest enemy. */
function worstLane({ enemies }: FieldFrame, { lanes }: Danger): number | undefined {
  const most = Math.max(...lanes);
  if (most > 0) return lanes.indexOf(most);
  const live = enemies.items.slice(0, enemies.count);
  return live.reduce((a, b) => (a && a.x <= b.x ? a : b), live[0])?.lane;
}

/** The player's character, behind the line. Where it stands changes nothing in the game. */
export class Hero {
  private time = 0;
  private firedAt = -Infinity;
  private hitAt = -Infinity;
  private lookedAt = -Infinity;
  private lane: number | undefined;
  private goal: number | undefined;

  react(event: DefenseEvent): void {
    const { type } = event;
    if (type === 'skillUsed') {
      this.lane = this.goal = event.lane;
      this.firedAt = this.lookedAt = this.time;
    }
    if (type === 'lineHit') this.hitAt = this.time;
    if (type === 'fired' && this.time - this.firedAt > SWING_EVERY) this.firedAt = this.time;
  }

  advance(frame: FieldFrame, danger: Danger, milliseconds: number): void {
    this.time += milliseconds;
    this.lane ??= (frame.geometry.lanes - 1) / 2;
    if (this.time - this.lookedAt > LOOK_EVERY)
      [this.goal, this.lookedAt] = [worstLane(frame, danger) ?? this.lane, this.time];
    const [left, step] = [(this.goal ?? this.lane) - this.lane, (SPEED * milliseconds) / 1000];
    this.lane = Math.abs(left) <= step ? this.goal : this.lane + Math.sign(left) * step;
  }

  draw({ brush, figures, to, still }: Moment, look: Look): void {
    const figure = figures.of(look);
    const size = Math.min(to.line * 1.05, to.height);
    const [x, y] = [to.line * 0.47, still ? to.height / 2 : to.laneY(this.lane ?? 0)];
    brush.put(GLOW, x, y + size * 0.46, size, size * 0.26, 0.7, 0x000000);
    if (still) return brush.put(figure.stand, x, y, size);
    const flinch = Math.max(0, 1 - (this.time - this.hitAt) / FLINCH);
    const swing = Math.max(0, 1 - (this.time - this.firedAt) / SWING);
    const isRunning = this.lane !== this.goal;
    const stride = Math.sin(this.time / (isRunning ? 45 : 220));
    const walk = isRunning && stride > 0 ? 'step' : 'stand';
    brush.put(
      figure[flinch > 0 ? 'hit' : swing > 0 ? 'attack' : walk],
      x + (swing - flinch) * size * 0.08,
      y - Math.abs(stride) * size * (isRunning ? 0.07 : 0.02),
      size,
      size,
      1,
      flinch > 0.4 ? 0xffb0b0 : 0xffffff,
      swing * 0.12 - flinch * 0.4,
    );
  }
}
