import type { LoadedGame } from '@game/kernel';
import type { Summary } from '@game/lab';
import type { RankedPiece, Ranking } from '@game/sim';
import type { Translate } from '@game/ui';
import { PAINT, TONE_PAINT } from '../Chart.tsx';
import { appearanceIn } from '../setup/appearance.ts';

export interface RankRow extends RankedPiece {
  readonly title: string;
  readonly art?: string;
  readonly icon?: string;
  /** "strong" or "weak", if it clearly is so for its rarity. */
  readonly standing: string;
  readonly paint: string;
}

export function rowsOf(
  t: Translate,
  game: LoadedGame,
  { items }: Ranking,
  { figures }: Summary,
): RankRow[] {
  return items.map((item, at) => {
    const { name, art, icon } = appearanceIn(game, item.kind, item.id);
    const { tone, cells = [] } = figures[at] ?? {};
    const paint = tone ? TONE_PAINT[tone] : PAINT.after;
    return { ...item, title: t(name), art, icon, paint, standing: tone ? `${cells.at(-1)}` : '' };
  });
}

/** From the cheapest, as far as they have prices. */
export function raritiesOf(rows: readonly RankRow[]): string[] {
  const byPrice = rows.toSorted(
    (a, b) => (a.price ?? 0) - (b.price ?? 0) || (a.rarity ?? '').localeCompare(b.rarity ?? ''),
  );
  return [...new Set(byPrice.flatMap(({ rarity }) => rarity ?? []))];
}
