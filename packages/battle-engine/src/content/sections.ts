import type { Registry } from '@game/kernel';
import { field, scriptField, traitFields, type Field, type Section } from '@game/kernel/engine';
import { STATS } from '../battle/numbers.ts';
import type { BattleContext } from '../effects/contract.ts';
import {
  CARD_RARITIES,
  CARD_TYPES,
  DECAYS,
  MAX_ENEMIES,
  POOLS,
  RELIC_RARITIES,
} from './definitions.ts';
import type {
  ActDefinition,
  CardDefinition,
  CharacterDefinition,
  EnemyDefinition,
  RelicDefinition,
  Sections,
} from './definitions.ts';
import { enemySection } from './enemy-section.ts';
import { battleField, flag, look, notesAt } from './fields.ts';

const UPGRADE_SUFFIX = '+';

const character = field.optional(field.ref<CharacterDefinition>('characters'));
const reaction = field.optional(scriptField<BattleContext>('hook'));
const cost: Field<number | 'X'> = {
  read: (input, place) => (input === 'X' ? input : field.int({ min: 0 }).read(input, place)),
};

const card = field.object({
  ...look,
  type: field.oneOf(CARD_TYPES),
  rarity: field.orElse(field.oneOf(CARD_RARITIES), 'common'),
  character,
  cost,
  exhaust: flag,
  retain: flag,
  ethereal: flag,
  innate: flag,
  whenDrawn: reaction,
  whenDiscarded: reaction,
  whenExhausted: reaction,
  whenHeld: reaction,
  unplayable: flag,
  effects: field.orElse(scriptField<BattleContext>('card'), []),
});

const trait = traitFields<BattleContext>(STATS);

export const sections: { readonly [K in keyof Sections]: Section<Sections[K]> } = {
  cards: {
    noun: 'card',
    variant: { field: 'upgrade', suffix: UPGRADE_SUFFIX },
    fields: field.map(card, (read, place) => ({
      ...read,
      cost: read.cost === 'X' ? 0 : read.cost,
      costsX: read.cost === 'X',
      needsTarget: notesAt(place).aimed,
      upgrade: undefined,
      isUpgrade: false,
    })),
  },
  statuses: {
    noun: 'status',
    fields: field.object({
      ...look,
      positive: field.orElse(field.boolean(), true),
      decay: field.orElse(field.oneOf(DECAYS), 'never'),
      fades: flag,
      allowNegative: flag,
      ...trait,
    }),
  },
  relics: {
    noun: 'relic',
    fields: field.object({
      ...look,
      rarity: field.orElse(field.oneOf(RELIC_RARITIES), 'common'),
      character,
      pickup: field.orElse(scriptField<BattleContext>('run'), []),
      ...trait,
    }),
  },
  potions: {
    noun: 'potion',
    fields: field.map(
      field.object({
        ...look,
        rarity: field.orElse(field.oneOf(['common', 'uncommon', 'rare']), 'common'),
        character,
        anywhere: flag,
        effects: scriptField<BattleContext>('potion'),
      }),
      (read, place) => ({ ...read, needsTarget: notesAt(place).aimed }),
    ),
  },
  enemies: enemySection,
  encounters: {
    noun: 'encounter',
    fields: field.object({
      enemies: field.list(field.ref<EnemyDefinition>('enemies'), { min: 1, max: MAX_ENEMIES }),
      act: field.optional(field.ref<ActDefinition>('acts')),
      pool: field.oneOf(POOLS),
      weight: field.orElse(field.number({ min: 0 }), 1),
    }),
  },
  acts: {
    noun: 'act',
    fields: field.object({
      ...look,
      rows: field.orElse(field.int({ min: 1, max: 99 }), 15),
      weakFights: field.orElse(field.int({ min: 0 }), 2),
      effects: field.orElse(scriptField<BattleContext>('run'), []),
    }),
  },
  rooms: {
    noun: 'room',
    fields: field.object({
      ...look,
      weight: field.orElse(field.number({ min: 0 }), 1),
      fromRow: field.orElse(field.int({ min: 1 }), 1),
      rows: field.orElse(field.list(field.int()), []),
      repeats: flag,
      effects: scriptField<BattleContext>('run'),
    }),
  },
  events: {
    noun: 'event',
    fields: field.object({
      ...look,
      acts: field.optional(field.list(field.ref<ActDefinition>('acts'))),
      when: field.orElse(battleField.condition(), []),
      effects: scriptField<BattleContext>('run'),
    }),
  },
  difficulties: {
    noun: 'difficulty',
    fields: field.object({ ...look, level: field.int({ min: 1, max: 99 }), ...trait }),
  },
  characters: {
    noun: 'character',
    fields: field.object({
      ...look,
      deck: field.list(battleField.card()),
      relics: field.map(
        field.orElse(field.list(field.ref<RelicDefinition>('relics')), []),
        (relics) => [...new Set(relics)],
      ),
      maxHp: field.optional(field.int({ min: 1 })),
      gold: field.orElse(field.int({ min: 0 }), 0),
    }),
  },
};

/** Ties each card to the one whose ID adds a plus, however that one was written. */
export function linkUpgrades(cards: Registry<CardDefinition>): void {
  for (const base of cards.all) {
    const upgrade = cards.find(base.id + UPGRADE_SUFFIX);
    if (!upgrade) continue;
    Object.assign(base, { upgrade });
    Object.assign(upgrade, { isUpgrade: true });
  }
}
