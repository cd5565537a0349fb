import {
  field,
  InputError,
  Streams,
  type Field as Schema,
  type Place,
  type Seed,
} from '@game/kernel';
import { Bay } from '../bay/bay.ts';
import type {
  CharacterDefinition,
  Content,
  DifficultyDefinition,
  PlacedWeapon,
} from '../content/definitions.ts';
import { Field } from '../field/field.ts';
import type { Geometry } from '../field/frame.ts';
import { RunState } from './state.ts';
import { holdItems, settle } from './stats.ts';
import { openShop } from './waves.ts';

export interface RunOptions {
  /** Without one, the first that is loaded. The same goes for `difficulty`. */
  readonly character?: string;
  readonly difficulty?: string;
  /** By default 5 lanes, 100 px apart and 900 px long. The bay has a row for each lane. */
  readonly field?: Partial<Geometry>;
}

export const geometryField: Schema<Geometry> = field.orElse(
  field.object({
    lanes: field.orElse(field.int({ min: 1, max: 64 }), 5),
    laneGap: field.orElse(field.number({ min: 10, max: 1000 }), 100),
    length: field.orElse(field.number({ min: 100, max: 1_000_000 }), 900),
  }),
  {},
);

export function emptyBay({ rules }: Content, { lanes }: Geometry): Bay {
  return new Bay(lanes, rules.columns, rules.columns + rules.columnPrices.length, rules.bench);
}

/** Opens as many columns as the pieces need. `misfit` hears of any that lies outside the bay. */
export function fillBay(
  bay: Bay,
  pieces: readonly PlacedWeapon[],
  misfit: (index: number) => void,
): Bay {
  for (const [index, { row, col, weapon, tier }] of pieces.entries()) {
    if (row >= bay.rows || col >= bay.width) misfit(index);
    else {
      bay.columns = Math.max(bay.columns, col + 1);
      bay.put(row * bay.width + col, weapon, tier);
    }
  }
  return bay;
}

export function reportMisfit(bay: Bay, place: Place): (index: number) => void {
  return (index) =>
    place
      .at(index)
      .report(
        'This is outside the bay.',
        `Use rows 0 to ${bay.rows - 1} and columns 0 to ${bay.width - 1}.`,
      );
}

const optionsField = field.object({
  character: field.optional(field.ref<CharacterDefinition>('characters')),
  difficulty: field.optional(field.ref<DifficultyDefinition>('difficulties')),
  field: geometryField,
});

export function prepareRun(content: Content, options: unknown): (seed: Seed) => RunState {
  const read = content.read(optionsField, options);
  const { character = content.characters.all[0], difficulty = content.difficulties.all[0] } = read;
  if (!character || content.waves.all.length === 0) {
    throw new InputError('invalid', [
      { message: 'A run needs a character and a wave.', fix: 'Load a pack that has them.' },
    ]);
  }
  const misfits: PlacedWeapon[] = [];
  const bay = fillBay(emptyBay(content, read.field), character.bay, (index) =>
    misfits.push(character.bay[index] as PlacedWeapon),
  );
  // On a field with fewer lanes, a character's outer pieces take whatever room there is.
  for (const { weapon, tier } of misfits) {
    const slot = bay.open().find((each) => !bay.slots[each]);
    if (slot !== undefined) bay.put(slot, weapon, tier);
  }
  return (seed) => {
    const state = new RunState(content, bay.clone(), new Field(read.field), new Streams(seed));
    Object.assign(state, { character, difficulty, gold: character.gold });
    holdItems(state, []);
    settle(state);
    state.hp = state.stats.maxHp;
    openShop(state);
    return state;
  };
}
