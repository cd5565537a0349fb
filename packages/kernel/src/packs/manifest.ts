import { Document } from '../fields/document.ts';
import { field, type Field } from '../fields/field.ts';
import { attempt, Place, type Names, type Reading } from '../fields/place.ts';
import { quote } from '../fields/spelling.ts';
import { hashData } from '../hash.ts';
import { checkSize, isRecord } from '../json.ts';
import type { Translations } from '../text/messages.ts';
import type { Text } from '../text/text.ts';
import { PACK_FORMAT } from './format-1.ts';
import { headFields } from './common.ts';
import type { Definitions, PackFormat } from './format.ts';

/** A pack whose head has been read and whose body has not. */
export interface Manifest {
  readonly id: string;
  readonly version: string;
  readonly name: Text | undefined;
  readonly requires: ReadonlyMap<string, string>;
  readonly translations: Translations;
  /** As they are written. */
  readonly intendedCombos: readonly (readonly string[])[];
  readonly stock: boolean;
  readonly isCode: boolean;
  readonly codeHash: string | undefined;
  readonly body: Readonly<Record<string, unknown>>;
  readonly place: Place;
}

const formatVersion = field.map(field.int({ min: 1 }), (format, place) =>
  format <= PACK_FORMAT
    ? format
    : place.refuse(`Pack format ${format} is newer than this engine reads.`, 'Update the engine.'),
);

const unreadSheets = field.map(field.json(), (_sheets, place) =>
  place.refuse(
    'The sheets of this pack have not been read.',
    'Open it with its files: as a folder or a zip, or with openPack of @game/pack-tools/files.',
  ),
);

/** Runs a code pack. A throw becomes a problem like any other. */
function unfold(source: Document, api: unknown, reading: Reading): Document | undefined {
  if (typeof source.data !== 'function') return source;
  try {
    return new Document((source.data as (api: unknown) => unknown)(api), source.file);
  } catch (error) {
    const message = `The code pack threw: ${error instanceof Error ? error.message : String(error)}`;
    reading.add({ file: source.file, message, fix: 'Fix its default export.' });
    return undefined;
  }
}

/** Reads a pack's head. A flaw in it is reported, and the body is still read if it has an ID. */
export function readManifest<D extends Definitions>(
  format: PackFormat<D, unknown>,
  source: unknown,
  stock: boolean,
  reading: Reading,
  namesFor: (pack: string) => Names,
): Manifest | undefined {
  const given = Document.of(source);
  const unfolded = unfold(given, format.api ?? { field }, reading);
  if (!unfolded) return undefined;
  const body = unfolded.data;
  const fromTheFuture =
    isRecord(body) && typeof body.format === 'number' && body.format > PACK_FORMAT;
  const id = isRecord(body) && typeof body.id === 'string' ? body.id : '';
  const file = unfolded.file ?? (id ? `pack ${quote(id)}` : 'a pack');
  checkSize(body, file);
  const document = new Document(body, file, unfolded.lineOf, undefined, unfolded.originOf);
  const place = Place.root(reading, document, namesFor(id));
  if (given.unread) reading.ineffective.push({ document: place.document, problem: given.unread });

  const head: Record<string, unknown> = {};
  const kept = <T>(key: string, inner: Field<T>): Field<unknown> =>
    field.map(inner, (value) => (head[key] = value));
  const later = field.optional(field.json());
  const bodyKeys = [
    ...Object.keys({ ...format.sections, ...format.vocabularies }),
    'rules',
    'patches',
  ];
  const schema = field.object({
    $schema: later,
    sheets: field.optional(unreadSheets),
    format: kept('format', formatVersion),
    game: field.oneOf([format.game]),
    ...Object.fromEntries(
      Object.entries<Field<unknown>>(headFields).map(([key, each]) => [key, kept(key, each)]),
    ),
    ...Object.fromEntries(bodyKeys.map((key) => [key, later])),
  });
  attempt(() => schema.read(body, place));

  if (!isRecord(body) || head.id === undefined || fromTheFuture) return undefined;
  return {
    id,
    version: (head.version as string | undefined) ?? '0.0.0',
    name: head.name as Text | undefined,
    requires: new Map(head.requires as [string, string][] | undefined),
    translations: (head.translations as Translations | undefined) ?? {},
    intendedCombos: (head.intendedCombos as string[][] | undefined) ?? [],
    stock,
    isCode: typeof given.data === 'function',
    codeHash: typeof given.data === 'function' ? hashData(String(given.data)) : undefined,
    body,
    place,
  };
}
