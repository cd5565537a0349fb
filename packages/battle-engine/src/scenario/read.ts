import { field, oneOrMore, scenarioFields, type Field, type Json, type Seed } from '@game/kernel';
import { optionFields, toSetup, type BattleOptions } from '../battle/options.ts';
import type { Setup } from '../battle/setup.ts';
import type { CardDefinition, Content, PotionDefinition } from '../content/definitions.ts';
import { battleField } from '../content/fields.ts';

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

export interface ReadScenario {
  readonly name: string | undefined;
  readonly seed: Seed;
  /** The position as written, for `battleEngine`. */
  readonly options: BattleOptions;
  readonly setup: Setup;
  readonly actions: readonly ScriptedAction[];
  readonly expect: Json | undefined;
}

function numberOr<T>(other: Field<T>): Field<T | number> {
  return {
    read: (input, place) => (typeof input === 'number' ? field.int() : other).read(input, place),
  };
}

const play = field.object({ play: battleField.card(), target: field.optional(field.int()) });
const drink = field.object({ drink: battleField.potion(), target: field.optional(field.int()) });
const choose = field.object({ choose: numberOr(battleField.card()) });

const action: Field<ScriptedAction> = field.shortOrLong(field.oneOf(['endTurn', 'done']), {
  read(input, place) {
    const has = (key: string): boolean => Object.hasOwn(input as object, key);
    return (has('choose') ? choose : has('drink') ? drink : play).read(input, place);
  },
});

const written = field.object({
  ...scenarioFields('cards'),
  ...optionFields,
  actions: field.orElse(field.list(action), []),
});

/** Reads one scenario or a list, as data or a `Document`. */
export function readScenarios(content: Content, input: unknown): readonly ReadScenario[] {
  const one: Field<ReadScenario> = {
    read(raw, place) {
      const { name, seed, actions, expect, ...position } = written.read(raw, place);
      const { player, deck, draw, enemies } = raw as Scenario;
      const options = { player, deck, draw, enemies };
      return { name, seed, actions, expect, options, setup: toSetup(content, position, place) };
    },
  };
  return content.read(oneOrMore(one), input);
}
