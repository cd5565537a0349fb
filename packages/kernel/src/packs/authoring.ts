// The types that packs are written in, inferred from the fields that read them.
import type { Input, InputOf, OutputOf, Word } from '../fields/shape.ts';
import type { Json } from '../json.ts';
import type { headFields, namedFields, patchFields } from './common.ts';

/** `W` with each `Word` replaced by what `Words` has under that vocabulary's name. */
export type Authored<W, Words = unknown> = Json extends W
  ? W
  : W extends Word<infer Vocabulary, infer Common>
    ? [keyof Common] extends [never]
      ? Words[Vocabulary & keyof Words]
      : Words[Vocabulary & keyof Words] & Authored<Common, Words>
    : W extends object
      ? { readonly [K in keyof W]: Authored<W[K], Words> }
      : W;

/** A code pack's word. In TypeScript its name is written in full. */
export type Added<Tag extends string> = { readonly [K in Tag]: `${string}:${string}` } & Readonly<
  Record<string, unknown>
>;

type OldName<Key, Renames> = Renames extends { to: Key; from: infer From extends string }
  ? From
  : never;

type OldValue<Key, Renames, Now> =
  Extract<Renames, { to: Key; values: unknown }> extends infer Found
    ? [Found] extends [never]
      ? Now
      : Found extends { values: readonly (readonly [infer Old, unknown])[] }
        ? Old
        : never
    : never;

/** `W`, or the same with the field names of pack format 1. */
type InEitherFormat<W, Renames> = [Renames] extends [never]
  ? W
  : | W
    | {
        [K in keyof W as [OldName<K, Renames>] extends [never] ? K : OldName<K, Renames>]: OldValue<
          K,
          Renames,
          W[K]
        >;
      };

type RenamesOf<Type, Renames> = Renames extends { types: readonly (infer Types)[] }
  ? Type extends Types
    ? Renames
    : never
  : never;

/** Every way to use a table of kinds, such as `{ type: 'heal', amount: 3 }`, or a code pack's kind. */
export type Uses<Kinds, Tag extends string, Words, Renames = never> =
  | {
      [Name in keyof Kinds]: Kinds[Name] extends { readonly fields: infer S }
        ? Authored<InEitherFormat<Record<Tag, Name> & Input<S>, RenamesOf<Name, Renames>>, Words>
        : never;
    }[keyof Kinds]
  | Added<Tag>;

type Variant<Section, W> = Section extends { readonly variant: { readonly field: infer Key } }
  ? { [K in Key & string]?: Partial<W> }
  : unknown;

type Entry<Section> = Section extends { readonly fields: infer F }
  ? Input<typeof namedFields> & InputOf<F> & Variant<Section, InputOf<F>>
  : never;

/** A pack's lists of definitions. */
export type SectionsData<Sections, Words = unknown, Renames = never> = {
  readonly [K in keyof Sections]?: readonly Authored<
    InEitherFormat<Entry<Sections[K]>, Extract<Renames, { section: K }>>,
    Words
  >[];
};

/** What reading a section's fields gives: a definition, less its `id`, `pack` and `section`. */
export type Defined<Section extends { readonly fields: unknown }> = Readonly<
  OutputOf<Section['fields']>
>;

export interface PackHead<Game extends string> extends Authored<Input<typeof headFields>> {
  readonly format: 1 | 2;
  readonly game: Game;
  readonly patches?: readonly Authored<Input<ReturnType<typeof patchFields>>>[];
}
