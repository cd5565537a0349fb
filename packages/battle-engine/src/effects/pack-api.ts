import {
  amountField,
  conditionField,
  extendField,
  field,
  scriptField,
  targetField,
} from '@game/kernel/engine';
import type { Field, Shape } from '@game/kernel/engine';
import type {
  CardDefinition,
  EnemyDefinition,
  Pile,
  PotionDefinition,
  Target,
  Aim,
} from '../content/definitions.ts';
import type { RelicDefinition, StatusDefinition } from '../content/definitions.ts';
import { calledByEffects, moveName, noteAimed } from '../content/fields.ts';
import { PILES, TARGETS } from '../content/terms.ts';
import type { Behaviour, EffectKind, ValueKind } from './contract.ts';

const target = targetField(field.named('Target', field.oneOf(TARGETS)), TARGETS, 'fighter');
const pile = field.named('Pile', field.oneOf(PILES));

function aiming<T extends Aim, W>(choice: Field<T, W>, otherwise: W): Field<T, W | undefined> {
  return field.map(field.orElse(choice, otherwise), (read, place) => {
    if (read === 'opponent') noteAimed(place);
    return read;
  });
}

/** The kernel's fields, and the ones that only battles have. */
export const battleField = extendField({
  /** A whole number, or `{ value, times, plus }`. */
  amount: (range?: { min?: number }) => amountField(range),
  condition: () => conditionField(),
  effects: () => scriptField(),
  /** Whom an effect is for. A card with an `opponent` anywhere in it asks for a target. */
  target: (otherwise: Target) => aiming(target, otherwise),
  /** Whom a value is about: `self` unless it says `opponent`. */
  whose: () =>
    aiming<'self' | 'opponent', 'self' | 'opponent'>(field.oneOf(['self', 'opponent']), 'self'),
  pile: (otherwise: Pile) => field.orElse(pile, otherwise),
  card: () => field.ref<CardDefinition>('cards'),
  status: () => field.ref<StatusDefinition>('statuses'),
  relic: () => field.ref<RelicDefinition>('relics'),
  potion: () => field.ref<PotionDefinition>('potions'),
  enemy: () =>
    field.map(field.ref<EnemyDefinition>('enemies'), (enemy, place) => {
      if (place.owner !== enemy) calledByEffects.add(enemy);
      return enemy;
    }),
  /** The name of one of the enclosing enemy's moves. */
  move: () => moveName,
});

/** What a code pack is handed. Its functions only return what they get, with the types inferred. */
export interface PackApi {
  readonly field: typeof battleField;
  effectKind<S extends Shape>(kind: EffectKind<S>): EffectKind<S>;
  valueKind<S extends Shape>(kind: ValueKind<S>): ValueKind<S>;
  behaviour<S extends Shape>(kind: Behaviour<S>): Behaviour<S>;
}

const same = <T>(kind: T): T => kind;

export const packApi: PackApi = Object.freeze({
  field: battleField,
  effectKind: same,
  valueKind: same,
  behaviour: same,
});
