import { isGoal } from '../goals/section.ts';
import type { Definition } from '../registry.ts';
import type { Phrase } from '../text/phrase.ts';
import type { Text } from '../text/text.ts';

/** What a screen needs to show a definition. */
export interface Pictured {
  readonly id: string;
  readonly section: string;
  readonly name: Text;
  readonly description?: Text;
  readonly icon?: string;
  readonly art?: string;
  readonly sound?: string;
  readonly color?: string;
  readonly rarity?: string;
}

export interface CompendiumLine {
  readonly title?: Text;
  readonly text: Phrase;
  readonly tone?: 'good' | 'bad' | 'plain';
}

export interface CompendiumEntry {
  /** The key of the compendium's section that lists it. */
  readonly section: string;
  readonly definition: Pictured;
  /** Short facts, such as its rarity and price. Empty ones are not shown. */
  readonly tags: readonly (Text | undefined)[];
  readonly lines: readonly CompendiumLine[];
}

/** All that is loaded, for players to look up. */
export interface Compendium {
  /** Each section's name, by its key, in the order shown. */
  readonly sections: Readonly<Record<string, Text>>;
  readonly entries: readonly CompendiumEntry[];
  /** Terms that are explained when searched for by name. */
  readonly glossary?: readonly { readonly name: Text; readonly text: Text }[];
}

/** Lists every definition that has a name, under its section. */
export function plainCompendium(definitions: readonly Definition[]): Compendium {
  const named = definitions.filter(
    (each): each is Definition & Pictured => 'name' in each && !isGoal(each),
  );
  const title = (section: string): string => section.charAt(0).toUpperCase() + section.slice(1);
  return {
    sections: Object.fromEntries(named.map(({ section }) => [section, title(section)])),
    entries: named.map((definition) => ({
      section: definition.section,
      definition,
      tags: [definition.rarity],
      lines: [],
    })),
  };
}
