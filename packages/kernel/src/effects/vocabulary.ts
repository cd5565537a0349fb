import { field, type Field, type Shape } from '../fields/field.ts';
import { expected } from '../fields/scalars.ts';
import { getOwn, isRecord } from '../json.ts';

/** A word that content can use, such as an effect kind: its fields, and what an engine adds. */
export interface Kind {
  readonly fields: Shape;
}

/** One use of a kind, with its fields read. */
export interface Use<K> {
  readonly kind: K;
  readonly params: Readonly<Record<string, unknown>>;
}

/** Reads an object whose `tag` field names a kind. `common` adds fields that every kind has here. */
export function use<K extends Kind>(
  section: string,
  tag: string,
  common: Shape = {},
): Field<Use<K>> {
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
  };
}
