import type { Problem } from '../errors.ts';
import { Document } from '../fields/document.ts';
import { field, readInput, type Field } from '../fields/field.ts';
import { attempt, Place, Reading, type Names } from '../fields/place.ts';
import type { JsonSchema } from '../fields/shape.ts';
import { deepCopy } from '../json.ts';
import { Registry, type Definition } from '../registry.ts';
import type { Program } from '../scripting/program.ts';
import { addTranslations } from '../text/messages.ts';
import type { Language, Text } from '../text/text.ts';
import { declare, type Draft } from './drafts.ts';
import type { PackEdit } from './edits.ts';
import { respellPath, UNCHANGED, type Format1 } from './format-1.ts';
import type { Definitions, PackFormat, PackStamp, Registries, Section } from './format.ts';
import { PackGraph } from './graph.ts';
import { intendedCombosOf } from './intended-combos.ts';
import { labeller } from './labels.ts';
import { readManifest } from './manifest.ts';
import { BUILT_IN, NameTable, type Precedence } from './name-table.ts';
import { applyPatches, sectionOf, type PatchedField } from './patches.ts';
import { packSchema } from './schema.ts';
import { ContentTranslator, type ContentText } from './translations.ts';
import { inOwnSpelling, keepScriptKeys, upgradePack, type UpgradedPack } from './upgrade.ts';

export interface LoadedPack extends PackStamp {
  readonly game: string;
  readonly name: Text;
  /** Whether it came with the game. */
  readonly stock: boolean;
  /** Whether it brought code of its own. */
  readonly isCode: boolean;
  /** Of a code pack's function, which `hash` does not cover. */
  readonly codeHash: string | undefined;
  /** What it wrote that loads but can never act, such as a hook whose trigger never reaches its owner. */
  readonly ineffective: readonly Problem[];
  /** The endless combos that its author means to have, each as the full IDs of its pieces. */
  readonly intendedCombos: readonly (readonly string[])[];
  /** What brings its file to today's format. Nothing if it is in that. */
  readonly upgrade: readonly PackEdit[];
}

/** A definition as its pack and any patches wrote it, in today's format. */
export interface Written {
  readonly id: string;
  readonly section: string;
  readonly data: unknown;
  /** The path that was asked about, such as `effects.0.amount`, as `data` spells it. */
  readonly path?: string;
}

/** All the content of one game, resolved, compiled and frozen. */
export type Loaded<D extends Definitions, Rules> = Registries<D> & {
  readonly packs: readonly LoadedPack[];
  /** An added pack that no other requires, and what to add to load all but it. */
  readonly topPack: { readonly id: string; readonly others: readonly unknown[] } | undefined;
  /** The present values of what a pack's `rules` can set. */
  readonly rules: Rules;
  /** Reads a scenario, options or a save. Bare names prefer added packs to stock ones. */
  read<T>(schema: Field<T>, input: unknown): T;
  /** How many definitions a pack has in each section. */
  counts(pack: string): Record<string, number>;
  /** What a patch with this `target` and `in` would change. Throws an `InputError` if that is nothing. */
  written(target: string, section?: string, path?: string): Written;
  /** What `hashPack` needs to hash a pack of this game. */
  readonly format1: Format1;
  /** The JSON Schema of this game's data packs. */
  schema(): JsonSchema;
  /** What to call a section or `rules`, or the field at a path such as `effects.0.amount` in `data`, one of its entries as written. */
  label(section: string, path?: string, data?: unknown): Text;
  /** Who sets which fields. A pack that sets one of them too must require that pack. */
  readonly patched: readonly PatchedField[];
  /** What the packs ask of a `Runtime`, in a game whose format has a `language`. */
  readonly program: Program;
  /** Every definition, in every section. */
  readonly definitions: readonly Definition[];
  /** Every text that the packs wrote. */
  readonly texts: readonly ContentText[];
  /** English, Chinese and any other language that the packs have. */
  readonly languages: readonly Language[];
  /** What loading compiled under a key, such as a script that a save was in the middle of. */
  compiled(key: string): unknown;
};

/**
 * Loads packs, each given as data, as a `Document` or as a code pack's function.
 * Throws an `InputError` with every problem in all of them.
 */
export function loadPacks<D extends Definitions, Rules>(
  format: PackFormat<D, Rules>,
  stock: readonly unknown[],
  added: readonly unknown[],
): Loaded<D, Rules> {
  const reading = new Reading();
  const table = builtInNames(format);
  const namesFor = (id: string): Names => table.seenBy((pack) => precedenceWithin(id, pack, graph));
  const manifests = [...stock, ...added].flatMap(
    (source, index) => readManifest(format, source, index < stock.length, reading, namesFor) ?? [],
  );
  const graph = new PackGraph(manifests);
  const outsider: Precedence = (pack) => (pack === BUILT_IN ? 2 : graph.get(pack)?.stock ? 1 : 0);
  const outsideNames = table.seenBy(outsider);

  const { format1 = UNCHANGED } = format;
  const packs = graph.order.map((pack) => upgradePack(pack, graph, format1));
  const translator = new ContentTranslator(packs.map(({ translations }) => translations));
  reading.translate = translator.translate;
  const drafts = packs.flatMap((pack) => declare(format, pack, table));
  const rulesDraft: Draft = {
    definition: { id: 'the rules', pack: BUILT_IN, section: 'rules' },
    place: Place.root(reading, new Document({}, 'the rules'), outsideNames),
    overlay: { fields: new Map() },
    written: {},
  };
  const keys = Object.keys(format.sections);
  const patched = applyPatches(packs, graph, table, keys, drafts, rulesDraft);
  const intended = packs.map((pack) => intendedCombosOf(pack, keys, table));

  const compiler = (reading.compiler = format.language?.(drafts, reading));
  const sections: Readonly<Record<string, Section<Definition>>> = format.sections;
  for (const draft of drafts) {
    const { fields } = sections[draft.definition.section] as Section<Definition>;
    attempt(() => fill(draft.definition, fields.read(draft.written, placeOf(draft))));
  }
  let rules: Rules | undefined;
  attempt(() => (rules = format.rules.read(rulesDraft.written, placeOf(rulesDraft))));
  reading.problems.forEach((problem, index, all) => (all[index] = inOwnSpelling(problem, packs)));
  reading.finish();

  const program = compiler?.finish(packs.filter(({ isCode }) => isCode).map(({ id }) => id));
  const definitions = drafts.map((draft) => draft.definition);
  const registries = Object.fromEntries(
    Object.entries(sections).map(([key, { noun }]) => [
      key,
      new Registry(
        noun,
        definitions.filter(({ section }) => section === key),
      ),
    ]),
  ) as unknown as Registries<D>;
  const draftOf = new Map(drafts.map((draft) => [draft.definition, draft]));
  format.link?.(
    registries,
    (definition) => placeOf(draftOf.get(definition) as Draft),
    rules as Rules,
  );
  reading.finish();
  definitions.forEach((definition) => Object.freeze(definition));

  for (const { translations } of packs) addTranslations(translations);

  const { compiled } = reading;
  const format1Of = ({ pack }: Definition): Format1 | undefined =>
    packs.find(({ id }) => id === pack)?.format1;
  keepScriptKeys(compiled, format1Of, (source) => draftOf.get(source)?.written);
  const top = graph.top((id) => definitions.every(({ pack }) => pack !== id));
  const loaded: Loaded<D, Rules> = {
    ...registries,
    packs: Object.freeze(packs.map((pack, at) => summarize(pack, format.game, intended[at]))),
    topPack: top && {
      id: top.id,
      others: added.toSpliced(manifests.indexOf(top) - stock.length, 1),
    },
    format1,
    program: program as Program,
    rules: Object.freeze(rules as Rules),
    read: <T>(schema: Field<T>, input: unknown) => readInput(schema, input, outsideNames),
    counts: (pack) =>
      Object.fromEntries(
        keys.map((key) => [
          key,
          definitions.filter((each) => each.pack === pack && each.section === key).length,
        ]),
      ),
    written(target, given, asked) {
      const lookUp = field.map(field.string(), (name, place): Written => {
        const section = given
          ? field.oneOf(keys).read(given, place)
          : sectionOf(name, keys, table, place);
        const { definition, written } = draftOf.get(
          place.resolve(section, name) as Definition,
        ) as Draft;
        const path =
          asked &&
          respellPath(format1Of(definition) ?? format1, asked.split('.'), written).join('.');
        return { id: definition.id, section, data: deepCopy(written), path };
      });
      return readInput(lookUp, target, outsideNames);
    },
    schema: () => packSchema(format),
    label: labeller(format),
    patched: Object.freeze(patched),
    definitions: Object.freeze(definitions),
    texts: Object.freeze(translator.texts),
    languages: Object.freeze(translator.languages()),
    compiled: (key: string) => compiled.get(key),
  };
  Object.freeze(loaded);
  return loaded;
}

/** Unlike assignment, this keeps V8 from turning a definition with many fields into a slow dictionary. */
function fill(definition: Definition, fields: object): void {
  Object.defineProperties(definition, Object.getOwnPropertyDescriptors(fields));
}

function placeOf({ place, definition, overlay }: Draft): Place {
  return place.defining(definition, overlay);
}

function builtInNames<D extends Definitions>(format: PackFormat<D, unknown>): NameTable {
  const named = Object.entries<{ noun: string }>({ ...format.sections, ...format.vocabularies });
  const table = new NameTable(new Map(named.map(([key, { noun }]) => [key, noun])));
  for (const [key, { builtIn }] of Object.entries(format.vocabularies ?? {})) {
    for (const [name, value] of Object.entries(builtIn)) table.add(key, BUILT_IN, name, value);
  }
  return table;
}

/** The engine's words come last, so that one it gains later never takes over a pack's own. */
function precedenceWithin(own: string, pack: string, graph: PackGraph): number | undefined {
  if (pack === BUILT_IN) return 3;
  if (pack === own) return 0;
  if (graph.get(own)?.requires.has(pack)) return 1;
  return graph.requires(own, pack) ? 2 : undefined;
}

function summarize(pack: UpgradedPack, game: string, intendedCombos: string[][] = []): LoadedPack {
  const { id, version, hash, name = id, stock, isCode, codeHash, edits: upgrade, place } = pack;
  const ineffective = place.reading.ineffective
    .filter(({ document }) => document === place.document)
    .map(({ problem }) => problem);
  return Object.freeze({
    id,
    version,
    hash,
    game,
    name,
    stock,
    isCode,
    codeHash,
    ineffective,
    intendedCombos,
    upgrade,
  });
}
