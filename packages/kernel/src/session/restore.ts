import { ContentFault, InputError } from '../errors.ts';
import type { Engine, Game } from '../game/game.ts';
import { deepCopy } from '../json.ts';
import { fromLaterRelease } from '../stored-format.ts';
import { stateHash } from './log.ts';
import { checkGame, lackOf, missingPacks, type Save } from './records.ts';
import { Rewinder } from './rewinder.ts';
import { migrateState, sealedActions } from './rules-versions.ts';

export interface LoadOptions {
  /** Goes on without packs that the game began with, if the save holds nothing of them. */
  readonly dropPacks?: boolean;
}

/** The game that a save holds. Throws an `InputError`. */
export function restoreGame<G extends Game, O>(
  engine: Engine<G, O>,
  save: Save,
  file: string | undefined,
  { dropPacks = false }: LoadOptions,
): G {
  checkGame(save, engine, file);
  if (save.rulesVersion > engine.rulesVersion)
    throw fromLaterRelease(
      `This save has rules version ${save.rulesVersion}, from a later release.`,
      file,
    );
  const missing = missingPacks(save, engine);
  const needed = missing.filter(
    ({ id }) =>
      // A pack's patches leave no trace in the state, so a game that began with it is not changed unasked.
      (!dropPacks && save.replay.packs.some((pack) => pack.id === id)) ||
      JSON.stringify(save.state).includes(`"${id}:`),
  );
  if (needed.length > 0) throw lackOf(needed, 'save', file);
  const state = migrateState(engine, save.state, save.rulesVersion, file);
  try {
    return engine.restore(state);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (missing.length > 0) throw lackOf(missing, 'save', file);
    const problems = error.problems.map((problem) => ({ ...problem, file }));
    throw new InputError(error.code, problems);
  }
}

/** The undo history of a save, if its actions still lead to its state. Retuned packs may not. */
export function restoreUndo<G extends Game>(
  engine: Pick<Engine<G>, 'restore' | 'rulesVersion' | 'migrate'>,
  { undo, replay, rulesVersion }: Save,
  saved: G,
): Rewinder<G> | undefined {
  if (!undo || undo.steps > replay.actions.length - sealedActions(replay)) return undefined;
  try {
    const game = engine.restore(migrateState(engine, undo.state, rulesVersion));
    const rewinder = new Rewinder(game);
    for (const action of deepCopy(replay.actions.slice(-undo.steps))) {
      const result = game.apply(action);
      if (!result.ok) return undefined;
      rewinder.note(action, game, !result.revealed);
    }
    return stateHash(game) === stateHash(saved) ? rewinder : undefined;
  } catch (error) {
    if (error instanceof InputError || error instanceof ContentFault) return undefined;
    throw error;
  }
}
