import type { Explained } from '../effects/explained.ts';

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
