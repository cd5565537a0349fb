import { field, type InputOf, type OutputOf, type ScenarioHead } from '@game/kernel/engine';
import type { BattleOptions } from '../battle/options.ts';
import { ref } from '../content/definitions.ts';

export type ScenarioAction = InputOf<typeof actionField>;

/** A starting position, with actions to take and a result to expect. */
export interface Scenario extends ScenarioHead<'cards'>, BattleOptions {
  readonly actions?: readonly ScenarioAction[];
}

export type ScriptedAction = OutputOf<typeof actionField>;

const target = field.optional(field.int());
const cardOrIndex = field.either((input) => typeof input === 'number', field.int(), ref('cards'));
const play = field.object({
  /** The first such card in hand, or the card at an index. `target` defaults to the first living enemy. */
  play: cardOrIndex,
  target,
});
const drink = field.object({
  /** The first such potion in the belt. */
  drink: ref('potions'),
  target,
});
const choose = field.object({
  /** The first such card among the options, or the option at an index. */
  choose: cardOrIndex,
});

const has = (key: string) => (input: unknown) => Object.hasOwn(input as object, key);

const take = field.object({
  /** An offer, by its index. */
  take: field.int(),
  option: field.optional(field.int()),
});
/** Goes on as a run would, in a room of this kind. */
const enter = field.object({ enter: ref('rooms') });
/** Pours away the first such potion, in a room. */
const toss = field.object({ toss: ref('potions') });
/** Sets the player's energy, outside the rules. */
const setEnergy = field.object({ setEnergy: field.int({ min: 0 }) });

const inRoom = field.either(has('take'), take, field.either(has('toss'), toss, enter));
const inBattle = field.either(has('drink'), drink, field.either(has('setEnergy'), setEnergy, play));
const isInRoom = (input: unknown): boolean =>
  ['take', 'toss', 'enter'].some((key) => has(key)(input));

export const actionField = field.shortOrLong(
  field.oneOf(['endTurn', 'done', 'leave', 'nextBattle']),
  field.either(has('choose'), choose, field.either(isInRoom, inRoom, inBattle)),
);
