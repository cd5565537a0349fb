import type { PackStamp } from '@game/kernel';

type Fetch = () => Promise<{ readonly default: unknown }>;

/** By hash, what fetches one version of a stock pack. */
type Archive = ReadonlyMap<string, Fetch>;

/** The released stock packs that have since been changed. A test asks for each entry. */
const SUPERSEDED: Archive = new Map<string, Fetch>([
  ['2d005e0ecff605cb', () => import('../released/cards-1.0.0.json')],
  ['f23df1587c8dcde2', () => import('../released/enemies-1.0.0.json')],
  ['d357538d93f530aa', () => import('../released/defense-1.0.0.json')],
  ['18813ddbf81ea7be', () => import('../released/rpg-1.0.0.json')],
]);

type Releases<L> = L & { asRecorded(packs: readonly PackStamp[]): Promise<Releases<L>> };

/** Loads a game with its stock packs, and lets it be loaded again with those of an earlier release. */
export function withReleases<P extends { readonly id: string }, L extends object>(
  stock: readonly P[],
  load: (stock: readonly P[]) => L,
  archive = SUPERSEDED,
): Releases<L> {
  const game: Releases<L> = {
    ...load(stock),
    async asRecorded(packs) {
      const fetched = await Promise.all(packs.flatMap(({ hash }) => archive.get(hash)?.() ?? []));
      if (fetched.length === 0) return game;
      const earlier = fetched.map((module) => module.default as P);
      const recorded = stock.map((pack) => earlier.find(({ id }) => id === pack.id) ?? pack);
      return withReleases(recorded, load, archive);
    },
  };
  return game;
}
