import { field } from '../fields/field.ts';
import { attempt, type Overlay, type Place } from '../fields/place.ts';
import { expected } from '../fields/scalars.ts';
import { isRecord } from '../json.ts';
import { LIMITS } from '../limits.ts';
import type { Definition } from '../registry.ts';
import { localName, namedFields } from './common.ts';
import { originsOf } from './edits.ts';
import type { Definitions, PackFormat, Section, Vocabulary } from './format.ts';
import type { Manifest } from './manifest.ts';
import type { NameTable } from './name-table.ts';
import type { UpgradedPack } from './upgrade.ts';

/** A definition that has a name and can be referred to and patched, but has not been read yet. */
export interface Draft {
  /** Filled in later. Definitions refer to one another in circles, so all must exist first. */
  readonly definition: Definition;
  readonly place: Place;
  readonly overlay: Overlay;
  written: Record<string, unknown>;
}

/** Enters all that a pack defines in the name table, and returns what is still to be read. */
export function declare<D extends Definitions>(
  format: PackFormat<D, unknown>,
  pack: UpgradedPack,
  table: NameTable,
): Draft[] {
  for (const [key, vocabulary] of Object.entries(format.vocabularies ?? {})) {
    if (pack.body[key] !== undefined) attempt(() => declareWords(pack, key, vocabulary, table));
  }
  const sections = Object.entries<Section<Definition>>(format.sections);
  const size = sections.reduce((sum, [key]) => {
    const list = pack.body[key];
    return sum + (Array.isArray(list) ? list.length : 0);
  }, 0);
  if (size > LIMITS.definitionsPerPack) {
    pack.place.report(
      `The pack has ${size} definitions; the limit is ${LIMITS.definitionsPerPack}.`,
      'Split it into several packs.',
    );
    return [];
  }
  const drafts: Draft[] = [];
  for (const [key, section] of sections) {
    const entry = field.map(field.json(), (written, place) => {
      drafts.push(...declareDefinition(pack, key, section, written, place, table));
    });
    attempt(() => field.orElse(field.list(entry), []).read(pack.body[key], pack.place.at(key)));
  }
  return drafts;
}

function declareWords(
  pack: Manifest,
  key: string,
  { entry, isData }: Vocabulary,
  table: NameTable,
): void {
  const place = pack.place.at(key);
  if (!entry) return place.refuse(`This game takes no new ${key}.`, 'Remove it.');
  if (!pack.isCode && !isData) {
    place.refuse(`Only a code pack can add "${key}".`, 'Make the pack a function, or remove this.');
  }
  if (Array.isArray(pack.body[key]))
    place.refuse(`"${key}" is no list.`, 'Write each under its ID, as in "my_word: { … }".');
  for (const [name, written] of field
    .entries(localName, field.json())
    .read(pack.body[key], place)) {
    const owner = { id: `${pack.id}:${name}`, pack: pack.id, section: key };
    attempt(() => {
      table.add(key, pack.id, name, entry.read(written, place.at(name).defining(owner)));
    });
  }
}

function declareDefinition(
  { id: pack, editsAt }: UpgradedPack,
  key: string,
  { noun, variant }: Section<Definition>,
  input: unknown,
  place: Place,
  table: NameTable,
): Draft[] {
  if (!isRecord(input)) return expected(`a ${noun}`, input, place);
  const { id, aliases, ...all } = input;
  if (id === undefined) place.refuse('The field "id" is missing.', 'Add it.');
  const name = localName.read(id, place.at('id'));
  const names = [name, ...namedFields.aliases.read(aliases, place.at('aliases'))];

  const draft = (suffix: string, written: Draft['written'], overlay: Overlay): Draft => {
    const definition = { id: `${pack}:${name}${suffix}`, pack, section: key };
    for (const each of names.map((base) => base + suffix)) {
      if (table.add(key, pack, each, definition)) continue;
      place.at('id').report(`The pack has two ${key} named "${each}".`, 'Rename one.');
    }
    return { definition, place, overlay, written };
  };

  const own = Object.fromEntries(Object.entries(all).filter(([each]) => each !== variant?.field));
  const base = draft('', own, originsOf(editsAt(key, place.name as number), place));
  const changes = variant && all[variant.field];
  if (!variant || changes === undefined) return [base];
  const at = place.at(variant.field);
  if (!isRecord(changes)) {
    attempt(() => expected('an object of the fields that change', changes, at));
    return [base];
  }
  const fields = Object.keys(changes).map((each): [string, Overlay] => [
    each,
    { from: at.at(each), fields: new Map() },
  ]);
  return [base, draft(variant.suffix, { ...own, ...changes }, { fields: new Map(fields) })];
}
