import type { Spot } from '@game/realtime-defense';
import { Picture } from '@game/ui';
import type { ReactNode } from 'react';
import { useContent } from '../driver/context.ts';
import { keyOfLink, type Link } from './preview.ts';
import { keyOf, useSelection } from './selection.ts';

export const SIDES = { up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1] } as const;

export function beside(spot: Spot, side: keyof typeof SIDES): string | undefined {
  const [down, right] = SIDES[side];
  return 'row' in spot ? keyOf({ row: spot.row + down, col: spot.col + right }) : undefined;
}

/** The first edge at which two pieces meet, by the cell above it or left of it. */
function seamOf({ pieces }: Link): { readonly cell: string; readonly side: string } | undefined {
  for (const [one, other] of [pieces, pieces.toReversed()]) {
    const theirs = (other.cells ?? [other.spot]).map(keyOf);
    for (const cell of one.cells ?? [one.spot])
      for (const side of ['right', 'down'] as const)
        if (theirs.includes(beside(cell, side) ?? '')) return { cell: keyOf(cell), side };
  }
  return undefined;
}

/** The marks of the combinations across a cell's right and lower edges. */
export function Seams({ spot }: { spot: Spot }): ReactNode {
  const content = useContent();
  const { links, newLinks } = useSelection();
  return ['right', 'down'].map((side) => {
    const here = links.filter((link) => {
      const seam = seamOf(link);
      return seam?.cell === keyOf(spot) && seam.side === side;
    });
    if (here.length === 0) return null;
    const isNew = here.some((link) => newLinks.includes(link));
    return (
      <span key={side} aria-hidden className="seam" data-side={side} data-new={isNew || undefined}>
        {here.map((link) => {
          const { art, icon = '✨' } = content.combinations.get(link.combination);
          return <Picture key={keyOfLink(link)} art={art} icon={icon} />;
        })}
      </span>
    );
  });
}
