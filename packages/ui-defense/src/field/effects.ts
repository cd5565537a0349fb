import type { Content, DefenseEvent, EnemyDefinition } from '@game/realtime-defense';
import { DamageNumbers, NUMBER_LIFE } from './damage-numbers.ts';
import { SCATTER } from './enemies.ts';
import { FIGURE_SIZE } from './figures.ts';
import { ABILITY_SIGNS } from './marks.ts';
import type { Moment } from './moment.ts';
import { scatter } from './projection.ts';
import { GLOW, RING } from './shapes.ts';

/** Draws an effect at a point of the canvas. `progress` runs from 0 to 1, and stays 0 without motion. */
type Draw = (moment: Moment, x: number, y: number, progress: number, alpha: number) => void;

/** Something short-lived, at a point of the field. */
interface FieldEffect {
  readonly draw: Draw;
  readonly x: number;
  readonly y: number;
  readonly life: number;
  age: number;
}

/** Past the first, only deaths and what the player must know are shown. Past the second, only the latter. */
const [CROWDED, MOST] = [12, 60];
const [WHITE, GOLD, RED, MINT, ORANGE] = [0xffffff, 0xffd84d, 0xff5c6c, 0x5cffc8, 0xffa347];

function ring(shape: string, size: number, tint: number): Draw {
  return ({ brush, to, still }, x, y, progress, alpha) => {
    const grown = size * (still ? 1 : 0.5 + progress / 2);
    brush.put(shape, x, y, grown * to.alongScale, grown * to.acrossScale, alpha * 0.6, tint);
  };
}

function rise(picture: string, size: number): Draw {
  return ({ brush, to }, x, y, progress, alpha) =>
    brush.put(picture, x, y - progress * 44 * to.scale, size * to.scale, undefined, alpha);
}

/** An ordinary enemy is knocked flying. An elite or boss shudders, and then topples. */
function death(enemy: EnemyDefinition): Draw {
  return ({ brush, figures, to }, x, y, progress, alpha) => {
    const picture = figures.of(enemy).death;
    const size = enemy.radius * FIGURE_SIZE * to.scale;
    if (enemy.rank === 'normal') {
      const [atX, atY] = [x + progress * size * 0.8, y - Math.sin(progress * 3) * size * 0.5];
      const shrunk = size * (1 - progress * 0.6);
      return brush.put(picture, atX, atY, shrunk, shrunk, alpha, 0xc8c8d8, progress * 2.6);
    }
    const fall = Math.max(0, progress * 2 - 1) ** 2;
    const shudder = Math.sin(progress * 70) * (1 - fall) * size * 0.04;
    const atY = Math.max(size / 2, Math.min(to.height - size / 2, y)) + fall * size * 0.2;
    brush.put(picture, x + shudder + fall * size * 0.3, atY, size, size, alpha, WHITE, fall * 1.5);
  };
}

function strike(enemy: EnemyDefinition): Draw {
  return ({ brush, figures, to }, x, y, progress, alpha) => {
    const size = enemy.radius * FIGURE_SIZE * to.scale;
    const lunge = Math.min(1, progress * 4);
    const picture = figures.of(enemy).attack;
    brush.put(picture, x - lunge * size * 0.25, y, size, size, alpha, WHITE, -lunge * 0.4);
  };
}

function loss(text: string): Draw {
  return ({ brush, to }, x, y, progress, alpha) =>
    brush.write(text, x, y - progress * 26 * to.scale, Math.max(17, 28 * to.scale), alpha, RED);
}

/** What events look like. None of it matters to the game, so none is restored. */
export class FieldEffects {
  private live: FieldEffect[] = [];
  private numbers = new DamageNumbers();
  /** A death names no enemy's ID, but follows the hit that caused it. */
  private lastHit = 0;

  constructor(
    private readonly content: Content,
    private readonly format: (value: number) => string,
  ) {}

  clear(): void {
    this.live = [];
    this.numbers = new DamageNumbers();
  }

  react(event: DefenseEvent, laneGap: number): void {
    switch (event.type) {
      case 'hit':
        this.lastHit = event.target;
        return this.numbers.count(event);
      case 'blast':
        return this.add(CROWDED, event, 260, ring(RING, event.radius * 2, ORANGE));
      case 'killed':
        return this.kill(event);
      case 'skillUsed':
        return this.add(Infinity, event, 450, ring(RING, 260, MINT));
      case 'collected':
        return this.add(CROWDED, event, 220, ring(RING, 60, MINT));
      case 'phaseChanged':
        return this.add(Infinity, event, 700, ring(RING, 480, RED));
      case 'ability': {
        const sign = ABILITY_SIGNS.get(event.ability);
        return sign
          ? this.add(CROWDED, { x: event.x, y: event.y - 30 }, 700, rise(sign, 24))
          : undefined;
      }
      case 'lineHit': {
        const y = event.lane * laneGap;
        const enemy = event.enemy && this.content.enemies.find(event.enemy);
        this.add(MOST, { x: 0, y }, 420, ring(GLOW, 300, RED));
        if (enemy) this.add(MOST, { x: 0, y }, 380, strike(enemy));
        return this.add(MOST * 2, { x: 80, y }, 900, loss(`-${this.rounded(event.damage)}`));
      }
      default:
    }
  }

  advance(milliseconds: number): void {
    this.live = this.live.filter((each) => (each.age += milliseconds) < each.life);
    this.numbers.advance(milliseconds);
  }

  draw(moment: Moment): void {
    const { to, still } = moment;
    for (const { draw, x, y, life, age } of this.live)
      draw(moment, to.x(x), to.y(y), still ? 0 : age / life, 1 - (age / life) ** 3);
  }

  /** They lie at the enemies' feet, clear of faces and marks. */
  drawNumbers({ brush, to, still }: Moment): void {
    for (const { x, y, damage, crit, age } of this.numbers.live) {
      const progress = age / NUMBER_LIFE;
      const text = this.rounded(damage) + (crit ? '!' : '');
      const size = Math.max(12, 17 * to.scale) * (crit ? 1.25 : 1);
      const atX = Math.min(to.x(x), to.width - text.length * size * 0.28);
      const atY = to.y(y + 38 - (still ? 0 : progress * 12));
      brush.write(text, atX, atY, size, 1 - progress ** 3, crit ? GOLD : WHITE);
    }
  }

  private rounded(damage: number): string {
    return this.format(damage < 1 ? damage : Math.round(damage));
  }

  private kill(event: DefenseEvent & { type: 'killed' }): void {
    const enemy = this.content.enemies.find(event.enemy);
    if (enemy?.rank === 'normal') {
      const y = event.y + scatter(this.lastHit) * SCATTER;
      this.add(MOST, { x: event.x, y }, 420, death(enemy));
    } else if (enemy) {
      this.add(Infinity, event, 900, ring(RING, 420, GOLD));
      this.add(Infinity, event, 1400, death(enemy));
    }
    if (event.chest) this.add(Infinity, event, 1400, rise('🎁', 64));
    if (event.gold > 0) this.add(CROWDED, event, 600, rise('🪙', 20));
  }

  /** It is left out if `limit` effects are showing already. */
  private add(limit: number, at: { x: number; y: number }, life: number, draw: Draw): void {
    if (this.live.length < limit) this.live.push({ draw, x: at.x, y: at.y, life, age: 0 });
  }
}
