import { Graphics, type Application } from 'pixi.js';

export interface Burst {
  /** In the page's coordinates. */
  readonly x: number;
  readonly y: number;
  /** How far it reaches, in pixels. */
  readonly size: number;
  readonly color: number;
  readonly shape: 'slash' | 'ring' | 'rise' | 'sink' | 'shatter';
}

interface Spark {
  readonly sprite: Graphics;
  readonly life: number;
  /** Places the sprite for a moment from 0 to 1. */
  readonly move: (sprite: Graphics, moment: number) => void;
  age: number;
}

const spread = (): number => Math.random() * 2 - 1;
const easeOut = (moment: number): number => 1 - (1 - moment) ** 3;

/** Short-lived particles. It draws only while some are alive, and keeps no state worth restoring. */
export class Sparks {
  private sparks: Spark[] = [];

  constructor(private readonly app: Application) {
    app.ticker.add(({ deltaMS }) => this.advance(deltaMS));
  }

  burst(burst: Burst): void {
    const { left, top } = this.app.canvas.getBoundingClientRect();
    const { size, color, shape } = burst;
    const [x, y] = [burst.x - left, burst.y - top];
    if (shape === 'slash') {
      const blade = new Graphics()
        .poly([-size, 0, 0, -size / 16, size, 0, 0, size / 40])
        .fill(0xffffff);
      blade.rotation = -0.7 + spread() * 0.4;
      this.add(
        blade,
        260,
        (sprite, moment) =>
          sprite.position.set(x, y) && sprite.scale.set(0.3 + easeOut(moment), 1.4 - moment),
      );
    }
    if (shape === 'ring') {
      const ring = new Graphics().circle(0, 0, size * 0.7).stroke({ color, width: 5 });
      this.add(
        ring,
        420,
        (sprite, moment) =>
          sprite.position.set(x, y) && sprite.scale.set(0.6 + 0.5 * easeOut(moment)),
      );
      return;
    }
    const drifting = shape === 'rise' || shape === 'sink';
    for (let count = shape === 'shatter' ? 36 : 14; count > 0; count--) {
      const radius = 2 + Math.random() * (shape === 'shatter' ? 7 : 3.5);
      const [startX, startY] = drifting
        ? [x + spread() * size * 0.5, y + spread() * size * 0.35]
        : [x, y];
      const [farX, farY] = drifting
        ? [0, (shape === 'rise' ? -0.7 : 0.6) * size]
        : [spread() * size, spread() * size];
      this.add(
        new Graphics().star(0, 0, 4, radius * 1.6, radius * 0.6).fill(color),
        450 + Math.random() * 400,
        (sprite, moment) => {
          const fall = drifting ? 0 : moment * moment * size * 0.4;
          sprite.position.set(
            startX + farX * easeOut(moment),
            startY + farY * easeOut(moment) + fall,
          );
        },
      );
    }
  }

  private add(sprite: Graphics, life: number, move: Spark['move']): void {
    move(this.app.stage.addChild(sprite), 0);
    this.sparks.push({ sprite, life, move, age: 0 });
    this.app.start();
  }

  private advance(milliseconds: number): void {
    this.sparks = this.sparks.filter((spark) => {
      const moment = (spark.age += milliseconds) / spark.life;
      if (moment >= 1) spark.sprite.destroy();
      else {
        spark.sprite.alpha = 1 - moment * moment;
        spark.move(spark.sprite, moment);
      }
      return moment < 1;
    });
    // The renderer still runs once after this, which clears the canvas.
    if (this.sparks.length === 0) this.app.stop();
  }
}
