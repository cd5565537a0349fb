/** The languages that the toolkit's own text comes in. Packs can add any other. */
export const LANGUAGES = ['en', 'zh'] as const;

/** A language tag, such as `en`, `zh` or `pt-BR`. */
export type Language = (typeof LANGUAGES)[number] | (string & {});

/** One string for every language, or one for each, by its tag. */
export type Text = string | { readonly [language: string]: string | undefined };

/** On a text, what works it out in a language that it does not hold. */
export const IN_LANGUAGE = Symbol.for('triptych.inLanguage');

type Open = Exclude<Text, string> & { [IN_LANGUAGE]?(language: Language): string | undefined };

/** A language, and at will a script, a region and variants, in their usual letter case. */
export const LANGUAGE_TAG = /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-([A-Z]{2}|\d{3}))?(-[a-z\d]{5,8})?$/;

/** The tag of a locale's name, such as `pt-BR` for `pt_br.UTF-8`, if it has one. */
export function languageTag(locale: string): Language | undefined {
  const tag = (locale.trim().split(/[.@]/)[0] as string)
    .toLowerCase()
    .replace(/[-_]([a-z\d]*)/g, (_all, part: string) => {
      const capitals = part.length === 2 ? 2 : part.length === 4 ? 1 : 0;
      return `-${part.slice(0, capitals).toUpperCase()}${part.slice(capitals)}`;
    });
  return LANGUAGE_TAG.test(tag) ? tag : undefined;
}

const wider = (tag: string): string => tag.slice(0, Math.max(0, tag.lastIndexOf('-')));

/** The text in this language or a wider one, as `pt` is for `pt-BR`, if it has either. */
export function ownText(text: Open, language: Language): string | undefined {
  for (let tag = language; tag; tag = wider(tag)) {
    const found = text[tag] || text[IN_LANGUAGE]?.(tag);
    if (found) return found;
  }
  return undefined;
}

/** The text in the language asked for, or else in English, or else in the first that it has. */
export function localize(text: Text, language: Language): string {
  if (typeof text === 'string') return text;
  return ownText(text, language) || text.en || Object.values(text).find(Boolean) || '';
}

/** A text that is worked out, for a caller that does not know the language yet. */
export function inEveryLanguage(write: (language: Language) => string): Text {
  const text = Object.fromEntries(LANGUAGES.map((language) => [language, write(language)]));
  return Object.defineProperty(text, IN_LANGUAGE, { value: write });
}

/** The first of the `offered` languages among locale names such as `zh-CN` or `en_US.UTF-8`, or else the first offered. */
export function preferredLanguage(
  locales: readonly (string | undefined)[],
  offered: readonly Language[] = LANGUAGES,
): Language {
  const base = (tag: string): string | undefined => tag.split(/[-_.]/)[0]?.toLowerCase();
  for (const locale of locales) {
    const kin = offered.filter((each) => base(each) === base(locale ?? ''));
    const found = kin.find((each) => each === languageTag(locale ?? '')) ?? kin[0];
    if (found) return found;
  }
  return offered[0] ?? 'en';
}
