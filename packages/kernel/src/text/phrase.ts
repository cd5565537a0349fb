import type { Explained } from '../effects/modifiers.ts';
import type { Language } from './text.ts';

/** A run of plain text, which a screen may attach a tooltip to. It is never markup. */
export interface Part {
  readonly text: string;
  /** What the words name: a definition, or a keyword of the game's own. */
  readonly term?: { readonly section: string; readonly id: string };
  /** How the number shown came about. */
  readonly number?: Explained;
}

export type Phrase = readonly Part[];

export type Slots = Readonly<Record<string, string | number | Phrase>>;

export function plainText(phrase: Phrase): string {
  return phrase.map((part) => part.text).join('');
}

export function joinPhrases(phrases: readonly Phrase[], separator: string): Phrase {
  return phrases
    .filter((phrase) => phrase.length > 0)
    .flatMap((phrase, index) =>
      index > 0 && separator ? [{ text: separator }, ...phrase] : phrase,
    );
}

/** Clauses as one: "a, b and c". */
export function listClauses(clauses: readonly Phrase[], language: Language): Phrase {
  if (language === 'zh') return joinPhrases(clauses, '，');
  return joinPhrases([joinPhrases(clauses.slice(0, -1), ', '), clauses.at(-1) ?? []], ' and ');
}

/** Each clause as a sentence of its own. */
export function sentences(clauses: readonly Phrase[], language: Language): Phrase {
  const stop = { text: language === 'zh' ? '。' : '.' };
  const finished = clauses.map(([first, ...rest]): Phrase => {
    if (!first) return [];
    const text = first.text.charAt(0).toUpperCase() + first.text.slice(1);
    const ended = /[.!?。！？]$/.test((rest.at(-1) ?? first).text);
    return [{ ...first, text }, ...rest, ...(ended ? [] : [stop])];
  });
  return joinPhrases(finished, language === 'zh' ? '' : ' ');
}
