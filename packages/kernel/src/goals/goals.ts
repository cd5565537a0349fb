import { keysOf, numberOf } from '../expressions/expression.ts';
import { Document } from '../fields/document.ts';
import { readInput } from '../fields/field.ts';
import { attempt, type Place } from '../fields/place.ts';
import { didYouMean, quote } from '../fields/spelling.ts';
import { getOwn } from '../json.ts';
import { weakMemo } from '../memo.ts';
import type { Pictured } from '../module/compendium.ts';
import { best, total, type RunRecord } from '../module/history.ts';
import type { LoadedGame } from '../module/module.ts';
import { bareName, type Definition } from '../registry.ts';
import type { Text } from '../text/text.ts';
import { compileMeasure } from './measure.ts';
import { recordTypes, type RecordTypes } from './record-types.ts';
import { isGoal, moduleGoals, type GoalDefinition } from './section.ts';

/** A value of a start option, or a piece. */
export interface Unlock {
  /** The option, such as `character`, or the kind of piece, such as `cards`. */
  readonly key: string;
  readonly value: string | number;
  readonly isPiece: boolean;
  readonly name: Text;
  readonly definition?: Pictured;
}

/** Something to achieve across runs. */
export interface Goal {
  readonly id: string;
  readonly name: Text;
  readonly description: Text;
  readonly icon?: string;
  readonly art?: string;
  readonly target: number;
  readonly unlocks: readonly Unlock[];
  /** How far these runs come, as a whole number from 0 to `target`. */
  progress(records: readonly RunRecord[]): number;
}

type Written = Omit<GoalDefinition, 'pack' | 'section'>;

const MEASURES = ['best', 'total', 'distinct'] as const;

function progressOf(goal: Written, types: RecordTypes): Goal['progress'] {
  const place = goal.place();
  const [kind = 'total', second] = MEASURES.filter((each) => goal[each] !== undefined);
  if (second)
    place
      .at(second)
      .refuse('A goal has one measure.', 'Keep one of "best", "total" and "distinct".');
  const counts = compileMeasure(goal.when ?? 'true', 'test', types, place.at('when'));
  const wanted = kind === 'distinct' ? 'any' : 'number';
  const measure = compileMeasure(goal[kind] ?? '1', wanted, types, place.at(kind));
  // A screen asks again after every few actions, and only the last run has changed.
  const valuesOf = weakMemo((record: RunRecord) => (counts(record) ? keysOf(measure(record)) : []));
  return (records) => {
    const values = records.flatMap(valuesOf);
    const reached =
      kind === 'distinct'
        ? new Set(values).size
        : (kind === 'best' ? best : total)(values, numberOf);
    return Math.max(0, Math.min(goal.target, Math.floor(reached)));
  };
}

function unlocksOf(
  game: LoadedGame,
  key: string,
  names: Written['unlocks'][string],
  place: Place,
): Unlock[] {
  const choices = getOwn(game.choices ?? {}, key);
  const pieces = choices ? [] : (game.pieces?.() ?? []);
  const values =
    choices?.map(({ value }) => value) ??
    pieces.filter(({ kind }) => kind === key).map(({ id }) => id);
  if (values.length === 0) {
    const keys = [...Object.keys(game.choices ?? {}), ...new Set(pieces.map(({ kind }) => kind))];
    place.refuse(`${quote(key)} is no start option and no kind of piece.`, didYouMean(key, keys));
  }
  // An ID can stand in several sections, so the section is the one that has every value.
  const sections = [key, `${key}s`, ...Object.keys(game.content.counts(''))];
  const definitions = sections
    .map((section) => game.content.definitions.filter((each) => each.section === section))
    .find((all) => values.every((value) => all.some(({ id }) => id === value)));
  const section = place.owner && definitions?.[0]?.section;
  return names.map((written, index) => {
    const at = place.at(index);
    const full = section ? (at.resolve(section, String(written)) as Definition).id : written;
    const value =
      findValue(values, full) ??
      at.refuse(
        `${quote(written)} cannot be locked.`,
        didYouMean(String(written), values.map(String).map(bareName)),
      );
    const found = definitions?.find(({ id }) => id === value);
    const definition = found && 'name' in found ? (found as Pictured) : undefined;
    const name = choices?.find((each) => each.value === value)?.name ?? definition?.name;
    return { key, value, isPiece: !choices, name: name ?? String(value), definition };
  });
}

/** The value that a full or a bare name stands for. */
export function findValue<V extends string | number>(
  values: readonly V[],
  name: unknown,
): V | undefined {
  return (
    values.find((value) => value === name) ??
    values.find((value) => bareName(String(value)) === name)
  );
}

function checkOpenings({ choices = {} }: LoadedGame, goals: readonly Goal[], place: Place): void {
  const unlocks = goals.flatMap((goal) => goal.unlocks);
  for (const [option, values] of Object.entries(choices)) {
    const locked = unlocks.filter(({ key }) => key === option).map(({ value }) => value);
    if (locked.length > 0 && values.every(({ value }) => locked.includes(value)))
      place
        .at('unlocks')
        .refuse(`Every ${quote(option)} is locked.`, 'Leave one open for the first run.');
  }
}

/** The goals of a game's module and of its packs. Throws an `InputError` if one does not fit the game. */
export const goalsOf = /* @__PURE__ */ weakMemo((game: LoadedGame): readonly Goal[] => {
  const written: Written[] = [
    ...(game.goals ? readInput(moduleGoals, new Document({ goals: game.goals })).goals : []),
    ...game.content.definitions.filter(isGoal),
  ];
  if (written.length === 0) return [];
  const types = recordTypes(game);
  const goals: Goal[] = [];
  for (const each of written)
    attempt(() => {
      const { id, name, description, icon, art, target } = each;
      const place = each.place();
      if (goals.some((goal) => goal.id === id))
        place.at('id').refuse(`Two goals are named ${quote(id)}.`, 'Rename one.');
      const unlocks = Object.entries(each.unlocks).flatMap(([key, names]) =>
        unlocksOf(game, key, names, place.at('unlocks', key)),
      );
      const goal = {
        id,
        name,
        description,
        icon,
        art,
        target,
        unlocks,
        progress: progressOf(each, types),
      };
      checkOpenings(game, [...goals, goal], place);
      goals.push(goal);
    });
  for (const each of written) each.place().reading.finish();
  return goals;
});
