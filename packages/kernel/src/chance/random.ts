// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- an ambient module cannot be imported
/// <reference path="./alea.d.ts" />
import alea from 'seedrandom/lib/alea.js';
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

/** Neighbouring seeds and similar names give unrelated states. */
export function firstState(seed: Hasher, name: string): StreamState {
  const hash = seed.copy().text(name);
  return [hash.bits(0), hash.bits(1), hash.bits(2), 1];
}

export class Stream implements Random {
  /** Made on the first draw, because most copies of a game never draw from most streams. */
  private generator: ReturnType<typeof alea> | undefined = undefined;

  constructor(
    readonly name: string,
    private readonly start: StreamState,
    private readonly counter: { draws: number },
  ) {}

  next(): number {
    this.counter.draws++;
    return (this.generator ?? this.wake())();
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
    if (!this.generator) return this.start;
    const { s0, s1, s2, c } = this.generator.state();
    return [s0 * WORD, s1 * WORD, s2 * WORD, c];
  }

  private wake(): () => number {
    const start = this.start;
    const state = { s0: start[0] / WORD, s1: start[1] / WORD, s2: start[2] / WORD, c: start[3] };
    return (this.generator = alea('', { state }));
  }
}

/** One stream on its own, for a bot or anything else outside a game's state. */
export function createRandom(seed: Seed, name: string): Random {
  return new Stream(name, firstState(new Hasher().text(String(seed)), name), { draws: 0 });
}
