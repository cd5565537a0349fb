import { canonical } from './json.ts';

const ZERO = '0'.charCodeAt(0);

/** A 64-bit running hash in 32-bit integer steps. It detects accidents, not forgery. */
export class Hasher {
  constructor(
    private low = 0x243f6a88,
    private high = 0x13198a2e,
  ) {}

  text(text: string): this {
    for (let i = 0; i < text.length; i++) this.word(text.charCodeAt(i));
    return this.word(text.length);
  }

  /** As `text(String(seed))`. Making the text of a large number is slower than hashing it. */
  seed(seed: string | number): this {
    if (typeof seed === 'string' || seed < 0 || (seed | 0) !== seed) return this.text(String(seed));
    let unit = 1;
    let length = 1;
    for (; unit * 10 <= seed; unit *= 10) length++;
    for (; unit >= 1; unit /= 10) this.word(ZERO + (((seed / unit) | 0) % 10));
    return this.word(length);
  }

  number(value: number): this {
    return (value | 0) === value ? this.word(value) : this.text(String(value));
  }

  copy(): Hasher {
    return new Hasher(this.low, this.high);
  }

  /** 32 well-mixed bits; each `index` gives different ones. */
  bits(index: number): number {
    return scramble(scramble(this.low + Math.imul(index + 1, 0x9e3779b9)) ^ this.high) >>> 0;
  }

  hex(): string {
    return [0, 1].map((index) => this.bits(index).toString(16).padStart(8, '0')).join('');
  }

  private word(word: number): this {
    const low = Math.imul(this.low ^ word, 0x85ebca77);
    this.low = low ^ (low >>> 15);
    const high = Math.imul(this.high + this.low, 0xc2b2ae3d);
    this.high = high ^ (high >>> 13);
    return this;
  }
}

function scramble(input: number): number {
  let bits = Math.imul(input ^ (input >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return bits ^ (bits >>> 16);
}

/** Hashes data by its content, whatever the order of its keys. */
export function hashData(data: unknown): string {
  return new Hasher().text(canonical(data)).hex();
}
