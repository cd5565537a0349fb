import { InputError, type Problem } from '@game/kernel';
import { setupOf } from '@game/lab';
import { lint, type Warning } from './lint.ts';
import type { PackUnderTest } from './load.ts';
import { fuzzPack, measurePieces } from './trials.ts';
import type { PackFuzzReport, PieceWorth, TrialRequest } from './trials.ts';

/** What `game pack check --json` prints. */
export interface PackCheck {
  /** Whether it is valid and nothing broke. Warnings do not count. */
  readonly ok: boolean;
  /** Absent if it is not valid. */
  readonly pack?: {
    readonly id: string;
    readonly version: string;
    readonly game: string;
    readonly counts: Readonly<Record<string, number>>;
  };
  readonly problems: readonly Problem[];
  readonly warnings: readonly Warning[];
  readonly play?: PackFuzzReport;
  readonly worth?: readonly PieceWorth[];
  readonly partial: boolean;
}

/** Throws an `InputError` if the pack holds what can never act, or the game cannot start with it. */
export function validatePack({ game, pack }: PackUnderTest): PackCheck {
  const { id, version, ineffective } = pack;
  if (ineffective.length > 0) throw new InputError('invalid', ineffective);
  // Some rules can be checked only against a whole game, such as that an act has a boss.
  game.engine.start(0, setupOf(game, { bot: 'random', options: {} }).options);
  const head = { id, version, game: game.engine.game, counts: game.content.counts(id) };
  return { ok: true, pack: head, problems: [], warnings: [], partial: false };
}

/** Validates and lints a pack, has bots try to break it, and measures its pieces. */
export async function checkPack(tested: PackUnderTest, request: TrialRequest): Promise<PackCheck> {
  const valid = validatePack(tested);
  const warnings = lint(tested);
  const play = await fuzzPack(tested, request);
  const sound = play.finds.length === 0 && !play.partial;
  const worth = sound ? await measurePieces(tested, request) : [];
  const partial = request.watch?.signal?.aborted === true;
  return { ...valid, ok: sound && !partial, warnings, play, worth, partial };
}
