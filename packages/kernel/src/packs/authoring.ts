// The types that packs are written in, inferred from the fields that read them.
import type { Input, InputOf, Word } from '../fields/shape.ts';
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

/** Every way to use a table of kinds, such as `{ type: 'heal', amount: 3 }`, or a code pack's kind. */
export type Uses<Kinds, Tag extends string, Words> =
  | {
      [Name in keyof Kinds]: Kinds[Name] extends { readonly fields: infer S }
        ? Authored<Record<Tag, Name> & Input<S>, Words>
        : never;
    }[keyof Kinds]
  | Added<Tag>;

type Variant<Section, W> = Section extends { readonly variant: { readonly field: infer Key } }
  ? { [K in Key & string]?: Partial<W> }
  : unknown;

/** One definition of a section. */
export type EntryData<Section, Words> = Section extends { readonly fields: infer F }
  ? Authored<Input<typeof namedFields> & InputOf<F> & Variant<Section, InputOf<F>>, Words>
  : never;

/** A pack's lists of definitions. */
export type SectionsData<Sections, Words> = {
  readonly [K in keyof Sections]?: readonly EntryData<Sections[K], Words>[];
};

export interface PackHead<Game extends string> extends Authored<Input<typeof headFields>> {
  readonly format: 1 | 2;
  readonly game: Game;
  readonly patches?: readonly Authored<Input<ReturnType<typeof patchFields>>>[];
}
