import type { Field } from '../fields/field.ts';
import type { Place, Reading } from '../fields/place.ts';
import type { Definition, Registry } from '../registry.ts';
import type { Format1 } from './format-1.ts';
import type { Text } from '../text/text.ts';

/** A list of definitions in a pack, such as `cards`. */
export interface Section<D extends Definition> {
  /** What messages call one of them. */
  readonly noun: string;
  /** Help for editors and reference pages. */
  readonly doc?: string;
  /** Reads all but the `id` and `aliases`. What it refers to may not have been read yet. */
  readonly fields: Field<Omit<D, keyof Definition>>;
  /** A field whose value changes the definition into a second one, named with a suffix. */
  readonly variant?: { readonly field: string; readonly suffix: string; readonly doc?: string };
}

/** A table of words that the engine starts and code packs extend, such as `effectKinds`. */
export interface Vocabulary {
  readonly noun: string;
  readonly doc?: string;
  readonly builtIn: Readonly<Record<string, unknown>>;
  /** Reads a code pack's entry. The place's `owner` has its ID. Without it, packs add no words. */
  readonly entry?: Field<unknown>;
  /** Whether its entries hold no code, so that a data pack can add them too. */
  readonly isData?: boolean;
}

export type Definitions = Readonly<Record<string, Definition>>;

export type Registries<D extends Definitions> = { readonly [K in keyof D]: Registry<D[K]> };

/** What the packs of one game may hold. */
export interface PackFormat<D extends Definitions, Rules> {
  readonly game: string;
  readonly sections: { readonly [K in keyof D]: Section<D[K]> };
  readonly vocabularies?: Readonly<Record<string, Vocabulary>>;
  /** Reads the `rules` of all packs, merged. */
  readonly rules: Field<Rules>;
  /** What tools call each section and field, by its key. Any other key is spelt out. */
  readonly labels?: Readonly<Record<string, Text>>;
  /** What a code pack is called with: `{ field }` by default. */
  readonly api?: unknown;
  /** From `expressionLanguage`, for a game whose packs can hold expressions and variables. */
  language?(
    declared: readonly { definition: Definition; written: Readonly<Record<string, unknown>> }[],
    reading: Reading,
  ): { finish(codePacks: readonly string[]): unknown };
  /** For an engine whose packs of format 1 named some fields otherwise. */
  readonly format1?: Format1;
  /** Runs once all is read and valid, before it is frozen: the time for links between definitions. */
  link?(registries: Registries<D>, placeOf: (definition: Definition) => Place, rules: Rules): void;
}

/** The pack in which an engine supplies what a game's own leave out. It goes when they no longer do. */
export const DEFAULTS_PACK = '_defaults';

/** How a save or replay names a pack. */
export type PackStamp = {
  readonly id: string;
  readonly version: string;
  /** Of its data, however that was spelt or laid out. */
  readonly hash: string;
};
