// Parsers for the values of flags. They load with `--help`, so they know no rule set.
import { InvalidArgumentError } from 'commander';

export type LevelRange = readonly [first: number, last: number];

const FIGHTER_STATS = ['hp', 'attack', 'defense', 'speed', 'critRate', 'critDamage'] as const;

export type FighterStats = Partial<Record<(typeof FIGHTER_STATS)[number], number>>;

/** A number from 0, which may be written as a percent. */
export function amount(max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const [, digits, percent] = /^(\d[\d_]*\.?\d*|\.\d+)(%?)$/.exec(text.trim()) ?? [];
    const value = Number(digits?.replaceAll('_', '')) / (percent ? 100 : 1);
    if (value <= max) return value;
    throw new InvalidArgumentError(
      max === 1
        ? 'Use a fraction from 0 to 1, or a percent such as 30%.'
        : `Use a number from 0 to ${max}.`,
    );
  };
}

export function levelRanges(text: string): LevelRange[] {
  return text.split(/[,，]/).map((part) => {
    const [, first, last = first] = /^(\d+)(?:(?:-|–|\.\.)(\d+))?$/.exec(part.trim()) ?? [];
    if (Number(first) <= Number(last)) return [Number(first), Number(last)];
    throw new InvalidArgumentError('Use levels or rising ranges, such as 5, 1-10 or 1,5,20-30.');
  });
}

/** A flag given twice adds to what it said before. */
export function fighterStats(text: string, before: FighterStats = {}): FighterStats {
  const stats = { ...before };
  for (const pair of text.split(/[,，]/)) {
    const [, key = '', value = ''] = /^\s*(\w+)\s*=(.*)$/.exec(pair) ?? [];
    const stat = FIGHTER_STATS.find((known) => known.toLowerCase() === key.toLowerCase());
    if (!stat)
      throw new InvalidArgumentError(`Use pairs such as hp=300, of: ${FIGHTER_STATS.join(', ')}.`);
    stats[stat] = amount(stat === 'critRate' ? 1 : undefined)(value);
  }
  return stats;
}
