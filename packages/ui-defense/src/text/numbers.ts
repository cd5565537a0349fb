import { numbersIn, type NumberFormats } from '@game/realtime-defense';
import { useLanguage } from '@game/ui';

/** Writes numbers in the player's language. */
export function useNumbers(): NumberFormats & { readonly signed: (change: number) => string } {
  const formats = numbersIn(useLanguage());
  return { ...formats, signed: (change) => (change < 0 ? '' : '+') + formats.formatNumber(change) };
}
