import { localize, type LoadedGame, type Text } from '@game/kernel';
import { useLanguage } from '@game/ui';
import { createContext, use, useCallback } from 'react';
import { m } from './messages/index.ts';

/** The Lab's own keys, and those that most games have. */
const COMMON: Readonly<Record<string, Text>> = m.labels.common;

/** `Final HP` for `finalHp`. */
function spelt(key: string): string {
  const words = key
    .replace(/(?<=[a-z])(?=[A-Z])|[.-]/g, ' ')
    .toLowerCase()
    .replace(/\b[hm]p\b/g, (short) => short.toUpperCase());
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The name of a bot, option, section, rule, table, column or metric. */
export function labelOf(labels: LoadedGame['labels'], key: string): Text {
  return [labels ?? {}, COMMON].find((table) => Object.hasOwn(table, key))?.[key] ?? spelt(key);
}

/** Whether it has one in this language. A key that is only spelt out is English. */
export function useHasLabel(): (key: string) => boolean {
  const [labels, language] = [use(LabelsContext), useLanguage()];
  return (key) => language === 'en' || labelOf(labels, key) !== spelt(key);
}

/** Those of the game that is open. */
export const LabelsContext = createContext<LoadedGame['labels']>(undefined);

export function useLabel(): (key: string) => string {
  const [labels, language] = [use(LabelsContext), useLanguage()];
  return useCallback((key) => localize(labelOf(labels, key), language), [labels, language]);
}
