import { Hasher } from '../hash.ts';

export type Seed = string | number;

/** A repeatable source of chance. */
export interface Random {
  /** From 0 up to, but never, 1. */
  next(): number;
  /** A whole number from `min` to `max`, both included. With one possible result it draws nothing. */
  between(min: number, max: number): number;
  pick<T>(items: readonly T[]): T;
  /** An item, with a chance in proportion to its weight. */
  weighted<T>(items: readonly T[], weightOf: (item: T) => number): T;
  /** Shuffles in place. */
  shuffle(items: unknown[]): void;
}

/** Alea's three fractions, as 32-bit integers, and its carry. */
export type StreamState = readonly [number, number, number, number];

const WORD = 0x1_0000_0000;

/**
 * Baagøe's Alea, whose state is part of the save format. It is stepped here, because bots copy
 * streams by the million and a library's generator is slow to make.
 */
export class Stream implements Random {
  /** The words are kept signed, which V8 holds without a box. */
  private constructor(
    readonly name: string,
    private readonly counter: { draws: number },
    private first: number,
    private second: number,
    private third: number,
    private carry: number,
  ) {}

  /** Neighbouring seeds and similar names give unrelated streams. */
  static open(seed: Hasher, name: string, counter: { draws: number }): Stream {
    const hash = seed.copy().text(name);
    return new Stream(name, counter, hash.bits(0) | 0, hash.bits(1) | 0, hash.bits(2) | 0, 1);
  }

  static restore(state: StreamState, name: string, counter: { draws: number }): Stream {
    return new Stream(name, counter, state[0] | 0, state[1] | 0, state[2] | 0, state[3]);
  }

  next(): number {
    this.counter.draws++;
    const sum = (2091639 * (this.first >>> 0) + this.carry) / WORD;
    const fraction = sum - (this.carry = sum | 0);
    this.first = this.second;
    this.second = this.third;
    this.third = (fraction * WORD) | 0;
    return fraction;
  }

  between(min: number, max: number): number {
    return max <= min ? min : min + Math.floor(this.next() * (max - min + 1));
  }

  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new RangeError('There is nothing to pick from.');
    return items[this.between(0, items.length - 1)] as T;
  }

  weighted<T>(items: readonly T[], weightOf: (item: T) => number): T {
    let total = 0;
    let candidates = 0;
    for (let i = 0; i < items.length; i++) {
      const weight = weightOf(items[i] as T);
      total += weight;
      if (weight > 0) candidates++;
    }
    let left = candidates > 1 ? this.next() * total : 0;
    for (let i = 0; i < items.length; i++) {
      const weight = weightOf(items[i] as T);
      left -= weight;
      if (weight > 0 && (left < 0 || --candidates === 0)) return items[i] as T;
    }
    throw new RangeError('No item has a weight above 0.');
  }

  shuffle(items: unknown[]): void {
    for (let last = items.length - 1; last > 0; last--) {
      const other = (this.next() * (last + 1)) | 0;
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
  }

  state(): StreamState {
    return [this.first >>> 0, this.second >>> 0, this.third >>> 0, this.carry];
  }

  copy(counter: { draws: number }): Stream {
    return new Stream(this.name, counter, this.first, this.second, this.third, this.carry);
  }
}

/** One stream on its own, for a bot or anything else outside a game's state. */
export function createRandom(seed: Seed, name: string): Random {
  return Stream.open(new Hasher().seed(seed), name, { draws: 0 });
}
