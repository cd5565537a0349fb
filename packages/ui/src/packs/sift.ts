import { GAMES } from '@game/catalog';
import { packsFor, Document } from '@game/kernel';
import type { InstalledPack } from '../storage/installed-packs.ts';

export type Load<L> = (packs: readonly unknown[]) => L | Promise<L>;

export interface Sifted<L> {
  /** With all that load. */
  readonly game: L;
  /** The others, each with what loading it threw. */
  readonly failed: ReadonlyMap<InstalledPack, unknown>;
}

export function documentOf({ data, file }: InstalledPack): Document {
  return new Document(data, file);
}

/** Loads a game with as many of the switched-on packs as it will take. It throws only for the site's own. */
export async function sift<L>(
  id: string,
  load: Load<L>,
  served: readonly Document[],
  installed: readonly InstalledPack[],
): Promise<Sifted<L>> {
  const loadWith = async (packs: readonly InstalledPack[]): Promise<L> =>
    load([...packsFor(id, served, Object.keys(GAMES)), ...packs.map(documentOf)]);
  const wanted = installed.filter((pack) => pack.game === id && pack.on);
  const failed = new Map<InstalledPack, unknown>();
  try {
    return { game: await loadWith(wanted), failed };
  } catch (error) {
    if (wanted.length === 0) throw error;
  }
  let game = await loadWith([]);
  const taken: InstalledPack[] = [];
  // One that requires another may come before it, so this goes round until no more get in.
  for (let before = -1; before < taken.length;) {
    before = taken.length;
    for (const pack of wanted.filter((each) => !taken.includes(each))) {
      try {
        game = await loadWith([...taken, pack]);
        taken.push(pack);
        failed.delete(pack);
      } catch (error) {
        failed.set(pack, error);
      }
    }
  }
  return { game, failed };
}
