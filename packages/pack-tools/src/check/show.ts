import { localize, plainText, type Language } from '@game/kernel';
import type { PackUnderTest } from './load.ts';

export interface ShownDefinition {
  readonly id: string;
  readonly section: string;
  readonly name: string;
  readonly facts: readonly string[];
  readonly rules: readonly string[];
}

/** A pack's definitions as players read them in the compendium. */
export function showPack({ game, pack }: PackUnderTest, language: Language): ShownDefinition[] {
  return game
    .compendium(language)
    .entries.filter(({ definition }) => definition.id.startsWith(`${pack.id}:`))
    .map(({ definition: { id, section, name }, tags, lines }) => ({
      id,
      section,
      name: localize(name, language),
      facts: tags.flatMap((tag) => localize(tag ?? '', language) || []),
      rules: lines
        .map(({ title, text }) =>
          [localize(title ?? '', language), plainText(text)].filter(Boolean).join(': '),
        )
        .filter(Boolean),
    }));
}
