import { IntlMessageFormat } from 'intl-messageformat';
import { getOwn, isRecord } from '../json.ts';
import { m } from '../messages/index.ts';
import { isMessage } from './messages.ts';
import { plainText, type Phrase, type Slots } from './phrase.ts';
import { printable } from './printable.ts';
import { memo } from '../memo.ts';
import { inEveryLanguage, localize, ownText, type Language, type Text } from './text.ts';

type Filling = Slots[string];

const compiled = new Map<string, IntlMessageFormat>();

const numberFormat = /* @__PURE__ */ memo(
  (language: Language) =>
    new Intl.NumberFormat(language, { useGrouping: false, maximumFractionDigits: 20 }),
);

/** A number with the language's own decimal mark and digits. */
export function numberText(value: number, language: Language): string {
  return language === 'en' ? String(value) : numberFormat(language).format(value + 0);
}

function phraseOf(filling: Filling, language: Language): Phrase {
  if (typeof filling === 'object') return filling;
  if (typeof filling === 'number' && filling < 0) return say(m.minus, language, { size: -filling });
  if (typeof filling === 'number') return [{ text: numberText(filling, language) }];
  return filling === '' ? [] : [{ text: String(filling) }];
}

/** Passes through the formatter as a part of its own, and still picks a plural or a selection. */
class Argument {
  constructor(readonly filling: Filling) {}

  [Symbol.toPrimitive](): string | number {
    const { filling } = this;
    return typeof filling === 'object' ? filling.map(({ text }) => text).join('') : filling;
  }
}

function format(source: string, language: Language, slot: (name: string) => Filling): Filling[] {
  const key = `${language} ${source}`;
  const message =
    compiled.get(key) ?? new IntlMessageFormat(source, language, undefined, { ignoreTag: true });
  compiled.set(key, message);
  const values = new Proxy(
    {},
    { has: () => true, get: (_, name: string) => new Argument(slot(name)) },
  );
  return message
    .formatToParts<Argument>(values)
    .map(({ value }) => (typeof value === 'string' ? value : value.filling));
}

/**
 * Fills each `{slot}` of a pack's text or a catalog's message. What goes into a slot is never read as a
 * template again, and a number below 0 is put in words.
 */
export function say(template: Text, language: Language, slots: Slots = {}): Phrase {
  const source = localize(template, language);
  const slot = (name: string): Filling => getOwn(slots, name) ?? `{${name}}`;
  const pieces = isMessage(template)
    ? // What falls back to English takes its plurals too.
      format(source, ownText(template, language) ? language : 'en', slot)
    : source.split(/\{(\w+)\}/).map((piece, index) => (index % 2 === 0 ? piece : slot(piece)));
  return pieces.flatMap((piece) => phraseOf(piece, language));
}

/** As `say`, for text that needs no tooltips. */
export function sayPlain(template: Text, language: Language, slots?: Slots): string {
  return plainText(say(template, language, slots));
}

/** A template with its slots filled, for a caller that does not know the language yet. */
export function inEachLanguage(
  template: Text,
  slots: Readonly<Record<string, Filling | Text>>,
): Text {
  const filled = (language: Language): string => {
    const own = Object.entries(slots).map(([name, slot]) => [
      name,
      isRecord(slot) ? localize(slot as Text, language) : slot,
    ]);
    return sayPlain(template, language, Object.fromEntries(own));
  };
  return inEveryLanguage(filled);
}

export type Translate = (template: Text, slots?: Slots) => string;

/** Fills templates in one language. Slots may hold anyone's words, so control codes are taken out. */
export function translator(language: Language): Translate {
  return (template, slots) => printable(sayPlain(template, language, slots));
}
