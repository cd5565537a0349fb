import type { Json, Seed } from '@game/kernel';
import { field, type Field } from '@game/kernel/engine';
import type { BattleOptions } from '../battle/options.ts';
import type { CardDefinition, PotionDefinition } from '../content/definitions.ts';
import { battleField } from '../effects/pack-api.ts';

export type ScenarioAction =
  | 'endTurn'
  | 'done'
  /** The first such card in hand. `target` defaults to the first living enemy. */
  | { readonly play: string; readonly target?: number }
  /** The first such potion in the belt. */
  | { readonly drink: string; readonly target?: number }
  /** The first such card among the options, or the option at an index. */
  | { readonly choose: string | number };

/** A starting position, with actions to take and a result to expect. */
export interface Scenario extends BattleOptions {
  readonly game?: 'cards';
  readonly name?: string;
  readonly seed?: Seed;
  readonly actions?: readonly ScenarioAction[];
  /** Any part of the result. */
  readonly expect?: Json;
}

export type ScriptedAction =
  | 'endTurn'
  | 'done'
  | { readonly play: CardDefinition; readonly target: number | undefined }
  | { readonly drink: PotionDefinition; readonly target: number | undefined }
  | { readonly choose: CardDefinition | number };

function numberOr<T>(other: Field<T>): Field<T | number> {
  return {
    read: (input, place) => (typeof input === 'number' ? field.int() : other).read(input, place),
  };
}

const play = field.object({ play: battleField.card(), target: field.optional(field.int()) });
const drink = field.object({ drink: battleField.potion(), target: field.optional(field.int()) });
const choose = field.object({ choose: numberOr(battleField.card()) });

export const actionField: Field<ScriptedAction> = field.shortOrLong(
  field.oneOf(['endTurn', 'done']),
  {
    read(input, place) {
      const has = (key: string): boolean => Object.hasOwn(input as object, key);
      return (has('choose') ? choose : has('drink') ? drink : play).read(input, place);
    },
  },
);
