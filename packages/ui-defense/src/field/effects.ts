import type { Content, DefenseEvent } from '@game/realtime-defense';
import { GLOW, pictureOf, RING, type Brush } from './brush.ts';
import type { Projection } from './projection.ts';

/** A short-lived picture or number, at a point of the field. */
interface FieldEffect {
  readonly kind: 'number' | 'ring' | 'pop' | 'rise';
  readonly picture: string;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly tint: number;
  readonly life: number;
  readonly sum?: { readonly target: number; readonly damage: number; readonly crit: boolean };
  age: number;
}

/** Past this many, plain hits go unnumbered, so that the enemies can still be seen. */
const CROWDED = 70;
const SUM_MS = 350;
const MOST = 220;
const [WHITE, GOLD, RED, MINT, ORANGE] = [0xffffff, 0xffd84d, 0xff5c6c, 0x5cffc8, 0xffa347];

const ABILITY_SIGNS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    heal: '💚',
    guard: '🛡️',
    jam: '🔇',
    steal: '💸',
    charge: '💢',
    summon: '📣',
    blink: '💫',
  }),
);

/** What events look like. None of it matters to the game, so none is restored. */
export class FieldEffects {
  private live: FieldEffect[] = [];

  constructor(
    private readonly content: Content,
    private readonly format: (value: number) => string,
  ) {}

  clear(): void {
    this.live = [];
  }

  react(event: DefenseEvent, laneGap: number): void {
    if (this.live.length >= MOST) return;
    const add = (
      kind: FieldEffect['kind'],
      picture: string,
      x: number,
      y: number,
      size: number,
      tint = WHITE,
      life = 600,
    ): void => void this.live.push({ kind, picture, x, y, size, tint, life, age: 0 });
    switch (event.type) {
      case 'hit':
        return this.count(event);
      case 'blast':
        return this.live.length > CROWDED
          ? undefined
          : add('ring', RING, event.x, event.y, event.radius * 2, ORANGE, 260);
      case 'killed': {
        const enemy = this.content.enemies.find(event.enemy);
        add(
          'pop',
          pictureOf(enemy, '👾'),
          event.x,
          event.y,
          (enemy?.radius ?? 22) * 2.3,
          WHITE,
          380,
        );
        if (event.chest) add('rise', '🎁', event.x, event.y, 64, WHITE, 1400);
        return event.gold > 0 ? add('rise', '🪙', event.x, event.y, 22) : undefined;
      }
      case 'collected':
        return add('ring', RING, event.x, event.y, 60, MINT, 220);
      case 'phaseChanged':
        return add('ring', RING, event.x, event.y, 480, RED, 700);
      case 'ability': {
        const sign = ABILITY_SIGNS.get(event.ability);
        return sign ? add('rise', sign, event.x, event.y - 24, 28, WHITE, 700) : undefined;
      }
      case 'lineHit':
        add('ring', GLOW, 0, event.lane * laneGap, 300, RED, 420);
        return add(
          'number',
          `-${this.format(event.damage)}`,
          44,
          event.lane * laneGap,
          38,
          RED,
          900,
        );
      default:
    }
  }

  /** Hits on one enemy in quick succession add up in one number, which stays readable. */
  private count({ target, damage, crit, x, y }: DefenseEvent & { type: 'hit' }): void {
    const open = this.live.find((each) => each.sum?.target === target && each.age < SUM_MS);
    if (!open && this.live.length > CROWDED * (crit ? 2 : 1)) return;
    const sum = {
      target,
      damage: damage + (open?.sum?.damage ?? 0),
      crit: crit || open?.sum?.crit === true,
    };
    const picture =
      this.format(sum.damage < 1 ? sum.damage : Math.round(sum.damage)) + (sum.crit ? '!' : '');
    const look = { sum, picture, size: sum.crit ? 30 : 20, tint: sum.crit ? GOLD : WHITE };
    if (open) Object.assign(open, look);
    else
      this.live.push({
        kind: 'number',
        x: x + (Math.random() - 0.5) * 30,
        y: y - Math.random() * 30,
        life: 650,
        age: 0,
        ...look,
      });
  }

  draw(brush: Brush, to: Projection, milliseconds: number, still: boolean): void {
    this.live = this.live.filter((each) => (each.age += milliseconds) < each.life);
    for (const { kind, picture, x, y, size, tint, life, age } of this.live) {
      const moment = age / life;
      const alpha = 1 - moment * moment * moment;
      const motion = still ? 0 : moment;
      const [atX, atY, scaled] = [to.x(x), to.y(y), size * to.scale];
      if (kind === 'number')
        brush.write(
          picture,
          atX,
          atY - motion * 26 * to.scale,
          Math.max(scaled, size * 0.75),
          alpha,
          tint,
        );
      else if (kind === 'rise')
        brush.put(picture, atX, atY - motion * 44 * to.scale, scaled, scaled, alpha);
      else if (kind === 'pop')
        brush.put(
          picture,
          atX + motion * 46 * to.scale,
          atY - Math.sin(motion * 2.6) * 34 * to.scale,
          scaled * (1 - motion * 0.7),
          undefined,
          alpha,
          tint,
          motion * 4,
        );
      else
        brush.put(
          picture,
          atX,
          atY,
          size * to.alongScale * (still ? 1 : 0.5 + moment / 2),
          size * to.acrossScale * (still ? 1 : 0.5 + moment / 2),
          alpha * 0.7,
          tint,
        );
    }
  }
}
