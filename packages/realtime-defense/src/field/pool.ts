import type { Drawn } from './frame.ts';

export interface Pooled {
  /** Set by its pool's `remove`. It stays in place until the next sweep. */
  gone: boolean;
}

/** A flat array of entities that are reused, so that a tick makes no garbage once the pool has grown. */
export class Pool<T extends Pooled> implements Drawn<T> {
  count = 0;
  readonly items: T[] = [];
  private removals = 0;

  constructor(
    readonly make: () => T,
    /** Past this many, no more are added. It keeps a runaway pack from taking all the memory. */
    readonly limit: number,
  ) {}

  at(index: number): T {
    return this.items[index] as T;
  }

  /** An entity with stale fields, all of which the caller sets. Nothing if the pool is full. */
  add(): T | undefined {
    if (this.count === this.limit) return undefined;
    if (this.count === this.items.length) this.items.push(this.make());
    const item = this.at(this.count++);
    item.gone = false;
    return item;
  }

  clear(): void {
    this.count = this.removals = 0;
  }

  remove(item: T): void {
    if (!item.gone) this.removals++;
    item.gone = true;
  }

  get hasGone(): boolean {
    return this.removals > 0;
  }

  /** Drops what is gone, and keeps the order of the rest. */
  sweep(): void {
    if (this.removals > 0) this.compact();
  }

  private compact(): void {
    const { items, count } = this;
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const item = items[index] as T;
      // This sees every kind of entity, so reading `gone` is slow, and stops once all are found.
      if (index - kept < this.removals && item.gone) continue;
      if (kept !== index) {
        items[index] = items[kept] as T;
        items[kept] = item;
      }
      kept++;
    }
    this.count = kept;
    this.removals = 0;
  }

  /** A fresh list, for use outside a tick. */
  live(): T[] {
    return this.items.slice(0, this.count).filter((item) => !item.gone);
  }

  copyFrom(other: Pool<T>): void {
    if (other.count > 0) for (const item of other.live()) Object.assign(this.add() as T, item);
  }
}
