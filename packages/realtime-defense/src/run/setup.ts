import { refuse, type Seed } from '@game/kernel';
import {
  cap,
  field,
  sizeField,
  Streams,
  wholeField,
  type InputOf,
  type Place,
} from '@game/kernel/engine';
import { Bay } from '../bay/bay.ts';
import { stepsOf } from '../bay/footprint.ts';
import { firstFit } from '../bay/moving.ts';
import {
  ref,
  type Content,
  type ItemDefinition,
  type PlacedWeapon,
  type WeaponDefinition,
} from '../content/definitions.ts';
import { goods } from '../content/player-sections.ts';
import { LANES } from '../content/terms.ts';
import { Field } from '../field/field.ts';
import type { Geometry } from '../field/frame.ts';
import { Context } from './context.ts';
import { sellPriceOf } from './offers.ts';
import { RunState, type VersionedRules } from './state.ts';
import { announceItem, holdItems, settle } from './stats.ts';
import { endAction } from './upkeep.ts';
import { offerLevel, openShop } from './waves.ts';

export type RunOptions = InputOf<typeof optionsField>;

export const geometryField = field.orElse(
  field.object({
    lanes: wholeField(LANES, 1, 64),
    laneGap: sizeField(100, 10, 1000),
    length: sizeField(900, 100, 1_000_000),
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
  for (const [index, { row, col, weapon, tier, turn }] of pieces.entries()) {
    const last = col + Math.max(...stepsOf(weapon, turn).fills.map(({ right }) => right));
    const isInside = row < bay.rows && last < bay.width;
    if (isInside) bay.columns = Math.max(bay.columns, last + 1);
    if (isInside && bay.fits(weapon, row * bay.width + col, turn))
      bay.put(row * bay.width + col, weapon, tier, turn);
    else misfit(index);
  }
  return bay;
}

export function reportMisfit(bay: Bay, place: Place): (index: number) => void {
  return (index) =>
    place
      .at(index)
      .report(
        'This is outside the bay, or on another piece.',
        `Use rows 0 to ${bay.rows - 1} and columns 0 to ${bay.width - 1}.`,
      );
}

const optionsField = field.object({
  /** Without one, the first that is loaded. The same goes for `difficulty`. */
  character: field.optional(ref('characters')),
  difficulty: field.optional(ref('difficulties')),
  /** By default 5 lanes, 100 px apart and 900 px long. The bay has a row for each lane. */
  field: geometryField,
  /** To start with as well. Ammo takes the first free cells, then the bench, which grows. What is still left over is sold. */
  add: goods,
  /** To leave out of the character's bay, and never to offer. */
  remove: goods,
});

/** False if there is no room. */
function putAnywhere(bay: Bay, weapon: WeaponDefinition, tier: number): boolean {
  const fit = firstFit(bay, weapon);
  if (fit) bay.put(fit.to, weapon, tier, fit.turn);
  return fit !== undefined;
}

export function prepareRun(
  content: Content,
  versioned: VersionedRules,
  options: unknown,
): (seed: Seed) => RunState {
  const read = content.read(optionsField, options);
  const { character = content.characters.all[0], difficulty = content.difficulties.all[0] } = read;
  if (!character || content.waves.all.length === 0)
    refuse('A run needs a character and a wave.', 'Load a pack that has them.');
  const misfits: PlacedWeapon[] = [];
  const { add, remove } = read;
  const kept = character.bay.filter(({ weapon }) => !remove.weapons.includes(weapon));
  const bay = fillBay(emptyBay(content, read.field), kept, (index) =>
    misfits.push(kept[index] as PlacedWeapon),
  );
  const makeRoomFor = (weapon: WeaponDefinition, tier: number): boolean => {
    while (!putAnywhere(bay, weapon, tier)) {
      if (bay.benchSize >= versioned.largestBench) return false;
      bay.growBench();
    }
    return true;
  };
  // On a field with fewer lanes, a character's outer pieces take whatever room there is.
  for (const { weapon, tier } of misfits) makeRoomFor(weapon, tier);
  const surplus: (WeaponDefinition | ItemDefinition)[] = add.weapons.filter(
    (weapon) => !makeRoomFor(weapon, 1),
  );
  const items: ItemDefinition[] = [];
  for (const item of add.items) {
    const held = items.filter((each) => each === item).length;
    (held < (item.limit ?? Infinity) ? items : surplus).push(item);
  }
  return (seed) => {
    const state = new RunState(
      content,
      versioned,
      bay.clone(),
      new Field(read.field),
      new Streams(seed),
      Context,
    );
    Object.assign(state, { character, difficulty, gold: character.gold, removed: remove });
    holdItems(state, items);
    settle(state);
    state.hp = state.stats.maxHp;
    for (const spare of surplus) state.gold = cap(state.gold + sellPriceOf(state, spare));
    for (const item of items) announceItem(state, item);
    if (state.runtime) state.runHooks();
    openShop(state);
    if (state.runtime) {
      endAction(state);
      offerLevel(state);
    }
    return state;
  };
}
