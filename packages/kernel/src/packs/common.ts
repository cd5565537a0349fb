// What the packs of every game have in common.
import { field, type Field, type Shape } from '../fields/field.ts';
import type { Place } from '../fields/place.ts';
import type { Json } from '../json.ts';
import { cap } from '../numbers.ts';
import type { Text } from '../text/text.ts';

export interface PackHead<Game extends string> {
  readonly format: 1 | 2;
  readonly id: string;
  readonly version: string;
  readonly game: Game;
  readonly name?: Text;
  readonly description?: Text;
  /** Pack IDs, each with a semver range. */
  readonly requires?: Readonly<Record<string, string>>;
  readonly patches?: readonly {
    readonly target: string;
    /** The section, if more than one has the target's name. */
    readonly in?: string;
    /** New values by path, such as `effects.0.amount`. `null` removes a field. */
    readonly set: Readonly<Record<string, Json>>;
  }[];
}

export interface NamedData {
  /** Without the pack's prefix. */
  readonly id: string;
  /** Earlier IDs, so that old saves and other packs still find it. */
  readonly aliases?: readonly string[];
}

/** How a definition is shown. */
export interface LookData {
  readonly name: Text;
  /** Flavour. Rules text is generated. */
  readonly description?: Text;
  /** An emoji. */
  readonly icon?: string;
}

export const lookFields = {
  name: field.text(),
  description: field.optional(field.text()),
  icon: field.optional(
    field.string({
      pattern: /^[^\p{Cc}\u202a-\u202e\u2066-\u2069]{1,16}$/u,
      fix: 'Use one emoji.',
    }),
  ),
};

export const artField = field.optional(
  field.string({
    pattern: /^[a-z0-9-]{1,64}$/,
    fix: 'Name a Game Icons drawing, like "broadsword".',
  }),
);

export const colorField = field.string({
  pattern: /^#[0-9a-fA-F]{6}$/,
  fix: 'Write a colour like "#c0392b".',
});

const schema = field.map(field.json(), (input, place: Place) => {
  const candidate = input as Partial<Field<unknown>> | null;
  if (typeof candidate?.read === 'function') return candidate as Field<unknown>;
  return place.refuse('This is not a field.', 'Make one with the API, such as api.field.amount().');
});

/** The parts of an entry that a code pack adds to a vocabulary. */
export const kindFields = {
  /** Its own `fields`. */
  shape: field.map(field.orElse(field.entries(field.string(), schema), {}), (pairs): Shape =>
    Object.fromEntries(pairs),
  ),
  /** A function that gives a game number. NaN is refused inside the guard, so the fault names that pack. */
  number: {
    read(input, place) {
      const capped = (...args: unknown[]): number =>
        cap((input as (...args: unknown[]) => number)(...args));
      return field.code().read(typeof input === 'function' ? capped : input, place);
    },
  } satisfies Field<unknown>,
};
