import { field, type Field, type Shape } from '../fields/field.ts';
import { expected } from '../fields/scalars.ts';
import { SCHEMA, type Input, type Word } from '../fields/shape.ts';
import { getOwn, isRecord } from '../json.ts';

/** A word that content can use, such as an effect kind: its fields, and what an engine adds. */
export interface Kind {
  readonly fields: Shape;
  /** Help for editors and reference pages. */
  readonly doc?: string;
}

/** One use of a kind, with its fields read. */
export interface Use<K> {
  readonly kind: K;
  readonly params: Readonly<Record<string, unknown>>;
}

/**
 * Reads an object whose `tag` field names a kind. `common` adds fields that every kind has here,
 * and `title` is what the JSON Schema calls the result.
 */
export function use<K extends Kind, N extends string = string, S extends Shape = Shape>(
  section: N,
  tag: string,
  common?: S,
  title = [section, ...Object.keys(common ?? {})].join('-'),
): Field<Use<K>, Word<N, Input<S>>> {
  const name = field.ref<K>(section);
  const schemas = new WeakMap<K, Field<Use<K>['params']>>();
  return {
    read(input, place) {
      if (!isRecord(input)) return expected(`an object with a "${tag}"`, input, place);
      const written = getOwn(input, tag);
      if (written === undefined) place.refuse(`The field "${tag}" is missing.`, 'Add it.');
      const kind = name.read(written, place.at(tag));
      const schema =
        schemas.get(kind) ?? field.object({ [tag]: field.string(), ...common, ...kind.fields });
      schemas.set(kind, schema);
      return { kind, params: schema.read(input, place) };
    },
    [SCHEMA]: (writer) =>
      writer.named(title, () => {
        const { builtIn = {}, open } = writer.words(section) ?? {};
        const forms = Object.entries(builtIn as Record<string, Kind>).map(
          ([word, { fields, doc }]) => {
            const named = field.withSchema(name, () => ({ const: word, description: doc }));
            return writer.of(field.object({ [tag]: named, ...common, ...fields }));
          },
        );
        // A code pack's word may have any fields, and is told from a mistyped one by its prefix.
        const added = { type: 'string', pattern: ':', description: 'From a code pack.' } as const;
        const anyAdded = { type: 'object', properties: { [tag]: added }, required: [tag] } as const;
        return { anyOf: open ? [...forms, anyAdded] : forms };
      }),
  };
}
