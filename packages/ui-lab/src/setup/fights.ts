import { isRecord, localize, type Json, type LoadedGame, type Text } from '@game/kernel';
import { setupOf, type ChosenFight } from '@game/lab';
import type { Play, Setup, TargetsFile, WrittenTarget } from '@game/sim';

/** A fight that can be played in place of whole runs. */
export interface FightChoice {
  readonly key: string;
  readonly origin: 'target' | 'module' | 'file';
  readonly label?: Text;
  readonly fight: ChosenFight;
}

export const isWinRate = ({ metric, versus, adding }: WrittenTarget): boolean =>
  metric === undefined && !versus && !adding;

/** The scenarios of the game's win rate targets, and then the fights that its module lists. */
export function fightsOf(game: LoadedGame, { targets }: TargetsFile): FightChoice[] {
  const ofTargets = targets.filter(isWinRate).flatMap(({ name, label, play }): FightChoice[] => {
    const { scenario, options } = play;
    if (!isRecord(scenario)) return [];
    return [{ key: name, origin: 'target', label, fight: { name, scenario, options } }];
  });
  const listed = (game.fights?.() ?? []).map(({ id, name }): FightChoice => ({
    key: `fight:${id}`,
    origin: 'module',
    label: name,
    fight: { name: localize(name, 'en'), scenario: { fight: id }, options: {} },
  }));
  return [...ofTargets, ...listed];
}

/** Nothing, if the game cannot start so. A job that plays it will say why. */
function tryPlay<T>(
  game: LoadedGame,
  { scenario, options }: Play,
  read: (setup: Setup) => T,
): T | undefined {
  try {
    const source = scenario === undefined ? undefined : { file: '', data: scenario };
    return read(setupOf(game, { scenario: source, options }));
  } catch {
    return undefined;
  }
}

const taken = new WeakMap<LoadedGame, Map<string, readonly string[]>>();

/** The start options that have a menu, and `add`, as far as this scenario takes them. */
export function optionsTaken(game: LoadedGame, scenario: Json | undefined): readonly string[] {
  const known = taken.get(game) ?? new Map<string, readonly string[]>();
  const key = JSON.stringify(scenario ?? null);
  taken.set(game, known);
  if (!known.has(key)) {
    const [piece] = game.pieces?.() ?? [];
    const samples: [string, Json][] = Object.entries(game.choices ?? {}).flatMap(
      ([option, [first]]) => (first ? [[option, first.value]] : []),
    );
    if (piece) samples.push(['add', { [piece.kind]: [piece.id] }]);
    const starts = ([option, value]: [string, Json]): unknown =>
      scenario === undefined ||
      tryPlay(game, { scenario, options: { [option]: value } }, ({ engine, options }) =>
        engine.start(0, options),
      );
    known.set(
      key,
      samples.filter(starts).map(([option]) => option),
    );
  }
  return known.get(key) ?? [];
}

/** The metrics that its runs report. */
export function metricsOf(game: LoadedGame, play: Play): string[] {
  const names = tryPlay(game, play, ({ engine, options }) => [
    ...Object.keys(engine.start(0, options).metrics()),
    ...(engine.metricNames?.(options) ?? []),
  ]);
  return [...new Set(names)];
}
