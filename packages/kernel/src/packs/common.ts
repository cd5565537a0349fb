// What the packs of every game have in common.
import validVersion from 'semver/functions/valid.js';
import validRange from 'semver/ranges/valid.js';
import { field, recordField } from '../fields/field.ts';
import type { Place } from '../fields/place.ts';
import type { Field, Shape } from '../fields/shape.ts';
import { quote } from '../fields/spelling.ts';
import type { Json } from '../json.ts';
import { cap } from '../numbers.ts';
import type { Vocabulary } from './format.ts';
import { mediaField, PICTURE_FILE, SOUND_FILE } from './media.ts';
import { translationsField } from './translations.ts';

const { doc, optional, orElse, string, text } = field;

const packId = string({
  pattern: /^[A-Za-z_][\w-]{0,63}$/,
  fix: 'Use up to 64 letters, digits, "_" and "-", starting with a letter.',
});

const version = field.map(string(), (written, place) =>
  validVersion(written)
    ? written.trim()
    : place.refuse(`${quote(written)} is no version.`, 'Write one like "1.0.0".'),
);

const range = field.map(string(), (written, place) =>
  validRange(written) !== null
    ? written
    : place.refuse(`${quote(written)} is no version range.`, 'Write one like "^1.0.0" or "*".'),
);

/** What a pack says of itself, beside its `format` and `game`. */
export const headFields = {
  id: packId,
  version,
  name: optional(text()),
  description: optional(text()),
  requires: doc(orElse(field.entries(packId, range), {}), 'Pack IDs, each with a semver range.'),
  translations: translationsField,
  intendedCombos: doc(
    optional(field.list(field.list(string(), { min: 1 }))),
    'Endless combos that `game pack check` lets pass, each as a list of its pieces.',
  ),
};

export const localName = string({
  pattern: /^[\p{L}\p{N}_][\p{L}\p{N}_+-]{0,79}$/u,
  fix: 'Use up to 80 letters, digits, "_" and "-". The pack\'s own prefix is added for you.',
});

/** What every definition has. */
export const namedFields = {
  id: doc(localName, "Without the pack's prefix."),
  aliases: doc(
    orElse(field.list(localName), []),
    'Earlier IDs, so that old saves and other packs still find it.',
  ),
};

export function patchFields(sections: readonly string[]): {
  target: Field<string, string>;
  in: Field<string | undefined, string | undefined>;
  set: Field<readonly (readonly [string, Json])[], Readonly<Record<string, Json>>>;
} {
  return {
    target: string(),
    in: doc(
      optional(field.oneOf(sections)),
      "The section, if more than one has the target's name.",
    ),
    set: doc(
      field.entries(string(), field.json()),
      'New values by path, such as `effects.0.amount`. `null` removes a field.',
    ),
  };
}

export const iconField = doc(
  string({ pattern: /^[^\p{Cc}\u202a-\u202e\u2066-\u2069]{1,16}$/u, fix: 'Use one emoji.' }),
  'An emoji.',
);

export const tagsField = doc(
  orElse(field.list(localName), []),
  "Words of your own, for `it.has('tag')`.",
);

export const artField = doc(
  optional(
    mediaField(
      `[a-z0-9-]{1,64}|${PICTURE_FILE}`,
      'Name a Game Icons drawing, like "broadsword", or an SVG, PNG, JPEG or WebP file, like "./art/sword.png".',
    ),
  ),
  'A picture file beside the pack, or the name of a Game Icons drawing. It is shown in place of the emoji.',
);

export const soundField = doc(
  optional(mediaField(SOUND_FILE, 'Name an MP3, OGG, WAV or M4A file, like "./sounds/hit.mp3".')),
  'A sound file beside the pack. It plays when this acts, or all the while in a place.',
);

export const mediaFields = { art: artField, sound: soundField };

export const lookFields = {
  name: text(),
  description: doc(optional(text()), 'Flavour. Rules text is generated.'),
  icon: optional(iconField),
  ...mediaFields,
  tags: tagsField,
};

export const colorField = doc(
  string({ pattern: /^#[0-9a-fA-F]{6}$/, fix: 'Write a colour like "#c0392b".' }),
  '`#rrggbb`.',
);

/** False unless it is written. */
export const flagField = orElse(field.boolean(), false);

/** A list that is empty unless it is written. */
export function listField<T, W>(item: Field<T, W>): Field<readonly T[], readonly W[] | undefined> {
  return orElse(field.list(item), []);
}

/** A whole number from `min` up, with a default. */
export function wholeField(
  otherwise: number,
  min = 0,
  max?: number,
): Field<number, number | undefined> {
  return orElse(field.int({ min, max }), otherwise);
}

/** A number from `min` up, with a default. */
export function sizeField(
  otherwise: number,
  min = 0,
  max?: number,
): Field<number, number | undefined> {
  return orElse(field.number({ min, max }), otherwise);
}

const schema = field.map(field.json(), (input, place: Place) => {
  const candidate = input as Partial<Field<unknown>> | null;
  if (typeof candidate?.read === 'function') return candidate as Field<unknown>;
  return place.refuse('This is not a field.', 'Make one with the API, such as api.field.amount().');
});

/** A table of kinds that code packs can add to. `own` is what each has beside its `doc` and `fields`. */
export function kindVocabulary(
  noun: string,
  builtIn: Vocabulary['builtIn'],
  own: Shape,
): Vocabulary {
  const fields = orElse(recordField(schema), {});
  return { noun, builtIn, entry: field.object({ doc: optional(string()), fields, ...own }) };
}

/** A function that gives a game number. NaN is refused inside the guard, so the fault names that pack. */
export const numberCodeField: Field<unknown> = {
  read(input, place) {
    const capped = (...args: unknown[]): number =>
      cap((input as (...args: unknown[]) => number)(...args));
    return field.code().read(typeof input === 'function' ? capped : input, place);
  },
};
