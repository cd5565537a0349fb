import { plainText, say, type Language, type Slots, type Text } from '@game/kernel';
import { useCallback } from 'react';
import { useSettings } from './settings.ts';

export type Translate = (template: Text, slots?: Slots) => string;

export function useLanguage(): Language {
  return useSettings((settings) => settings.language);
}

/** Both languages stand side by side where they are used, so neither can fall behind. */
export function useT(): Translate {
  const language = useLanguage();
  return useCallback((template, slots) => plainText(say(template, language, slots)), [language]);
}
