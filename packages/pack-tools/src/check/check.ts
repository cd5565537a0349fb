import { InputError, type Problem } from '@game/kernel';
import { setupOf } from '@game/lab';
import { checkCombos, type PackCombo } from './combos.ts';
import { lint, type Warning } from './lint.ts';
import type { PackUnderTest } from './load.ts';
import { fuzzPack, measurePieces } from './trials.ts';
import type { PackFuzzReport, PieceWorth, TrialRequest } from './trials.ts';

/** What `game pack check --json` prints. */
export interface PackCheck {
  /** Whether it is valid, nothing broke and it has no endless combo but those intended. Warnings do not count. */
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
  /** Absent if they were not searched for. */
  readonly combos?: readonly PackCombo[];
  /** Whether that search stopped at its limit, so that there may be more. */
  readonly combosCutShort?: boolean;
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

/** A bot that finds a combo may never leave it. Its runs end after so many actions, and are no stalls. */
const EXCERPT = 500;

function inExcerpts({ game, ...rest }: PackUnderTest): PackUnderTest {
  const excerpt = Math.min(EXCERPT, game.batch?.excerpt ?? EXCERPT);
  return { ...rest, game: { ...game, batch: { ...game.batch, excerpt } } };
}

/** Validates and lints a pack, searches it for endless combos, has bots try to break it, and measures its pieces. */
export async function checkPack(tested: PackUnderTest, request: TrialRequest): Promise<PackCheck> {
  const valid = validatePack(tested);
  const {
    combos,
    combosCutShort,
    warnings: unmatched,
  } = checkCombos(tested, request.watch?.signal);
  const warnings = [...lint(tested), ...unmatched];
  const isBroken = combos?.some(({ intended }) => !intended) === true;
  // A pack that has failed already gets one run from each start.
  const fuzzing = isBroken ? { ...request, runs: 1 } : request;
  const play = await fuzzPack(combos?.length ? inExcerpts(tested) : tested, fuzzing);
  const sound = play.finds.length === 0 && !play.partial && !isBroken;
  const worth = sound ? await measurePieces(tested, request) : [];
  const partial = request.watch?.signal?.aborted === true;
  return {
    ...valid,
    ok: sound && !partial,
    warnings,
    combos,
    combosCutShort,
    play,
    worth,
    partial,
  };
}
