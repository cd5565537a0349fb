import type { AmmoView, BuildView, DefenseAction, PieceView, Spot } from '@game/realtime-defense';
import { createContext, useContext, useMemo, useState } from 'react';
import { useDriver, useDriverState } from '../driver/context.ts';

/** A piece by its uid, or an offer by its index. */
export type Selectable = { readonly piece: number } | { readonly offer: number };

/** What putting the held ammo on one spot would come to. */
export interface Preview {
  readonly build: BuildView;
  readonly merges: boolean;
}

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

function actionFor(thing: Selectable, to: Spot): DefenseAction {
  return 'piece' in thing
    ? { type: 'move', piece: thing.piece, to }
    : { type: 'buy', offer: thing.offer, to };
}

export function useNewSelection(): Selection {
  const driver = useDriver();
  const build = useDriverState(({ view }) => view.build);
  const shop = useDriverState(({ view }) => view.shop);
  // An offer belongs to one state of the shop, so any action there lets go of it.
  const [holding, setHolding] = useState<{ thing: Selectable; moving: boolean; shop: unknown }>();
  const [pointed, show] = useState<Selectable>();
  const [over, moveOver] = useState<Spot>();

  const stillThere =
    holding && ('piece' in holding.thing ? pieceOf(build, holding.thing) : holding.shop === shop);
  const held = stillThere ? holding.thing : undefined;
  const moving = held !== undefined && holding?.moving === true;
  const heldAmmo = held && 'offer' in held ? shop?.offers[held.offer]?.ammo : pieceOf(build, held);

  // Each preview is the real action on a copy, so what is shown is what will happen.
  const previews = useMemo(() => {
    const found = new Map<string, Preview>();
    for (const spot of held && heldAmmo ? spotsOf(build) : []) {
      if (!moving && pieceAt(build, spot)) continue;
      const copy = driver.source.sample();
      let merges = false;
      copy.listen(({ type }) => (merges ||= type === 'merged'));
      try {
        if (copy.apply(actionFor(held as Selectable, spot)).ok)
          found.set(keyOf(spot), { build: copy.view().build, merges });
      } catch {
        // A pack's fault is told when the move is really made.
      }
    }
    return found;
  }, [driver, build, held, heldAmmo, moving]);

  const hold = (thing: Selectable | undefined, moving = false): void => {
    setHolding(thing && { thing, moving, shop });
    if (thing) show(thing);
  };
  const putDown = (spot: Spot): void => {
    const from = pieceOf(build, held)?.spot;
    hold(undefined);
    if (!held || (from && keyOf(from) === keyOf(spot)) || !driver.act(actionFor(held, spot)))
      return;
    const landed = pieceAt(driver.source.view().build, spot);
    if (landed) show({ piece: landed.uid });
  };
  return {
    held,
    heldAmmo,
    moving,
    shown: held ?? pointed,
    over,
    previews,
    hold,
    show,
    moveOver,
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
