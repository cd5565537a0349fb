// Packs of either format, as loading, saves and replays meet them.
import type { Script } from '../effects/script.ts';
import type { Problem } from '../errors.ts';
import type { Key } from '../fields/document.ts';
import { hashData } from '../hash.ts';
import type { Definition } from '../registry.ts';
import { applyEdits, treeOf, type EditTree, type PackEdit } from './edits.ts';
import { editsFor, PACK_FORMAT, respellPath, reversed, sparingKindsOf } from './format-1.ts';
import { renameAt, UNCHANGED, type Format1 } from './format-1.ts';
import type { PackGraph } from './graph.ts';
import type { Manifest } from './manifest.ts';

/** A pack whose `body` is in today's format. */
export interface UpgradedPack extends Manifest {
  readonly hash: string;
  readonly edits: readonly PackEdit[];
  /** The renames that hold for this pack. */
  readonly format1: Format1;
  /** The edits at and under a path of the pack as it is written. */
  editsAt(...path: Key[]): EditTree | undefined;
}

/**
 * The `hash` by which saves and replays name one version of a data pack. It is taken of the pack's
 * format 1 spelling, so an upgrade does not change it. `format1` is that of the game's content.
 */
export function hashPack(data: object, format1: Format1 = UNCHANGED): string {
  const pack: Record<string, unknown> = { ...data, $schema: undefined };
  if (pack.format !== PACK_FORMAT) return hashData(pack);
  return hashData(applyEdits(pack, editsFor(pack, reversed(sparingKindsOf([pack], format1)), 1)));
}

export function upgradePack(pack: Manifest, graph: PackGraph, game: Format1): UpgradedPack {
  const seen = graph.order.filter(({ id }) => id === pack.id || graph.requires(pack.id, id));
  const format1 = sparingKindsOf(
    seen.map(({ body }) => body),
    game,
  );
  const edits = pack.body.format === PACK_FORMAT ? [] : editsFor(pack.body, format1, PACK_FORMAT);
  const tree = treeOf(edits);
  return {
    ...pack,
    body: applyEdits(pack.body, edits),
    hash: hashPack(pack.body, game),
    edits,
    format1,
    editsAt: (...path) =>
      path.reduce<EditTree | undefined>((node, key) => node?.inner.get(key), tree),
  };
}

/** Saves name a script by its path, and replays hash those names, so scripts keep their format 1 paths. */
export function keepScriptKeys(
  compiled: Map<string, unknown>,
  format1Of: (source: Definition) => Format1 | undefined,
  writtenOf: (source: Definition) => unknown,
): void {
  for (const [key, entry] of [...compiled]) {
    const { source } = entry as Partial<Script>;
    const format1 = source && format1Of(source);
    if (!format1?.renames.length || !source) continue;
    const [section, id, ...trail] = key.split('/');
    const kept = [section, id, ...respellPath(reversed(format1), trail, writtenOf(source))];
    compiled.delete(key);
    compiled.set(kept.join('/'), Object.assign(entry as Script, { key: kept.join('/') }));
  }
}

/** A problem that lists a built-in effect's or a definition's fields, with those as its pack spells them. */
export function inOwnSpelling(problem: Problem, packs: readonly UpgradedPack[]): Problem {
  const { file, path = '', message, fix } = problem;
  const pack = packs.find(({ edits, place }) => edits.length > 0 && place.document.file === file);
  const isUnknown = message.startsWith('Unknown field');
  if (!pack || !(isUnknown || message.startsWith('The field'))) return problem;
  const keys = (path.match(/[^.[\]]+/g) ?? []).slice(0, isUnknown ? -1 : undefined);
  const holder = keys.reduce<unknown>(
    (outer, key) => (outer as Record<string, unknown> | undefined)?.[key],
    pack.place.document.data,
  );
  const [section, , ...trail] = keys;
  const back = reversed(pack.format1);
  const respell = (text: string): string =>
    text.replace(/\w+/g, (word) => renameAt(back, [...trail, word], section, holder)?.to ?? word);
  return isUnknown
    ? { ...problem, fix: fix && respell(fix) }
    : { ...problem, message: respell(message) };
}
