import { field } from '../fields/field.ts';
import { SCHEMA, type JsonSchema, type SchemaWriter } from '../fields/shape.ts';
import type { Definition } from '../registry.ts';
import { localize, type Language } from '../text/text.ts';
import { headFields, namedFields, patchFields } from './common.ts';
import type { Definitions, PackFormat, Section } from './format.ts';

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

/** The JSON Schema of a game's data packs. Its titles are in `language`. */
export function packSchema<D extends Definitions>(
  format: PackFormat<D, unknown>,
  language: Language = 'en',
): JsonSchema {
  const definitions: Record<string, JsonSchema> = {};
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
      const found = format.vocabularies[section];
      return found && { builtIn: found.builtIn, open: found.entry !== undefined };
    },
    localize: (text) => localize(text, language),
  };
  const sections = Object.entries<Section<Definition>>(format.sections);
  const lists = sections.map(([key, section]): [string, JsonSchema] => {
    const name = `${typeName(section.noun)}Data`;
    const items = writer.named(name, () => entrySchema(section, writer));
    return [key, { description: section.doc, type: 'array', items }];
  });
  const head = writer.of(field.object(headFields));
  const patch = field.object(patchFields(sections.map(([key]) => key)));
  // A key of `rules` may be a path, as in a patch, and any rule may come from another pack.
  const rules = {
    ...writer.of(format.rules),
    required: undefined,
    patternProperties: { '\\.': {} },
  };
  const schema: JsonSchema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: `A pack for the game "${format.game}"`,
    ...head,
    properties: {
      $schema: { type: 'string' },
      format: { enum: [1, 2] },
      game: { const: format.game },
      ...head.properties,
      rules,
      patches: writer.of(field.list(patch)),
      ...Object.fromEntries(lists),
    },
    required: ['format', 'game', ...(head.required ?? [])],
    definitions,
  };
  // Drops the keywords that are undefined.
  return JSON.parse(JSON.stringify(schema)) as JsonSchema;
}
