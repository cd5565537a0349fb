import type { Drawn } from './frame.ts';

export interface Pooled {
  /** Set when it is finished with. It stays in place until the next sweep. */
  gone: boolean;
}

/** A flat array of entities that are reused, so that a tick makes no garbage once the pool has grown. */
export class Pool<T extends Pooled> implements Drawn<T> {
  count = 0;
  readonly items: T[] = [];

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

  /** Drops what is gone, and keeps the order of the rest. */
  sweep(): void {
    const { items, count } = this;
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const item = items[index] as T;
      if (item.gone) continue;
      if (kept !== index) {
        items[index] = items[kept] as T;
        items[kept] = item;
      }
      kept++;
    }
    this.count = kept;
  }

  /** A fresh list, for use outside a tick. */
  live(): T[] {
    return this.items.slice(0, this.count).filter((item) => !item.gone);
  }

  copyFrom(other: Pool<T>): void {
    for (const item of other.live()) Object.assign(this.add() as T, item);
  }
}
