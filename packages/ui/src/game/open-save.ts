import { InputError, Session, type Engine, type Game } from '@game/kernel';

export interface OpenedSave<G extends Game> {
  readonly session: Session<G>;
  /** Why it opens only if the player agrees to go on without the packs that this names. */
  readonly lacking?: InputError;
}

export const isMissingPack = (error: unknown): error is InputError =>
  error instanceof InputError && error.code === 'missingPack';

/** Throws an `InputError`. */
export function openSave<G extends Game, O>(engine: Engine<G, O>, input: unknown): OpenedSave<G> {
  try {
    return { session: Session.load(engine, input) };
  } catch (error) {
    if (!isMissingPack(error)) throw error;
    return { session: Session.load(engine, input, { dropPacks: true }), lacking: error };
  }
}
