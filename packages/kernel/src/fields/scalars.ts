import { ContentFault } from '../errors.ts';
import { isRecord, type Json } from '../json.ts';
import { isMessage } from '../text/messages.ts';
import { printable } from '../text/printable.ts';
import { LANGUAGE_TAG, LANGUAGES, languageTag, type Language, type Text } from '../text/text.ts';
import type { Place } from './place.ts';
import { SCHEMA, type Field } from './shape.ts';
import { didYouMean, quote } from './spelling.ts';

export interface Range {
  readonly min?: number;
  readonly max?: number;
}

/** Refuses a value of the wrong type. */
export function expected(what: string, input: unknown, place: Place): never {
  const unquoted = typeof input === 'string' && /^(-?[\d.]+|true|false)$/.test(input);
  const fix = unquoted ? 'Remove the quotes.' : `Write ${what} here.`;
  return place.refuse(`Expected ${what}, but found ${quote(input)}.`, fix);
}

export function number(range: Range = {}): Field<number, number> {
  const { min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER } = range;
  return {
    read(input, place) {
      if (typeof input !== 'number') return expected('a number', input, place);
      if (!Number.isFinite(input)) return expected('a finite number', input, place);
      if (input < min) place.refuse(`${input} is too small.`, `Use ${min} or more.`);
      if (input > max) place.refuse(`${input} is too large.`, `Use ${max} or less.`);
      return input + 0;
    },
    [SCHEMA]: () => ({ type: 'number', minimum: range.min, maximum: range.max }),
  };
}

export function int(range: Range = {}): Field<number, number> {
  const inRange = number(range);
  return {
    read(input, place) {
      const value = inRange.read(input, place);
      return Number.isInteger(value) ? value : expected('a whole number', input, place);
    },
    [SCHEMA]: (writer) => ({ ...writer.of(inRange), type: 'integer' }),
  };
}

export function boolean(): Field<boolean, boolean> {
  return {
    read: (input, place) =>
      typeof input === 'boolean' ? input : expected('true or false', input, place),
    [SCHEMA]: () => ({ type: 'boolean' }),
  };
}

export function string(form?: {
  readonly pattern: RegExp;
  readonly fix: string;
}): Field<string, string> {
  return {
    read(input, place) {
      if (typeof input === 'number')
        place.refuse(`Expected text, but found ${input}.`, 'Put it in quotes.');
      if (input === null)
        place.refuse(
          'Expected text, but found null.',
          'Write text here, in quotes if it begins with "#".',
        );
      if (typeof input !== 'string') return expected('text', input, place);
      if (form && !form.pattern.test(input))
        place.refuse(`${quote(input)} is not allowed here.`, form.fix);
      return input;
    },
    // A schema's pattern has no flags, and not every validator knows Unicode classes.
    [SCHEMA]: () => ({
      type: 'string',
      pattern: form?.pattern.flags ? undefined : form?.pattern.source,
    }),
  };
}

export function oneOf<const T extends string>(choices: readonly T[]): Field<T, T> {
  return {
    read: (input, place) =>
      choices.find((choice) => choice === input) ??
      place.refuse(`${quote(input)} is not one of the choices.`, () =>
        didYouMean(typeof input === 'string' ? input : '', choices),
      ),
    [SCHEMA]: () => ({ type: 'string', enum: choices }),
  };
}

export const languageField: Field<Language, string> = {
  read(input, place) {
    const written = string().read(input, place);
    const tag = languageTag(written);
    const fix = tag ? `Write "${tag}".` : 'Use one such as "en", "zh" or "pt-BR".';
    return tag === written ? tag : place.refuse(`${quote(written)} is no language tag.`, fix);
  },
  [SCHEMA]: () => ({ type: 'string', pattern: LANGUAGE_TAG.source }),
};

/** Words for people, in any languages. */
export function text(): Field<Text, Text> {
  const anyString = string();
  const words = (input: unknown, place: Place): string => printable(anyString.read(input, place));
  const written = (input: unknown, place: Place): Text => {
    if (!isRecord(input)) return words(input, place);
    const entries = Object.entries(input).filter(([, value]) => value !== undefined);
    if (entries.length === 0) place.refuse('The text has no language.', 'Add one, such as "en".');
    const read = entries.map(([language, value]) => [
      languageField.read(language, place.at(language)),
      words(value, place.at(language)),
    ]);
    return Object.freeze(Object.fromEntries(read) as Text);
  };
  return {
    read(input, place) {
      // An engine's defaults are named by its messages, which are translated as such.
      if (isRecord(input) && isMessage(input as Text)) return input as Text;
      const own = written(input, place);
      return place.reading.translate?.(own, place) ?? own;
    },
    [SCHEMA]: (writer) =>
      writer.named('Text', () => ({
        description: 'One string for every language, or one for each, by its tag.',
        anyOf: [
          { type: 'string' },
          {
            type: 'object',
            properties: Object.fromEntries(LANGUAGES.map((each) => [each, { type: 'string' }])),
            // Strict validators refuse a pattern that matches a listed property too.
            patternProperties: {
              [`^(?!(${LANGUAGES.join('|')})$)${LANGUAGE_TAG.source.slice(1)}`]: { type: 'string' },
            },
            additionalProperties: false,
          },
        ],
      })),
  };
}

/** Any plain data, passed through as it is. */
export function json(): Field<Json, Json> {
  return { read: (input) => input as Json };
}

/** A code pack's function. Whatever it throws becomes a fault that names that pack. */
export function code(): Field<(...args: unknown[]) => unknown> {
  return {
    read(input, place) {
      if (typeof input !== 'function') return expected('a function', input, place);
      const { id = '', pack = '' } = place.owner ?? {};
      return (...args) => {
        try {
          return input(...args) as unknown;
        } catch (error) {
          throw ContentFault.from(error, [id], [pack]);
        }
      };
    },
  };
}
