import { numberText, type Language } from '@game/kernel';
import { sayPlain } from '@game/kernel/engine';
import { m } from '../messages/index.ts';

export interface NumberFormats {
  /** Rounds a number to show it: small ones keep up to two decimals, large ones none. */
  readonly formatNumber: (value: number) => string;
  /** A number as the rules apply it, less only the noise of floating point. */
  readonly formatExact: (value: number) => string;
}

/** Writes numbers with a language's decimal mark and digits. */
export function numbersIn(language: Language): NumberFormats {
  const write = (digits: string): string => numberText(Number(digits), language).replace(/^-/, '−');
  return {
    formatNumber(value) {
      const size = Math.abs(value);
      if (size < 1e4) return write(value.toFixed(size >= 100 ? 0 : size >= 10 ? 1 : 2));
      const [text, unit] = size < 1e6 ? [m.numbers.thousands, 1e3] : [m.numbers.millions, 1e6];
      return sayPlain(text, language, { n: write((value / unit).toPrecision(3)) });
    },
    formatExact: (value) => write(value.toPrecision(12)),
  };
}

export function formatNumber(value: number): string {
  return numbersIn('en').formatNumber(value);
}

export function formatExact(value: number): string {
  return numbersIn('en').formatExact(value);
}
