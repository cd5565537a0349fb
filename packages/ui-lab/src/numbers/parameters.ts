import { InputError } from '@game/kernel';
import { parameterName, resolveParameter } from '@game/lab';
import type { Axis, Edit, GameParameter } from '@game/lab';
import type { LoadedGame } from '@game/kernel';
import type { TargetsFile } from '@game/sim';
import type { TunedRange } from '../setup/lab-settings.ts';
import { changeLabSettings } from '../setup/settings.ts';

type Named = Omit<GameParameter, 'from'> & { readonly from?: number };

/** A game, and the start options that its numbers are read under. */
interface Numbers {
  readonly game: LoadedGame;
  readonly options: unknown;
}

/** With its value in the packs and its usual name. Nothing if it names no number here, such as another rule set's. */
export function presentParameter(
  { game, options }: Numbers,
  named: Named,
): GameParameter | undefined {
  const { name, kind, patch, in: section, path, hint, unwritten, from } = named;
  const address = { name, kind, patch, in: section, path, hint, unwritten };
  try {
    const found = resolveParameter(game, options, {
      ...address,
      from: unwritten ? from : undefined,
    });
    return { ...found, name: parameterName(found) };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function presentEdits(numbers: Numbers, edits: readonly (Named & { to: number })[]): Edit[] {
  return edits.flatMap((edit) => {
    const found = presentParameter(numbers, edit);
    return found ? { ...found, to: edit.to } : [];
  });
}

export function presentRanges<R extends Axis>(numbers: Numbers, ranges: readonly R[]): R[] {
  return ranges.flatMap((range) => {
    const parameter = presentParameter(numbers, range.parameter);
    return parameter ? { ...range, parameter } : [];
  });
}

/** The `parameters` of a targets file. */
export function rangesIn(numbers: Numbers, { parameters }: TargetsFile): TunedRange[] {
  return parameters.flatMap(({ min, max, step, ...named }) => {
    const parameter =
      presentParameter(numbers, named) ?? presentParameter(numbers, { ...named, unwritten: true });
    return parameter ? { parameter, min, max, step } : [];
  });
}

/** From half the packs' value to half as much again, and wide enough for any edit of it. */
export function rangeAround(parameter: GameParameter, edits: readonly Edit[]): Axis {
  const { name, from } = parameter;
  const to = edits.find((edit) => edit.name === name)?.to ?? from;
  const tidy =
    Number.isInteger(from) && Number.isInteger(to)
      ? Math.round
      : (value: number) => +value.toPrecision(2);
  const ends = [tidy(from / 2), tidy(from * 1.5), to];
  const [min, max] = [Math.min(...ends), Math.max(...ends)];
  return { parameter, min, max: max > min ? max : min + 2 };
}

/** An edit back to the packs' value is dropped. The others keep their order. */
export function makeEdits(
  bench: Numbers & { readonly id: string },
  made: readonly Edit[],
  typedIn?: string,
): void {
  // An edit that an earlier release stored may spell its path in another way.
  const nameOf = (edit: Edit): string => presentParameter(bench, edit)?.name ?? edit.name;
  const change = ({ edits }: { readonly edits: readonly Edit[] }): { edits: Edit[] } => {
    const all = new Map([...edits, ...made].map((edit) => [nameOf(edit), edit]));
    for (const edit of made) if (edit.from === edit.to) all.delete(nameOf(edit));
    return { edits: [...all.values()] };
  };
  changeLabSettings(bench.id, change, typedIn);
}
