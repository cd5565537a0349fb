// The one migration between pack formats 1 and 2. They differ only in how some fields are spelt.
import type { Key } from '../fields/document.ts';
import { getOwn, isRecord } from '../json.ts';
import type { PackEdit } from './edits.ts';

/** The `format` of the packs that are written today. */
export const PACK_FORMAT = 2;

type Data = Readonly<Record<string, unknown>>;

/** A field that format 1 named otherwise: in effects of some `types`, or in a `section`'s definitions. */
interface Rename {
  readonly from: string;
  readonly to: string;
  readonly types?: readonly string[];
  readonly section?: string;
  /** The old field's values, each with the new one's, if they differ. */
  readonly values?: readonly (readonly [from: boolean | number, to: boolean | number])[];
}

/** How an engine's packs of format 1 differ from today's. */
export interface Format1 {
  readonly renames: readonly Rename[];
  /** The lists whose entries are no effects, though they may have fields of those names. */
  readonly otherLists: readonly string[];
}

export const UNCHANGED: Format1 = { renames: [], otherLists: [] };

/** The way back from format 2. */
export function reversed({ renames, otherLists }: Format1): Format1 {
  const back = ({ from, to, values, ...rest }: Rename): Rename => ({
    ...rest,
    from: to,
    to: from,
    values: values?.map(([old, now]) => [now, old]),
  });
  return { renames: renames.map(back), otherLists };
}

/** A code pack's effect kind takes a built-in one's name from it, and keeps its own fields. */
export function sparingKindsOf(packs: readonly Data[], { renames, otherLists }: Format1): Format1 {
  const own = packs.flatMap(({ effectKinds }) => Object.keys(effectKinds ?? {}));
  const builtIn = (type: string): boolean => !own.includes(type);
  return {
    renames: renames.map((it) => ({ ...it, types: it.types?.filter(builtIn) })),
    otherLists,
  };
}

/** `trail` leads from a definition to a field. A patch tells neither its `section` nor the field's `holder`. */
export function renameAt(
  { renames, otherLists }: Format1,
  trail: readonly Key[],
  section?: string,
  holder?: unknown,
): Rename | undefined {
  return renames.find(({ from, types, section: own }) => {
    if (from !== trail.at(-1)) return false;
    if (!types) return trail.length === 1 && (section ?? own) === own;
    if (!/^\d+$/.test(String(trail.at(-2))) || otherLists.includes(String(trail.at(-3))))
      return false;
    return !isRecord(holder) || types.includes(holder.type as string);
  });
}

/** A path into a definition, respelt. With the `definition`, in format 2, only its built-in effects are. */
export function respellPath(
  format: Format1,
  path: readonly string[],
  definition?: unknown,
): string[] {
  let holder = definition;
  return path.map((key, depth) => {
    const respelt = renameAt(format, path.slice(0, depth + 1), undefined, holder)?.to ?? key;
    const fields = (holder ?? {}) as Data;
    holder = getOwn(fields, key) ?? getOwn(fields, respelt);
    return respelt;
  });
}

/** The edits that rename a pack's fields and set its `format`. Inner fields come before their holders. */
export function editsFor(pack: Data, format: Format1, version: number): PackEdit[] {
  const edits: PackEdit[] = [{ path: ['format'], value: version }];
  const rename = (path: Key[], key: string, value: unknown, how?: Rename): void => {
    const pair = how?.values?.find(([old]) => old === value);
    edits.push({ path, key, ...(pair && { value: pair[1] }) });
  };

  /** `trail` leads to `data` from its definition, and `pathOf` turns it into a path in the pack. */
  const visit = (data: unknown, trail: Key[], pathOf: () => Key[], section?: string): void => {
    if (typeof data !== 'object' || data === null) return;
    for (const key of Array.isArray(data) ? data.keys() : Object.keys(data)) {
      const value = (data as Data)[key];
      trail.push(key);
      visit(value, trail, pathOf, section);
      const found = value === undefined ? undefined : renameAt(format, trail, section, data);
      // Beside its new name an old one stays, and is reported as unknown.
      if (found && getOwn(data as Data, found.to) === undefined)
        rename(pathOf(), found.to, value, found);
      trail.pop();
    }
  };

  const visitPatch = (set: Data, index: number): void => {
    for (const [dotted, value] of Object.entries(set)) {
      const [trail, path] = [dotted.split('.'), ['patches', index, 'set', dotted]];
      const [depth, respelt] = [trail.length, respellPath(format, trail).join('.')];
      visit(value, trail, () => [...path, ...trail.slice(depth)]);
      if (!Object.hasOwn(set, respelt)) rename(path, respelt, value, renameAt(format, trail));
    }
  };

  for (const [section, list] of format.renames.length > 0 ? Object.entries(pack) : []) {
    if (!Array.isArray(list)) continue;
    list.forEach((entry: unknown, index) => {
      const trail: Key[] = [];
      if (section !== 'patches') visit(entry, trail, () => [section, index, ...trail], section);
      else if (isRecord(entry) && isRecord(entry.set)) visitPatch(entry.set, index);
    });
  }
  return edits;
}
