import type { DefenseEvent } from '@game/realtime-defense';

/** The damage that one enemy has just taken, at a point of the field. */
export interface DamageNumber {
  readonly target: number;
  readonly x: number;
  readonly y: number;
  damage: number;
  crit: boolean;
  /** In milliseconds. */
  age: number;
}

export const NUMBER_LIFE = 650;
const SUM_MS = 450;
const MOST = 8;
/** In field pixels, the room that each keeps to itself. */
const [WIDTH, HEIGHT] = [110, 50];

/** A few numbers that can be read. A hit whose number would cover another goes without. */
export class DamageNumbers {
  live: DamageNumber[] = [];

  /** Hits on one enemy in quick succession add up in one number. */
  count({ target, damage, crit, x, y }: DefenseEvent & { type: 'hit' }): void {
    const own = this.live.find((each) => each.target === target);
    if (own && own.age < SUM_MS) {
      own.damage += damage;
      own.crit ||= crit;
      return;
    }
    if (own) this.live.splice(this.live.indexOf(own), 1);
    const covers = (each: DamageNumber): boolean =>
      Math.abs(each.x - x) < WIDTH && Math.abs(each.y - y) < HEIGHT;
    if (this.live.length < MOST && !this.live.some(covers))
      this.live.push({ target, x, y, damage, crit, age: 0 });
  }

  advance(milliseconds: number): void {
    this.live = this.live.filter((each) => (each.age += milliseconds) < NUMBER_LIFE);
  }
}
