import { resolve } from 'node:path';
import { createGenerator } from 'ts-json-schema-generator';

export interface Schema {
  $ref?: string;
  type?: string | string[];
  const?: string;
  enum?: string[];
  default?: unknown;
  description?: string;
  pattern?: string;
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: boolean | Schema;
  required?: string[];
  definitions?: Record<string, Schema>;
}

/** A code pack's word may have any fields, and is told from a mistyped one by its pack's prefix. */
function markAdded(_key: string, node: Schema | null) {
  if (!node?.properties || node.additionalProperties === false) return node;
  for (const tag of ['type', 'value']) {
    const field = node.properties[tag];
    if (field?.type === 'string' && !field.const)
      node.properties[tag] = { type: 'string', pattern: ':', description: 'From a code pack.' };
  }
  return node;
}

/** The JSON Schema of an engine's packs, from its authoring types and their comments. */
export function packSchema(engine: string, title: string): Schema {
  const generated = createGenerator({
    path: `packages/${engine}/src/authoring/pack.ts`,
    // Given a relative path, the generator misses `extends` and reads the kernel's types from its build.
    tsconfig: resolve(`packages/${engine}/tsconfig.json`),
    skipTypeCheck: true,
    topRef: false,
    encodeRefs: false,
  }).createSchema('Pack');
  const text = JSON.stringify(generated).replaceAll('Added<\\"type\\">', 'AddedEffect');
  const { $schema, properties, ...rest } = JSON.parse(text, markAdded);
  return { $schema, title, ...rest, properties: { $schema: { type: 'string' }, ...properties } };
}

/** The built-in words of a union, each with the object that it makes. */
export function wordsOf(schema: Schema, name: string, tag: string): Map<string, Schema> {
  const members = (node: Schema): Schema[] =>
    node.$ref
      ? members(schema.definitions![node.$ref.split('/').at(-1)!]!)
      : (node.anyOf?.flatMap(members) ?? [node]);
  return new Map(
    members(schema.definitions![name]!).flatMap((member) => {
      const word = member.properties?.[tag]?.const;
      return word ? [[word, member]] : [];
    }),
  );
}
