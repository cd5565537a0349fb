// What a drop would come to, found by making it on a copy of the game.
import { stepsOf } from '@game/realtime-defense';
import type {
  Boost,
  BuildView,
  CombinationId,
  Defense,
  DefenseAction,
} from '@game/realtime-defense';
import type { PieceView, Spot, WeaponDefinition } from '@game/realtime-defense';

export interface Preview {
  readonly action: DefenseAction;
  readonly build: BuildView;
  /** The piece that was put down, or that the merge made. */
  readonly landed: number;
  readonly merges: boolean;
}

/** What one piece would gain and lose. */
export interface Change {
  readonly piece: PieceView;
  readonly boosts: readonly { readonly boost: Boost; readonly by: number }[];
  readonly isBenched: boolean;
}

/** Two pieces that combine. */
export interface Link {
  readonly combination: CombinationId;
  readonly pieces: readonly [PieceView, PieceView];
}

/** The nearest spot from which a turned shape stays within the bay. */
export function nudged(spot: Spot, weapon: WeaponDefinition, turn: number, bay: BuildView): Spot {
  if ('bench' in spot) return spot;
  const { fills } = stepsOf(weapon, turn);
  const fit = (at: number, steps: number[], size: number): number =>
    Math.max(0 - Math.min(...steps), Math.min(at, size - 1 - Math.max(...steps)));
  const [downs, rights] = [fills.map(({ down }) => down), fills.map(({ right }) => right)];
  return { row: fit(spot.row, downs, bay.rows), col: fit(spot.col, rights, bay.columns) };
}

/** Nothing if the game refuses it. */
export function previewOf(copy: Defense, action: DefenseAction): Preview | undefined {
  let [landed, merges] = [-1, false];
  copy.listen((event) => {
    if (landed >= 0 || !['moved', 'bought', 'merged'].includes(event.type)) return;
    [landed, merges] = [(event as { piece: number }).piece, event.type === 'merged'];
  });
  try {
    return copy.apply(action).ok ? { action, build: copy.view().build, landed, merges } : undefined;
  } catch {
    // A pack's fault is told when the move is really made.
    return undefined;
  }
}

function totalOf(piece: PieceView | undefined, wanted: Boost): number {
  return (piece?.bonuses ?? []).reduce(
    (sum, { boost, add }) => sum + (boost === wanted ? add : 0),
    0,
  );
}

/** The piece that lands comes first. One that a merge makes is set against the one in its place. */
export function changesOf(before: BuildView, { build, landed }: Preview): Change[] {
  const changes = build.pieces.flatMap((piece): Change | [] => {
    const isThere = (old: PieceView): boolean =>
      old.id === piece.id && JSON.stringify(old.spot) === JSON.stringify(piece.spot);
    const old = before.pieces.find(({ uid }) => uid === piece.uid) ?? before.pieces.find(isThere);
    const names = new Set([...piece.bonuses, ...(old?.bonuses ?? [])].map(({ boost }) => boost));
    const boosts = [...names]
      .map((boost) => ({ boost, by: totalOf(piece, boost) - totalOf(old, boost) }))
      .filter(({ by }) => Math.abs(by) > 1e-6);
    const isBenched = 'bench' in piece.spot && old !== undefined && 'row' in old.spot;
    return isBenched || boosts.length > 0
      ? { piece, boosts: isBenched ? [] : boosts, isBenched }
      : [];
  });
  return changes.sort((a, b) => Number(b.piece.uid === landed) - Number(a.piece.uid === landed));
}

/** Each pair once, the older piece first. */
export function linksOf({ pieces }: BuildView): Link[] {
  const links = new Map<string, Link>();
  for (const piece of pieces) {
    for (const { combination, from } of piece.bonuses) {
      const partner = combination && pieces.find(({ uid }) => uid === from);
      if (!partner) continue;
      const pair = piece.uid < from ? ([piece, partner] as const) : ([partner, piece] as const);
      const link = { combination, pieces: pair };
      links.set(keyOfLink(link), link);
    }
  }
  return [...links.values()];
}

export function keyOfLink({ combination, pieces: [a, b] }: Link): string {
  return `${combination} ${a.uid} ${b.uid}`;
}
