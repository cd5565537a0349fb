import { useDraggable, useDroppable } from '@dnd-kit/core';
import { inArea, type BuildView, type Content, type Spot } from '@game/realtime-defense';
import { useT } from '@game/ui';
import type { ReactElement } from 'react';
import { useContent, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { useNumbers } from '../text/numbers.ts';
import { AmmoTile } from './AmmoTile.tsx';
import { isByKey, keyOf, pieceAt, pieceOf, useSelection, type Selection } from './selection.ts';

/** Whether the piece held or pointed at reaches a spot with an aura or a synergy, from where it would stand. */
function isReached(
  spot: Spot,
  { held, heldAmmo, over, shown }: Selection,
  build: BuildView,
  content: Content,
): boolean {
  const looked = pieceOf(build, shown);
  const [ammo, from] = held ? [heldAmmo, over ?? looked?.spot] : [looked, looked?.spot];
  if (!ammo || !from || 'bench' in from || 'bench' in spot) return false;
  const { auras, synergies, shape = [], holds } = content.weapons.get(ammo.id);
  if (
    holds.some(({ down, right }) => spot.row === from.row + down && spot.col === from.col + right)
  )
    return true;
  return [...auras, ...synergies].some(({ area }) =>
    [{ down: 0, right: 0 }, ...shape].some(({ down, right }) =>
      inArea(area, spot.row - from.row - down, spot.col - from.col - right),
    ),
  );
}

/** The sides at which a large piece goes on from one of its cells. */
function joinsOf(spot: Spot, cells: readonly Spot[]): string {
  if ('bench' in spot) return '';
  const { row, col } = spot;
  const sides = { right: { row, col: col + 1 }, down: { row: row + 1, col } };
  return Object.entries(sides)
    .flatMap(([side, next]) => (cells.some((cell) => keyOf(cell) === keyOf(next)) ? side : []))
    .join(' ');
}

/** One cell of the bay or the bench. A press selects its piece, or puts the held one down. */
export function Slot({ spot }: { spot: Spot }): ReactElement {
  const t = useT();
  const { signed } = useNumbers();
  const selection = useSelection();
  const content = useContent();
  const build = useDriverState(({ view }) => view.build);
  const key = keyOf(spot);
  const piece = pieceAt(build, spot);
  const drop = useDroppable({ id: key, data: { spot } });
  const drag = useDraggable({ id: key, data: { piece: piece?.uid }, disabled: !piece });
  const joins = piece?.cells && joinsOf(spot, piece.cells);
  const isHeld = piece !== undefined && pieceOf(build, selection.held) === piece;
  const preview = selection.previews.get(key);
  const change =
    preview && Math.abs(preview.build.dps - build.dps) >= 0.05
      ? preview.build.dps - build.dps
      : undefined;

  const where =
    'bench' in spot
      ? t(m.slot.benchN, { n: spot.bench + 1 })
      : t(m.slot.cell, { row: spot.row + 1, col: spot.col + 1 });
  const what = piece
    ? t(m.slot.piece, { name: t(content.weapons.get(piece.id).name), tier: piece.tier })
    : t(m.slot.empty);
  const effect = [
    preview?.merges && t(m.slot.merges),
    change !== undefined && t(m.slot.dpsChange, { change: signed(change) }),
  ].filter(Boolean);
  const look = (): void => {
    selection.moveOver(spot);
    if (piece) selection.show({ piece: piece.uid });
  };

  return (
    <button
      ref={(element) => [drop, drag].forEach(({ setNodeRef }) => setNodeRef(element))}
      type="button"
      aria-label={[`${where}: ${what}`, ...effect].join('; ')}
      aria-pressed={isHeld}
      className="slot"
      data-slot={key}
      data-joins={joins || undefined}
      data-rest={(piece && keyOf(piece.spot) !== key) || undefined}
      data-inert={piece?.inert}
      data-reached={isReached(spot, selection, build, content) || undefined}
      data-merges={preview?.merges || undefined}
      data-over={(preview && selection.over && keyOf(selection.over) === key) || undefined}
      {...drag.listeners}
      onPointerEnter={({ pointerType }) => pointerType !== 'touch' && look()}
      onPointerLeave={() => selection.moveOver(undefined)}
      onFocus={({ target }) => target.matches(':focus-visible') && look()}
      onClick={(event) => {
        if (selection.heldAmmo && (selection.moving || isHeld || !piece)) selection.putDown(spot);
        else selection.hold(piece && { piece: piece.uid }, isByKey(event));
      }}
    >
      {piece && (
        <AmmoTile key={piece.uid} ammo={piece} uid={'row' in spot ? piece.uid : undefined} />
      )}
      {preview?.merges && <span className="slot-merge">{t(m.slot.merge)}</span>}
      {change !== undefined && (
        <span className={`slot-change ${change > 0 ? 'text-good' : 'text-bad'}`}>
          {signed(change)}
        </span>
      )}
    </button>
  );
}
