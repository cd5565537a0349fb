import { localize, type Language, type Random, type Text } from '@game/kernel';
import type { WorldLayout } from '../content/world-layout.ts';
import type { AreaDefinition } from '../content/definitions.ts';

export const LONGEST_STORY = 700;

const DEEPEST = 12;

/** Ends an overlong story at a full stop, if it has one. */
export function shorten(story: string): string {
  if (story.length <= LONGEST_STORY) return story;
  const cut = story.slice(0, LONGEST_STORY - 1).replace(/[\ud800-\udbff]$/, '');
  return /^[^]*[.!?。！？]/.exec(cut)?.[0] ?? `${cut}…`;
}

/** An area's backstory from the packs' grammar: the same tale in each language. */
export function tellStory(layout: WorldLayout, area: AreaDefinition, random: Random): Text {
  const { definition: realm } = layout.regionOf(area.level);
  const grammar = new Map<string, (readonly Text[])[]>();
  for (const tale of layout.content.tales.all) {
    const known = grammar.get(tale.symbol) ?? [];
    if ((tale.realm ?? realm) === realm) known.push(tale.lines);
    grammar.set(tale.symbol, known);
  }
  const given = new Map<string, Text>([
    ['area', area.name],
    ['realm', realm.name],
    ['town', realm.town],
    ['enemy', (area.lair ?? random.pick(area.enemies)).name],
  ]);
  const chosen = new Map<string, Text>();
  const lineFor = (symbol: string): Text => {
    const lines = grammar.get(symbol)?.flat() ?? [];
    const line = chosen.get(symbol) ?? (lines.length > 0 ? random.pick(lines) : '');
    chosen.set(symbol, line);
    return line;
  };
  const tell = (language: Language): string => {
    // Each symbol is told once, so a grammar that loops or doubles stays small.
    const told = new Map([...given].map(([symbol, name]) => [symbol, localize(name, language)]));
    const expand = (symbol: string, depth: number): string => {
      const known = told.get(symbol);
      if (known !== undefined || depth > DEEPEST) return known ?? '';
      told.set(symbol, '');
      const line = shorten(localize(lineFor(symbol), language));
      const text = shorten(
        line.replace(/\{(\w+)\}/g, (_slot, inner: string) => expand(inner, depth + 1)),
      );
      told.set(symbol, text);
      return text;
    };
    return expand('story', 0) || localize(area.description ?? area.name, language);
  };
  return Object.fromEntries(layout.content.languages.map((language) => [language, tell(language)]));
}
