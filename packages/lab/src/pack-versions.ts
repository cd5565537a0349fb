import { peekAtPack } from '@game/kernel';
import { documentOf, type Loader } from './loader.ts';
import type { Source } from './recipe.ts';

/** Puts each of `others` in the place of the pack with its ID. Gives the packs, and the others that replaced none. */
export function replacePacks<P>(
  packs: readonly P[],
  others: readonly P[],
  idOf: (pack: P) => unknown,
): [packs: P[], rest: P[]] {
  const rest = [...others];
  const replaced = packs.map((pack) => {
    const id = rest.length > 0 ? idOf(pack) : undefined;
    const at = typeof id === 'string' ? rest.findIndex((other) => idOf(other) === id) : -1;
    return at < 0 ? pack : (rest.splice(at, 1)[0] as P);
  });
  return [replaced, rest];
}

/** The packs with some more, of which a new version replaces the old. */
export async function changedPacks(
  loader: Loader,
  packs: readonly Source[] = [],
  more: readonly Source[] = [],
): Promise<Source[]> {
  const ids = new Map<Source, unknown>();
  for (const pack of packs.length > 0 && more.length > 0 ? [...packs, ...more] : []) {
    const document = await (loader.readPack?.(pack) ?? documentOf(pack, loader));
    ids.set(pack, peekAtPack(document).id);
  }
  return replacePacks(packs, more, (pack) => ids.get(pack)).flat() as Source[];
}
