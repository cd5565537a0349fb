import type { Compendium, CompendiumEntry, Language, Text } from '@game/kernel';
import { sayPlain } from '@game/kernel/engine';
import type { Content } from '../content/definitions.ts';
import { m } from '../messages/index.ts';
import { describe, describeMove, type Described } from '../text/describe.ts';
import { CARD_TYPE_NAMES, KEYWORDS, RARITY_NAMES } from '../text/glossary.ts';

const SECTIONS = m.compendium.sections;

type Section = keyof typeof SECTIONS;

const TIERS = { normal: '', elite: m.compendium.elite, boss: m.compendium.boss };

function entryOf(definition: Described, language: Language): CompendiumEntry {
  const hp = 'hp' in definition && [...new Set([definition.hp.min, definition.hp.max])].join('–');
  const moves =
    'moves' in definition
      ? definition.moves.map((move) => ({
          title: move.name,
          text: describeMove(definition, move, language),
        }))
      : [];
  const { section } = definition;
  return {
    section,
    definition,
    tags: [
      'character' in definition ? definition.character?.name : undefined,
      'rarity' in definition ? RARITY_NAMES[definition.rarity] : undefined,
      'type' in definition ? CARD_TYPE_NAMES[definition.type] : undefined,
      'tier' in definition ? TIERS[definition.tier] : undefined,
      hp ? sayPlain(m.compendium.hp, language, { hp }) : undefined,
      'level' in definition ? String(definition.level) : undefined,
    ],
    // An event's options are for the player to find.
    lines: section === 'events' ? [] : [{ text: describe(definition, language) }, ...moves],
  };
}

export function compendiumOf(content: Content, language: Language): Compendium {
  const entries = (Object.keys(SECTIONS) as Section[])
    .flatMap((section): readonly Described[] => content[section].all)
    .filter((each) => !('isUpgrade' in each && each.isUpgrade) && !('show' in each && !each.show))
    .map((each) => entryOf(each, language));
  const isUsed = ([section]: [string, Text]): boolean =>
    entries.some((entry) => entry.section === section);
  return {
    sections: Object.fromEntries(Object.entries(SECTIONS).filter(isUsed)),
    entries,
    glossary: Object.values(KEYWORDS),
  };
}
