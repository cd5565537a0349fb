import type { Definition } from '@game/kernel';
import {
  amountField,
  artField,
  colorField,
  conditionField,
  field,
  lookFields,
  scriptField,
} from '@game/kernel/engine';
import type { Amount, Condition, Field, Place } from '@game/kernel/engine';
import { PILES, TARGETS } from '../effects/contract.ts';
import type { BattleContext, Pile, Target } from '../effects/contract.ts';
import type {
  CardDefinition,
  Effects,
  EnemyDefinition,
  PotionDefinition,
  RelicDefinition,
  StatusDefinition,
} from './definitions.ts';
import { CARD_RARITIES, CARD_TYPES } from './definitions.ts';

/** What the fields inside a definition found out, for the definition itself to use. */
interface Notes {
  aimed: boolean;
  readonly moves: [name: string, place: Place][];
}

/** Enemies that an effect summons or starts a fight with. They do not join the pools by themselves. */
export const calledByEffects = new WeakSet<EnemyDefinition>();

const notes = new WeakMap<Definition, Notes>();

export function notesAt({ owner }: Place): Notes {
  const found = (owner && notes.get(owner)) ?? { aimed: false, moves: [] };
  if (owner) notes.set(owner, found);
  return found;
}

function aiming<T extends Target>(choices: readonly T[], otherwise: T): Field<T> {
  return field.map(field.orElse(field.oneOf(choices), otherwise), (target, place) => {
    if (target === 'opponent' && place.role !== 'hook') notesAt(place).aimed = true;
    return target;
  });
}

/** The kernel's fields, and the ones that only battles have. */
export const battleField = Object.freeze({
  ...field,
  /** A whole number, or `{ value, times, plus }`. */
  amount: (range?: { min?: number }): Field<Amount<BattleContext>> => amountField(range),
  condition: (): Field<Condition<BattleContext>> => conditionField(),
  effects: (): Field<Effects> => scriptField(),
  /** Whom an effect is for. A card with an `opponent` anywhere in it asks for a target. */
  target: (otherwise: Target): Field<Target> => aiming(TARGETS, otherwise),
  /** Whom a value is about: `self` unless it says `opponent`. */
  whose: (): Field<'self' | 'opponent'> => aiming(['self', 'opponent'], 'self'),
  pile: (otherwise: Pile): Field<Pile> => field.orElse(field.oneOf(PILES), otherwise),
  card: (): Field<CardDefinition> => field.ref('cards'),
  status: (): Field<StatusDefinition> => field.ref('statuses'),
  relic: (): Field<RelicDefinition> => field.ref('relics'),
  potion: (): Field<PotionDefinition> => field.ref('potions'),
  enemy: (): Field<EnemyDefinition> =>
    field.map(field.ref<EnemyDefinition>('enemies'), (enemy, place) => {
      if (place.owner !== enemy) calledByEffects.add(enemy);
      return enemy;
    }),
  /** The name of one of the enclosing enemy's moves. */
  move: (): Field<string> =>
    field.map(field.string(), (name, place) => {
      if (place.owner?.section !== 'enemies')
        place.refuse('Only an enemy has moves.', 'Remove this.');
      notesAt(place).moves.push([name, place]);
      return name;
    }),
});

export const look = {
  ...lookFields,
  art: artField,
  color: field.optional(colorField),
};

export const flag = field.orElse(field.boolean(), false);

/** The fields that narrow a random card. */
export const anyCard = {
  cardType: field.optional(field.oneOf(CARD_TYPES)),
  rarity: field.optional(field.oneOf(CARD_RARITIES)),
};

export const startingStatuses = field.orElse(field.entries(battleField.status(), field.int()), {});
