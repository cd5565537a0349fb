// The player, and what a player can hold.
import type { Definition, Id } from '@game/kernel';
import {
  field,
  flagField as flag,
  listField,
  scriptField,
  wholeField,
  conditionField,
  costsField,
} from '@game/kernel/engine';
import type { Defined } from '@game/kernel/engine';
import { cardRarity, cardType, look, notesAt, trait } from './fields.ts';
import { DECAYS, RELIC_RARITIES } from './terms.ts';
import { optionFields } from './relic-options.ts';
import { aimsLater } from './scripts.ts';

const { doc, object, oneOf, optional, orElse, ref } = field;

export type CardId = Id<'card'>;
export type StatusId = Id<'status'>;
export type RelicId = Id<'relic'>;
export type PotionId = Id<'potion'>;
export type CharacterId = Id<'character'>;
export type TokenId = Id<'token'>;

export interface CardDefinition extends Definition<CardId>, Defined<typeof cards> {}
export interface StatusDefinition extends Definition<StatusId>, Defined<typeof statuses> {}
export interface RelicDefinition extends Definition<RelicId>, Defined<typeof relics> {}
export interface TokenDefinition extends Definition<TokenId>, Defined<typeof tokens> {}
export interface PotionDefinition extends Definition<PotionId>, Defined<typeof potions> {}
export interface CharacterDefinition extends Definition<CharacterId>, Defined<typeof characters> {}

const character = doc(
  optional(ref<CharacterDefinition>('characters')),
  "Whose rewards it appears in; everyone's by default.",
);
const reaction = optional(scriptField('hook'));

const card = object({
  ...look,
  type: cardType,
  rarity: doc(
    orElse(cardRarity, 'common'),
    'Common, uncommon and rare cards are offered as rewards.',
  ),
  character,
  cost: doc(
    field.either((input) => input !== 'X', field.int({ min: 0 }), oneOf(['X'])),
    '`X` spends all remaining energy.',
  ),
  exhaust: flag,
  retain: doc(flag, 'It stays in the hand at turn end.'),
  ethereal: doc(flag, 'It is exhausted if it is in the hand at turn end.'),
  innate: doc(flag, 'It starts on top of the draw pile.'),
  whenDrawn: doc(reaction, 'Each `when…` list runs as a hook does: without modifiers or a target.'),
  whenDiscarded: doc(reaction, 'Only an effect discards, not the end of a turn.'),
  whenExhausted: reaction,
  whenHeld: doc(reaction, 'If it is in the hand at turn end.'),
  unplayable: flag,
  playableIf: doc(orElse(conditionField(), []), 'It is refused while this fails.'),
  costs: costsField(),
  effects: orElse(scriptField('card'), []),
  hooks: doc(
    trait.hooks,
    'Each copy has them in any pile but `aside`. They hear of every card, unless they say `for: this`.',
  ),
  modifiers: doc(
    trait.modifiers,
    "They change that copy's own numbers, unless they say `for: self`.",
  ),
});

export const cards = {
  noun: 'card',
  variant: {
    field: 'upgrade',
    suffix: '+',
    doc: 'The fields that differ in the upgraded card, whose ID ends in `+`.',
  } as const,
  fields: field.map(card, (read, place) => ({
    ...read,
    /** 0 for an X cost. */
    cost: read.cost === 'X' ? 0 : read.cost,
    costsX: read.cost === 'X',
    /** Whether any of its effects is about one chosen enemy. */
    needsTarget: notesAt(place).aimed || aimsLater(read.effects),
    // `link` sets these two.
    upgrade: undefined as CardDefinition | undefined,
    isUpgrade: false,
  })),
};

export const statuses = {
  noun: 'status',
  fields: object({
    ...look,
    positive: orElse(field.boolean(), true),
    decay: doc(orElse(oneOf(DECAYS), 'never'), 'When it loses a stack.'),
    fades: doc(flag, 'Whether decay takes all its stacks, and not one.'),
    allowNegative: flag,
    maxStacks: optional(field.int({ min: 1 })),
    group: doc(optional(field.string()), 'Gaining it ends the other statuses of this group.'),
    whenStarted: doc(reaction, 'When an effect gives it to one who had none.'),
    whenEnded: doc(
      reaction,
      'When it is lost, by any means but death. `amount` is the stacks that it had.',
    ),
    ...trait,
  }),
};

export const relicRarity = field.named('RelicRarity', oneOf(RELIC_RARITIES));

export const relics = {
  noun: 'relic',
  fields: object({
    ...look,
    rarity: orElse(relicRarity, 'common'),
    character,
    pickup: doc(orElse(scriptField('run'), []), 'Run once, when it is gained.'),
    ...optionFields,
    ...trait,
  }),
};

const potion = object({
  ...look,
  rarity: orElse(oneOf(['common', 'uncommon', 'rare']), 'common'),
  character,
  anywhere: doc(flag, 'Whether it can also be drunk outside battle.'),
  unplayable: doc(flag, 'It cannot be drunk, and acts only through its hooks and modifiers.'),
  effects: orElse(scriptField('potion'), []),
  hooks: doc(trait.hooks, 'Each copy in the belt has them. `losePotion` uses one up.'),
  modifiers: trait.modifiers,
});

export const potions = {
  noun: 'potion',
  doc: 'Its damage and block skip modifiers.',
  fields: field.map(potion, (read, place) => ({
    ...read,
    needsTarget: notesAt(place).aimed || aimsLater(read.effects),
  })),
};

export const tokens = {
  noun: 'token',
  doc: "It stands in the player's row for a battle. Each copy has its own hooks, modifiers and variables.",
  fields: object({
    ...look,
    effects: doc(orElse(scriptField('hook'), []), 'Run when it is fired. Its damage is no attack.'),
    ...trait,
  }),
};

export const characters = {
  noun: 'character',
  fields: object({
    ...look,
    deck: field.list(ref<CardDefinition>('cards')),
    relics: field.map(
      listField(ref<RelicDefinition>('relics')),
      (all): readonly RelicDefinition[] => [...new Set(all)],
    ),
    maxHp: doc(optional(field.int({ min: 1 })), "The rules' `maxHp` by default."),
    gold: wholeField(0),
  }),
};
