import { turnsOf } from '@game/realtime-defense';
import type { AmmoView, BuildView, DefenseAction, PieceView, Spot } from '@game/realtime-defense';
import { createContext, useContext, useMemo, useState } from 'react';
import { useContent, useDriver, useDriverState } from '../driver/context.ts';
import { changesOf, keyOfLink, linksOf, nudged, previewOf } from './preview.ts';
import type { Change, Link, Preview } from './preview.ts';

/** A piece by its uid, or an offer by its index. */
export type Selectable = { readonly piece: number } | { readonly offer: number };

/** What the player has picked up or is looking at, by mouse, finger or key. */
export interface Selection {
  readonly held: Selectable | undefined;
  readonly heldAmmo: AmmoView | undefined;
  /** Whether it was picked up to be moved. One that was only tapped goes to an empty spot alone. */
  readonly moving: boolean;
  /** The held thing, or else the last one pointed at. */
  readonly shown: Selectable | undefined;
  /** The spot under the pointer or the keyboard's focus. */
  readonly over: Spot | undefined;
  /** By `keyOf` each spot that would take the held ammo. */
  readonly previews: ReadonlyMap<string, Preview>;
  /** That of the spot pointed at. The bay is drawn as it would be then, and these three follow it. */
  readonly preview: Preview | undefined;
  readonly changes: readonly Change[];
  readonly links: readonly Link[];
  readonly newLinks: readonly Link[];
  /** The quarter turns that the held ammo is to have, if it can be turned. */
  readonly turn: number | undefined;
  rotate(): void;
  hold(thing: Selectable | undefined, moving?: boolean): void;
  show(thing: Selectable): void;
  moveOver(spot: Spot | undefined): void;
  putDown(spot: Spot): void;
}

export function keyOf(spot: Spot): string {
  return 'bench' in spot ? `bench ${spot.bench}` : `cell ${spot.row} ${spot.col}`;
}

function spotsOf({ rows, columns, bench }: BuildView): Spot[] {
  const cells = Array.from({ length: rows * columns }, (_, index) => ({
    row: Math.floor(index / columns),
    col: index % columns,
  }));
  return [...cells, ...Array.from({ length: bench }, (_, index) => ({ bench: index }))];
}

export function pieceOf(build: BuildView, thing: Selectable | undefined): PieceView | undefined {
  return thing && 'piece' in thing
    ? build.pieces.find(({ uid }) => uid === thing.piece)
    : undefined;
}

export function pieceAt(build: BuildView, spot: Spot): PieceView | undefined {
  return build.pieces.find((piece) =>
    (piece.cells ?? [piece.spot]).some((cell) => keyOf(cell) === keyOf(spot)),
  );
}

function actionFor(thing: Selectable, to: Spot, turn: number | undefined): DefenseAction {
  const where = turn === undefined ? { to } : { to, turn };
  return 'piece' in thing
    ? { type: 'move', piece: thing.piece, ...where }
    : { type: 'buy', offer: thing.offer, ...where };
}

interface Holding {
  readonly thing: Selectable;
  readonly moving: boolean;
  /** An offer belongs to one state of the shop, so any action there lets go of it. */
  readonly shop: unknown;
  readonly turn?: number;
}

export function useNewSelection(): Selection {
  const driver = useDriver();
  const { weapons } = useContent();
  const build = useDriverState(({ view }) => view.build);
  const shop = useDriverState(({ view }) => view.shop);
  const [holding, setHolding] = useState<Holding>();
  const [pointed, show] = useState<Selectable>();
  const [over, moveOver] = useState<Spot>();

  const stillThere =
    holding && ('piece' in holding.thing ? pieceOf(build, holding.thing) : holding.shop === shop);
  const held = stillThere ? holding.thing : undefined;
  const heldPiece = pieceOf(build, held);
  const heldAmmo = held && 'offer' in held ? shop?.offers[held.offer]?.ammo : heldPiece;
  const weapon = heldAmmo && weapons.get(heldAmmo.id);
  const turn =
    weapon && turnsOf(weapon).length > 1 ? (holding?.turn ?? heldPiece?.turn ?? 0) : undefined;
  // A large offer seldom fits the empty cells, so it can always go onto other pieces.
  const moving =
    held !== undefined && (holding?.moving === true || (!heldPiece && !!weapon?.shape));

  // Each preview is the real action on a copy, so what is shown is what will happen.
  const previews = useMemo(() => {
    const found = new Map<string, Preview>();
    if (!held || !weapon) return found;
    for (const spot of spotsOf(build)) {
      if (!moving && pieceAt(build, spot)) continue;
      const at = (to: Spot): Preview | undefined =>
        previewOf(driver.source.sample(), actionFor(held, to, turn));
      const preview = at(spot) ?? (weapon.shape && at(nudged(spot, weapon, turn ?? 0, build)));
      if (preview) found.set(keyOf(spot), preview);
    }
    return found;
  }, [driver, build, held, weapon, moving, turn]);
  const preview = over && previews.get(keyOf(over));
  const outlook = useMemo(() => {
    const [before, links] = [linksOf(build).map(keyOfLink), linksOf(preview?.build ?? build)];
    const newLinks = links.filter((link) => !before.includes(keyOfLink(link)));
    return { changes: preview ? changesOf(build, preview) : [], links, newLinks };
  }, [build, preview]);

  const hold = (thing: Selectable | undefined, moving = false): void => {
    setHolding(thing && { thing, moving, shop, ...(thing === held && { turn }) });
    if (thing) show(thing);
    // What a finger pointed at is not left by moving away.
    if (!moving) moveOver(undefined);
  };
  const rotate = (): void => {
    if (!holding || turn === undefined) return;
    setHolding({ ...holding, moving: true, turn: (turn + 1) % 4 });
    moveOver(over ?? heldPiece?.spot);
  };
  const putDown = (spot: Spot): void => {
    const known = previews.get(keyOf(spot));
    const isHome = heldPiece && pieceAt(build, spot) === heldPiece;
    hold(undefined);
    if (!held || (isHome && !known) || !driver.act(known?.action ?? actionFor(held, spot, turn)))
      return;
    const landed = known?.landed ?? pieceAt(driver.source.view().build, spot)?.uid;
    if (landed !== undefined) show({ piece: landed });
  };
  return {
    held,
    heldAmmo,
    moving,
    shown: held ?? pointed,
    over,
    previews,
    preview,
    ...outlook,
    turn,
    hold,
    show,
    moveOver,
    rotate,
    putDown,
  };
}

/** Enter and Space click no times. Keys read a thing by its focus, so their press means to move it. */
export function isByKey({ detail }: { detail: number }): boolean {
  return detail === 0;
}

export const SelectionContext = createContext<Selection | undefined>(undefined);

export function useSelection(): Selection {
  const selection = useContext(SelectionContext);
  if (!selection) throw new Error('This component needs a drag area around it.');
  return selection;
}
