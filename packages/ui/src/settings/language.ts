import { loadLanguage, plainText, say, type Language, type Slots, type Text } from '@game/kernel';
import { use, useCallback } from 'react';
import { noteLanguageFailed, useLanguageFailed, useLanguages, useSettings } from './settings.ts';

export type Translate = (template: Text, slots?: Slots) => string;

/** Each is named in itself, whichever is shown. */
export function useLanguageNames(): readonly (readonly [Language, string])[] {
  return useLanguages().map((tag) => {
    const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
    return [tag, name.charAt(0).toLocaleUpperCase(tag) + name.slice(1)];
  });
}

let fetching: Promise<void> | undefined;
let arrival: Promise<void> | undefined;

/** Suspends while the catalogs of code that has just arrived are fetched, so that no English shows meanwhile. */
export function useLanguage(): Language {
  const language = useSettings((settings) => settings.language);
  const next = useLanguageFailed.getState() ? undefined : loadLanguage(language);
  if (next && next !== fetching) [fetching, arrival] = [next, next.catch(noteLanguageFailed)];
  // React wants the promise that it waited for to be used again.
  if (arrival) use(arrival);
  return language;
}

function useTranslate(language: Language): Translate {
  return useCallback((template, slots) => plainText(say(template, language, slots)), [language]);
}

export function useT(): Translate {
  return useTranslate(useLanguage());
}

/** Never suspends, for what is shown while something else does. Only the shell's own text is sure to be there. */
export function useShellT(): Translate {
  return useTranslate(useSettings((settings) => settings.language));
}

/** For the `lang` attribute. */
export function useLanguageTag(): string {
  return useSettings(({ language }) => (language === 'zh' ? 'zh-Hans' : language));
}
