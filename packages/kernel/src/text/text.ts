export const LANGUAGES = ['en', 'zh'] as const;

/** English or Simplified Chinese. */
export type Language = (typeof LANGUAGES)[number];

/** One string for every language, or one for each. */
export type Text = string | { readonly en?: string; readonly zh?: string };

/** The text in the language asked for, or else in the one that it has. */
export function localize(text: Text, language: Language): string {
  return typeof text === 'string' ? text : text[language] || text.en || text.zh || '';
}

/** The first supported language among locale names such as `zh-CN` or `en_US.UTF-8`. */
export function preferredLanguage(locales: readonly (string | undefined)[]): Language {
  const codes = locales.map((locale) => locale?.toLowerCase().split(/[-_.]/)[0]);
  return codes.find((code): code is Language => LANGUAGES.some((known) => known === code)) ?? 'en';
}
