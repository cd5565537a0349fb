// The fields that several sections and effects share.
import type { Definition } from '@game/kernel';
import {
  colorField,
  field,
  lookFields,
  traitFields,
  weakMemo,
  filterField,
} from '@game/kernel/engine';
import type { Place, Read } from '@game/kernel/engine';
import { CARD_RARITIES, CARD_TYPES, STATS } from './terms.ts';

/** What the fields inside a definition found out, for the definition itself to use. */
interface Notes {
  aimed: boolean;
  readonly moves: [name: string, place: Place][];
}

/** Enemies that an effect summons or starts a fight with. They do not join the pools by themselves. */
export const calledByEffects = new WeakSet<Definition>();

const notesOf = weakMemo((_key: object): Notes => ({ aimed: false, moves: [] }));

export function notesAt(place: Place): Notes {
  return notesOf(place.owner ?? place);
}

/** Has a card or a potion ask for a target. What it grants is about others, later. */
export function noteAimed(place: Place): void {
  if ((place.role === 'card' || place.role === 'potion') && !place.locals?.$grant)
    notesAt(place).aimed = true;
}

export const look = { ...lookFields, color: field.optional(colorField) };

/** How a definition is shown. */
export type Look = Read<typeof look>;

export const trait = traitFields(STATS);

export const cardType = field.named('CardType', field.oneOf(CARD_TYPES));
export const cardRarity = field.named('CardRarity', field.oneOf(CARD_RARITIES));

/** The fields that narrow a random card. */
export const anyCard = {
  cardType: field.doc(field.optional(cardType), 'Narrows a random card.'),
  rarity: field.doc(field.optional(cardRarity), 'Narrows a random card.'),
};

/** `anyCard`, with a test. */
export const cardFilter = {
  ...anyCard,
  pool: field.doc(
    field.optional(field.oneOf(['rewards', 'all'])),
    '`all` picks evenly among every card loaded but upgrades, whatever its rarity and character. By default it is those that rewards offer.',
  ),
  where: field.doc(field.optional(filterField('card')), 'A test of `it`, the card as printed.'),
};

/** The name of one of the enclosing enemy's moves. */
export const moveName = field.map(field.string(), (name, place) => {
  if (place.owner?.section !== 'enemies') place.refuse('Only an enemy has moves.', 'Remove this.');
  notesAt(place).moves.push([name, place]);
  return name;
});
