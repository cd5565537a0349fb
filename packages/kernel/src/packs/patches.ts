import { field } from '../fields/field.ts';
import { attempt, type Overlay, type Place } from '../fields/place.ts';
import { didYouMean, quote } from '../fields/spelling.ts';
import { deepCopy, getOwn, isRecord, setOwn } from '../json.ts';
import type { Definition } from '../registry.ts';
import { patchFields } from './common.ts';
import type { Draft } from './drafts.ts';
import { originsOf, type EditTree } from './edits.ts';
import type { PackGraph } from './graph.ts';
import { BUILT_IN, type NameTable } from './name-table.ts';
import type { UpgradedPack } from './upgrade.ts';

/** One field of a definition, set by a patch. */
interface Edit {
  readonly pack: string;
  /** Such as `effects.0.amount`. */
  readonly path: string;
  readonly value: unknown;
  /** Its `name` is the path as the pack spells it. */
  readonly place: Place;
  /** What upgrading the pack does to this entry. */
  readonly upgrade: EditTree | undefined;
}

/** A field that a pack sets, by a patch or in its `rules`. */
export interface PatchedField {
  readonly pack: string;
  /** `rules`, for the rules. */
  readonly section: string;
  readonly id: string;
  readonly path: string;
}

const changes = field.entries(field.string(), field.json());

/** Applies every pack's `patches` to the drafts they name, and its `rules` to the rules. */
export function applyPatches(
  packs: readonly UpgradedPack[],
  graph: PackGraph,
  table: NameTable,
  sections: readonly string[],
  drafts: readonly Draft[],
  rules: Draft,
): PatchedField[] {
  const draftOf = new Map(drafts.map((draft) => [draft.definition, draft]));
  const edits = new Map<Draft, Edit[]>();
  const collect = (pack: string, draft: Draft, input: unknown, at: Place, set?: EditTree): void => {
    const spelt = new Map([...(set?.inner ?? [])].map(([key, { edit }]) => [edit?.key, key]));
    const list = edits.get(draft) ?? [];
    for (const [path, value] of changes.read(input, at)) {
      const key = spelt.get(path) ?? path;
      list.push({ pack, path, value, place: at.at(key), upgrade: set?.inner.get(key) });
    }
    edits.set(draft, list);
  };
  // `set` is read by `collect`, so that a wrong one does not hide a wrong target.
  const patch = field.object({ ...patchFields(sections), set: field.json() });

  for (const pack of packs) {
    attempt(() => collect(pack.id, rules, pack.body.rules ?? {}, pack.place.at('rules')));
    const entry = field.map(patch, (read, place) => {
      const section = read.in ?? sectionOf(read.target, sections, table, place.at('target'));
      const target = place.at('target').resolve(section, read.target) as Definition;
      const upgrade = pack.editsAt('patches', place.name as number, 'set');
      collect(pack.id, draftOf.get(target) as Draft, read.set, place.at('set'), upgrade);
    });
    attempt(() => field.list(entry).read(pack.body.patches ?? [], pack.place.at('patches')));
  }
  const isCodeEffect = (holder: unknown): boolean =>
    isRecord(holder) &&
    table
      .candidates('effectKinds', typeof holder.type === 'string' ? holder.type : '')
      .some(({ pack }) => pack !== BUILT_IN);
  for (const [draft, list] of edits) {
    reportConflicts(draft.definition.id, list, graph);
    // Only the fields that change are copied, as a copy of a default's name is no message.
    const changed = list.map(({ path }) => path.split('.')[0] as string);
    const copies = Object.entries(draft.written).filter(([key]) => changed.includes(key));
    draft.written = { ...draft.written, ...deepCopy(Object.fromEntries(copies)) };
    for (const edit of list) attempt(() => applyEdit(draft, edit, isCodeEffect));
  }
  return [...edits].flatMap(([{ definition }, list]) =>
    list.map(({ pack, path }) => ({ pack, section: definition.section, id: definition.id, path })),
  );
}

export function sectionOf(
  target: string,
  sections: readonly string[],
  table: NameTable,
  place: Place,
): string {
  const [first, second] = sections.filter(
    (section) => table.candidates(section, target).length > 0,
  );
  if (second) {
    place.refuse(
      `${quote(target)} is in both ${first} and ${second}.`,
      `Add "in": "${first}" or "${second}".`,
    );
  }
  const spellings = (): string[] =>
    sections.flatMap((section) => table.spellings(section, target.includes(':')));
  return (
    first ??
    place.refuse(`There is nothing named ${quote(target)} to patch.`, () =>
      didYouMean(target, spellings()),
    )
  );
}

/** Two edits clash when one's field is, or holds, the other's, and no requirement says which wins. */
function reportConflicts(target: string, edits: readonly Edit[], graph: PackGraph): void {
  const byPath = new Map<string, Map<string, Edit>>();
  for (const edit of edits) {
    const byPack = byPath.get(edit.path) ?? new Map<string, Edit>();
    if (byPack.has(edit.pack)) {
      edit.place.report(`The pack sets "${edit.path}" of ${target} twice.`, 'Keep one.');
    }
    byPath.set(edit.path, byPack.set(edit.pack, edit));
  }
  for (const edit of edits) {
    let path = '';
    for (const key of edit.path.split('.')) {
      path = path ? `${path}.${key}` : key;
      for (const { pack } of byPath.get(path)?.values() ?? []) {
        const settled = graph.requires(pack, edit.pack) || graph.requires(edit.pack, pack);
        const reportedByOther = path === edit.path && pack > edit.pack;
        if (pack === edit.pack || settled || reportedByOther) continue;
        edit.place.report(
          `The packs "${pack}" and "${edit.pack}" both change "${path}" of ${target}.`,
          'Load one of them, or let the one that should win require the other.',
        );
      }
    }
  }
}

function applyEdit(
  draft: Draft,
  { path, value, place, upgrade }: Edit,
  isCodeEffect: (holder: unknown) => boolean,
): void {
  const keys = String(place.name).split('.');
  let holder: unknown = draft.written;
  let overlay = draft.overlay;
  const route = path.split('.');
  for (const depth of route.keys()) {
    // A code pack's effect keeps the names that built-in ones had in format 1.
    if (isCodeEffect(holder)) route[depth] = keys[depth] as string;
    const key = route[depth] as string;
    const last = depth === keys.length - 1;
    // A patch may add a field, or an entry just past the end of a list.
    const fits = Array.isArray(holder)
      ? /^(0|[1-9]\d*)$/.test(key) && Number(key) < holder.length + (last ? 1 : 0)
      : isRecord(holder) && (last || Object.hasOwn(holder, key));
    if (!fits) {
      place.refuse(
        `${draft.definition.id} has no ${quote(keys.slice(0, depth + 1).join('.'))}.`,
        () =>
          typeof holder === 'object' && holder
            ? didYouMean(key, Object.keys(holder))
            : 'Shorten the path.',
      );
    }
    const inner: Overlay = (last ? originsOf(upgrade, place) : overlay.fields.get(key)) ?? {
      fields: new Map(),
    };
    overlay.fields.set(key, inner);
    overlay = inner;
    if (!last) holder = getOwn(holder as Record<string, unknown>, key);
    else if (value === null && isRecord(holder)) Reflect.deleteProperty(holder, key);
    else setOwn(holder as object, key, deepCopy(value));
  }
  overlay.from = place;
  if (upgrade?.edit) Object.assign(upgrade.edit, { key: route.join('.') });
}
