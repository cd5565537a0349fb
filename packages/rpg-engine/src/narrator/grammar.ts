import { LANGUAGES, localize, type Language, type Random, type Text } from '@game/kernel';
import type { Atlas } from '../content/atlas.ts';
import type { AreaDefinition } from '../content/definitions.ts';

export const LONGEST_STORY = 700;

const DEEPEST = 12;

/** An area's backstory from the packs' grammar: the same tale in each language. */
export function tellStory(atlas: Atlas, area: AreaDefinition, random: Random): Text {
  const { definition: realm } = atlas.regionOf(area.level);
  const tales = atlas.content.tales.all.filter((tale) => (tale.realm ?? realm) === realm);
  const given = new Map<string, Text>([
    ['area', area.name],
    ['realm', realm.name],
    ['town', realm.town],
    ['enemy', (area.lair ?? random.pick(area.enemies)).name],
  ]);
  const chosen = new Map<string, Text>();
  const lineFor = (symbol: string): Text => {
    const lines = tales.flatMap((tale) => (tale.symbol === symbol ? tale.lines : []));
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
      const line = localize(lineFor(symbol), language).slice(0, LONGEST_STORY);
      const text = line
        .replace(/\{(\w+)\}/g, (_slot, inner: string) => expand(inner, depth + 1))
        .slice(0, LONGEST_STORY);
      told.set(symbol, text);
      return text;
    };
    return expand('story', 0) || localize(area.description ?? area.name, language);
  };
  return Object.fromEntries(LANGUAGES.map((language) => [language, tell(language)]));
}
