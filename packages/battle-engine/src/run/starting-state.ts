// What a run starts with.
import { field, type Field, type Read } from '@game/kernel/engine';
import { withPieces } from '../battle/options.ts';
import { NO_RESOURCES, NO_BANS, piecesField, type Pieces } from '../battle/resources.ts';
import { owned, type PlayerSetup } from '../battle/setup.ts';
import { ref, type CharacterDefinition, type Content } from '../content/definitions.ts';

/** The highest level that the packs have. */
export function hardestDifficulty({ difficulties }: Content): number {
  return difficulties.all.reduce((most, { level }) => Math.max(most, level), 0);
}

type StartFields = {
  character: Field<CharacterDefinition | undefined>;
  difficulty: Field<number>;
  add: Field<Pieces>;
  remove: Field<Pieces>;
};

export function startFields(content: Content): StartFields {
  return {
    character: field.optional(ref('characters')),
    difficulty: field.orElse(field.int({ min: 0, max: hardestDifficulty(content) }), 0),
    add: piecesField,
    remove: piecesField,
  };
}

/** Removing comes first, so what is both removed and added is held once and never found. */
export function startingStateOf(
  content: Content,
  character: CharacterDefinition,
  { difficulty, add, remove }: Read<StartFields>,
): PlayerSetup {
  const cards = [...new Set(remove.cards.flatMap((card) => [card, card.upgrade ?? card]))];
  const relics = [...new Set(remove.relics)];
  const potions = [...new Set(remove.potions)];
  const banned =
    cards.length + relics.length + potions.length > 0 ? { cards, relics, potions } : NO_BANS;
  const hp = character.maxHp ?? content.rules.maxHp;
  const own = {
    hp,
    maxHp: hp,
    deck: character.deck.filter((card) => !cards.includes(card)).map(owned),
    relics: [...new Set(character.relics)].filter((relic) => !relics.includes(relic)).map(owned),
    resources: { ...NO_RESOURCES, character, difficulty, gold: character.gold, banned },
  };
  return withPieces(content, own, add);
}
