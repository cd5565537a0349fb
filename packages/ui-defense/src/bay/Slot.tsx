import { useDraggable, useDroppable } from '@dnd-kit/core';
import { inArea, pairingsOf, STAT_TERMS, stepsOf } from '@game/realtime-defense';
import type { Content, PieceView, Spot } from '@game/realtime-defense';
import { Picture, useLanguage, useT } from '@game/ui';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { useContent, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { useNumbers } from '../text/numbers.ts';
import { AmmoTile } from './AmmoTile.tsx';
import { keyOfLink, linksOf } from './preview.ts';
import { beside, Seams, SIDES } from './Seams.tsx';
import { isByKey, keyOf, pieceAt, pieceOf, useSelection } from './selection.ts';

function isHeldBy(spot: Spot, { id, spot: from, turn }: PieceView, { weapons }: Content): boolean {
  if ('bench' in from || 'bench' in spot) return false;
  return stepsOf(weapons.get(id), turn).holds.some(
    ({ down, right }) => from.row + down === spot.row && from.col + right === spot.col,
  );
}

/** Whether a piece reaches a spot with an aura or a synergy, or holds it. */
function isReached(spot: Spot, piece: PieceView | undefined, content: Content): boolean {
  if (!piece || 'bench' in spot) return false;
  const { auras, synergies } = content.weapons.get(piece.id);
  const steps = (piece.cells ?? [piece.spot]).flatMap((cell) =>
    'row' in cell ? { down: spot.row - cell.row, right: spot.col - cell.col } : [],
  );
  if (steps.some(({ down, right }) => down === 0 && right === 0)) return false;
  return (
    isHeldBy(spot, piece, content) ||
    [...auras, ...synergies].some(({ area }) =>
      steps.some(({ down, right }) => inArea(area, down, right)),
    )
  );
}

function partOf(
  spot: Spot,
  { cells, spot: first }: PieceView,
): Parameters<typeof AmmoTile>[0]['part'] {
  if (!cells || 'bench' in spot) return undefined;
  const sides = (Object.keys(SIDES) as (keyof typeof SIDES)[]).filter((side) =>
    cells.some((cell) => keyOf(cell) === beside(spot, side)),
  );
  return { joins: sides.join(' '), isRest: keyOf(first) !== keyOf(spot) };
}

/** What a piece would gain or lose by the drop. Before one is aimed, the combination that it offers. */
function Note({ piece }: { piece: PieceView }): ReactNode {
  const [language, { weapons }] = [useLanguage(), useContent()];
  const { heldAmmo, preview, changes } = useSelection();
  if (preview) {
    const boosts = changes.find((change) => change.piece === piece)?.boosts ?? [];
    const ups = boosts.filter(({ by }) => by > 0).length;
    const [tone, mark] =
      ups === boosts.length ? ['text-good', '▲'] : ups > 0 ? ['', '⇅'] : ['text-bad', '▼'];
    return (
      boosts.length > 0 && (
        <span aria-hidden className={`slot-note ${tone}`}>
          {mark}
          <span className="hidden wide:flex">
            {boosts.map(({ boost }) => (
              <Picture key={boost} icon={STAT_TERMS[boost].icon} />
            ))}
          </span>
        </span>
      )
    );
  }
  if (!heldAmmo || heldAmmo === piece) return null;
  const { combination } =
    pairingsOf(weapons.get(heldAmmo.id), language).find((pairing) =>
      pairing.accepts(weapons.get(piece.id)),
    ) ?? {};
  return (
    combination && (
      <span aria-hidden className="slot-note combination-name">
        +<Picture art={combination.art} icon={combination.icon} />
      </span>
    )
  );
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
  const drawnBuild = selection.preview?.build ?? build;
  const drawn = pieceAt(drawnBuild, spot);
  const landed = selection.preview && pieceOf(drawnBuild, { piece: selection.preview.landed });
  const touch = useRef(false);
  const isHeld = piece !== undefined && pieceOf(build, selection.held) === piece;
  const preview = selection.previews.get(key);
  const change =
    preview && Math.abs(preview.build.dps - build.dps) >= 0.05
      ? preview.build.dps - build.dps
      : undefined;

  const known = preview ? linksOf(build).map(keyOfLink) : [];
  const made = (preview ? linksOf(preview.build) : [])
    .filter((link) => !known.includes(keyOfLink(link)))
    .map(({ combination }) => t(content.combinations.get(combination).name));
  const isOver = selection.over !== undefined && keyOf(selection.over) === key;

  const where =
    'bench' in spot
      ? t(m.slot.benchN, { n: spot.bench + 1 })
      : t(m.slot.cell, { row: spot.row + 1, col: spot.col + 1 });
  const what = piece
    ? t(m.slot.piece, { name: t(content.weapons.get(piece.id).name), tier: piece.tier })
    : t(m.slot.empty);
  const effect = [
    preview?.merges && t(m.slot.merges),
    ...made.map((name) => t(m.forecast.makes, { name })),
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
      data-inert={drawn?.inert}
      data-reached={
        isReached(spot, landed ?? pieceOf(build, selection.shown), content) || undefined
      }
      data-socket={drawnBuild.pieces.some((each) => isHeldBy(spot, each, content)) || undefined}
      data-held={(isHeld && !landed) || undefined}
      data-merges={preview?.merges || undefined}
      data-over={(landed && drawn === landed) || undefined}
      {...drag.listeners}
      onPointerEnter={({ pointerType }) => !(touch.current = pointerType === 'touch') && look()}
      onPointerLeave={() => !touch.current && selection.moveOver(undefined)}
      onFocus={({ target }) => target.matches(':focus-visible') && look()}
      onClick={(event) => {
        // A finger cannot hover, so its first tap only shows where a shape would lie.
        const isAiming = touch.current && !isByKey(event) && selection.turn !== undefined;
        if (isAiming && preview && !isOver) selection.moveOver(spot);
        else if (isHeld && !selection.moving) selection.hold(undefined);
        else if (selection.heldAmmo && (selection.moving || !piece)) selection.putDown(spot);
        else selection.hold(piece && { piece: piece.uid }, isByKey(event));
      }}
    >
      {drawn && (
        <AmmoTile
          key={drawn.uid}
          ammo={drawn}
          uid={'row' in spot ? drawn.uid : undefined}
          turn={drawn.turn}
          part={partOf(spot, drawn)}
        />
      )}
      {drawn && keyOf(drawn.spot) === key && <Note piece={drawn} />}
      <Seams spot={spot} />
      {preview?.merges && <span className="slot-merge">{t(m.slot.merge)}</span>}
      {/* A figure on every cell would hide the bay, so losses show only where the player points. */}
      {change !== undefined && (selection.preview ? isOver : change > 0) && (
        <span className={`slot-change ${change > 0 ? 'text-good' : 'text-bad'}`}>
          {made.length > 0 && <span className="combination-name hidden wide:inline">✦</span>}
          {signed(Math.abs(change) < 10 ? Number(change.toFixed(1)) : Math.round(change))}
        </span>
      )}
    </button>
  );
}
