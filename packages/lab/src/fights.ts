// The fights that a module lists, as scenarios: `{ fight: ID }`.
import { didYouMean, isRecord, refuse } from '@game/kernel';
import type { Document, Engine, LoadedGame } from '@game/kernel';
import { withPiece, type Setup } from '@game/sim';
import type { Options } from './recipe.ts';

/** `options`, with the pieces of a further `add`. */
function withAdded(options: Options, add: unknown): Options {
  const pieces = Object.entries(isRecord(add) ? add : {}).flatMap(([kind, ids]) =>
    (ids as string[]).map((id) => ({ kind, id })),
  );
  return pieces.reduce((all, piece) => withPiece(all, 'add', piece), options);
}

export function isListedFight(game: LoadedGame, data: unknown): data is { readonly fight: string } {
  return game.fights !== undefined && isRecord(data) && typeof data.fight === 'string';
}

/** Nothing, if the scenario names no listed fight. The position comes from the loaded content, so it follows edits. */
export function listedFight(
  game: LoadedGame,
  { data, file }: Document,
  options: Options,
): Pick<Setup, 'engine' | 'options'> | undefined {
  if (!isListedFight(game, data)) return undefined;
  const id = data.fight;
  const unknown = Object.keys(data).find((key) => key !== 'fight' && key !== 'game');
  if (unknown) refuse(`A listed fight takes no "${unknown}".`, 'Remove it.', file);
  const fights = game.fights?.() ?? [];
  const ids = fights.map((each) => each.id);
  const fight =
    fights[ids.indexOf(id)] ?? refuse(`There is no fight "${id}".`, didYouMean(id, ids), file);
  const engine =
    game.engines[fight.mode] ??
    refuse(`The fight "${id}" needs the mode "${fight.mode}".`, 'Add it to "engines".', file);
  const position = fight.options(options) as Options;

  /** A ranking lays further start options over the position, such as the pieces of one run. */
  function positionFor(given: unknown): unknown {
    const more = Object.entries(given as Options).filter(([key, value]) => value !== position[key]);
    if (more.length === 0) return position;
    const { add, ...others } = Object.fromEntries(more);
    const start = { ...options, ...others };
    // Where the position has an `add` of its own, the new one holds that already.
    return fight.options(
      position.add ? { ...start, add: add ?? start.add } : withAdded(start, add),
    );
  }

  const { prepare } = engine;
  const taking: Engine = {
    ...engine,
    start: (seed, given, listener) => engine.start(seed, positionFor(given), listener),
    prepare: prepare && ((given) => prepare.call(engine, positionFor(given))),
  };
  return { engine: taking, options: position };
}
