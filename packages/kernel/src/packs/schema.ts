import { field, type Field } from '../fields/field.ts';
import { SCHEMA, type JsonSchema, type SchemaWriter } from '../fields/shape.ts';
import type { Definition } from '../registry.ts';
import { localize, type Language } from '../text/text.ts';
import { headFields, namedFields, patchFields } from './common.ts';
import { PACK_FORMAT, type Format1 } from './format-1.ts';
import type { Definitions, PackFormat, Section } from './format.ts';
import { sheetsField } from './sheets.ts';

/** `piece of equipment` as `PieceOfEquipment`. */
function typeName(noun: string): string {
  return noun.replace(/(?:^|[^\p{L}\p{N}]+)(.?)/gu, (_all, first: string) => first.toUpperCase());
}

function entrySchema(
  { fields, variant, doc }: Section<Definition>,
  writer: SchemaWriter,
): JsonSchema {
  const named = writer.of(field.object(namedFields));
  const own = writer.of(fields);
  const { required = [], ...changes } = own;
  return {
    ...own,
    description: doc,
    type: 'object',
    properties: {
      ...named.properties,
      ...own.properties,
      ...(variant && { [variant.field]: { ...changes, description: variant.doc } }),
    },
    required: ['id', ...required],
  };
}

/** An object that also takes the names that format 1 had for some of its fields. */
function withOldNames(form: JsonSchema, renames: Format1['renames']): JsonSchema {
  return renames.reduce((all, { from, to, values }): JsonSchema => {
    const { properties, required = [], allOf = [] } = all;
    const description = `What format 1 has for \`${to}\`.`;
    const written = values ? { enum: values.map(([old]) => old) } : properties?.[to];
    const old = { ...written, default: undefined, description, deprecated: true } as const;
    const either = { oneOf: [{ required: [to] }, { required: [from] }] };
    return {
      ...all,
      properties: { ...properties, [from]: old },
      ...(required.includes(to) && {
        required: required.filter((key) => key !== to),
        allOf: [...allOf, either],
      }),
    };
  }, form);
}

function schemaWriter(
  definitions: Record<string, JsonSchema>,
  vocabularies?: PackFormat<Definitions, unknown>['vocabularies'],
  language: Language = 'en',
): SchemaWriter {
  const writer: SchemaWriter = {
    of: (each) => each[SCHEMA]?.(writer) ?? {},
    named(name, write) {
      if (!Object.hasOwn(definitions, name)) {
        definitions[name] = {};
        definitions[name] = write();
      }
      return { $ref: `#/definitions/${encodeURIComponent(name)}` };
    },
    words(section) {
      const found = vocabularies?.[section];
      return found && { ...found, open: found.entry !== undefined };
    },
    localize: (text) => localize(text, language),
  };
  return writer;
}

/** The forms that a value can take, with references followed. */
export function formsOf(node: JsonSchema, root: JsonSchema): readonly JsonSchema[] {
  if (!node.$ref) return node.anyOf?.flatMap((each) => formsOf(each, root)) ?? [node];
  const name = decodeURIComponent(node.$ref.slice(node.$ref.lastIndexOf('/') + 1));
  return formsOf(root.definitions?.[name] ?? {}, root);
}

const DRAFT_7 = 'http://json-schema.org/draft-07/schema#';

/** The JSON Schema of a file that one field reads. */
export function schemaOf(whole: Field<unknown>): JsonSchema {
  const definitions: Record<string, JsonSchema> = {};
  const schema = { $schema: DRAFT_7, ...schemaWriter(definitions).of(whole), definitions };
  return JSON.parse(JSON.stringify(schema)) as JsonSchema;
}

/** The JSON Schema of a game's data packs. Its titles are in `language`. */
export function packSchema<D extends Definitions>(
  format: PackFormat<D, unknown>,
  language: Language = 'en',
): JsonSchema {
  const definitions: Record<string, JsonSchema> = {};
  const writer = schemaWriter(definitions, format.vocabularies, language);
  const { renames = [] } = format.format1 ?? {};
  const sections = Object.entries<Section<Definition>>(format.sections);
  const lists = sections.map(([key, section]): [string, JsonSchema] => {
    const name = `${typeName(section.noun)}Data`;
    const own = renames.filter((each) => each.section === key);
    const items = writer.named(name, () => withOldNames(entrySchema(section, writer), own));
    return [key, { description: section.doc, type: 'array', items }];
  });
  const words = Object.entries(format.vocabularies ?? {}).flatMap(([key, { entry, isData }]) =>
    entry && isData ? [[key, writer.of(field.entries(field.string(), entry))]] : [],
  );
  const effects = definitions.Effect?.anyOf?.map((form) => {
    const type = String(form.properties?.type?.const);
    return withOldNames(
      form,
      renames.filter(({ types }) => types?.includes(type)),
    );
  });
  if (effects) definitions.Effect = { anyOf: effects };
  const head = writer.of(field.object(headFields));
  const patch = field.object(patchFields(sections.map(([key]) => key)));
  // A key of `rules` may be a path, as in a patch, and any rule may come from another pack.
  const rules = {
    ...writer.of(format.rules),
    required: undefined,
    patternProperties: { '\\.': {} },
  };
  const schema: JsonSchema = {
    $schema: DRAFT_7,
    title: `A pack for the game "${format.game}"`,
    ...head,
    properties: {
      $schema: { type: 'string' },
      format: { enum: [1, PACK_FORMAT] },
      game: { const: format.game },
      ...head.properties,
      rules,
      sheets: writer.of(sheetsField(sections.map(([key]) => key))),
      patches: writer.of(field.list(patch)),
      ...Object.fromEntries([...lists, ...words]),
    },
    required: ['format', 'game', ...(head.required ?? [])],
    definitions,
  };
  // Drops the keywords that are undefined.
  return JSON.parse(JSON.stringify(schema)) as JsonSchema;
}
