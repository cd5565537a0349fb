import { Document } from '../fields/document.ts';
import { isRecord } from '../json.ts';

/** Answers any property and any call with itself. */
const BLANK_API: unknown = new Proxy(() => undefined, {
  get: () => BLANK_API,
  apply: () => BLANK_API,
});

/**
 * What a pack holds, before it is loaded. A code pack wants its game's API before it says, so it is
 * asked with a blank one. Whatever is wrong with a pack is left for the real load to report.
 */
export function peekAtPack(pack: unknown): Readonly<Record<string, unknown>> {
  const { data } = Document.of(pack);
  try {
    const body: unknown = typeof data === 'function' ? data(BLANK_API) : data;
    return isRecord(body) ? body : {};
  } catch {
    return {};
  }
}

/** The game that a pack says it is for. */
export function gameOfPack(pack: unknown): unknown {
  return peekAtPack(pack).game;
}

/** Leaves out the packs of the other `games`. One that names none of them stays, so that loading reports it. */
export function packsFor<P>(game: string, packs: readonly P[], games: readonly string[]): P[] {
  return packs.filter((pack) => {
    const own = gameOfPack(pack);
    return own === game || !games.some((known) => known === own);
  });
}
