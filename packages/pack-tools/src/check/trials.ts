// What bots can tell about a pack.
import type { Seed } from '@game/kernel';
import { defaultBot, setupOf, startsFor } from '@game/lab';
import { check, fuzz, type Finding, type FuzzReport, type Setup, type Watch } from '@game/sim';
import { isWritten, type PackUnderTest } from './load.ts';

type Options = Readonly<Record<string, unknown>>;

export interface TrialRequest {
  /** The most games for measuring each piece. */
  readonly runs: number;
  readonly seed: Seed;
  readonly watch?: Watch;
  /** Sets up the game's default bot with these start options, as on a worker pool. By default it plays in this thread. */
  setup?(options: Options): Promise<Setup>;
}

export interface PackFuzzReport extends FuzzReport {
  /** The pack's definitions that no event named, so that fuzzing says nothing of them. */
  readonly unmet: readonly string[];
}

/** What starting with one piece does to the win rate. */
export interface PieceWorth extends Pick<Finding, 'estimate' | 'interval' | 'runs'> {
  readonly id: string;
  readonly kind: string;
  /** Whether it clearly moves the rate by more than `FAIR_CHANGE`. */
  readonly outsized: boolean;
}

export const FAIR_CHANGE = 0.1;
/** A fuzzed run costs many plain ones, so there are fewer: this share of the measuring runs. */
const FUZZ_SHARE = 1 / 10;

export async function fuzzPack(
  { game, pack }: PackUnderTest,
  { runs: budget, seed, watch }: TrialRequest,
): Promise<PackFuzzReport> {
  // A careful bot gets far, and a careless one does what no one planned for.
  const setups = startsFor(game, pack.id).flatMap((options) =>
    [defaultBot(game), 'random'].map((bot) => setupOf(game, { bot, options })),
  );
  const own = game.content.definitions.filter(
    (each) => each.pack === pack.id && game.namedInEvents?.includes(each.section),
  );
  const unmet = new Set<string>(own.filter(isWritten).map(({ id }) => id));
  const note = (value: unknown): void => {
    if (typeof value === 'string') unmet.delete(value);
    else if (unmet.size > 0 && typeof value === 'object' && value)
      Object.values(value).forEach(note);
  };
  const runs = Math.max(setups.length, Math.ceil(budget * FUZZ_SHARE));
  const excerpt = game.batch?.excerpt;
  const report = await fuzz({ setups, runs, seed, excerpt, onEvent: note }, watch);
  return { ...report, unmet: [...unmet] };
}

export async function measurePieces(
  { game, pack }: PackUnderTest,
  { runs: budget, seed, watch, setup }: TrialRequest,
): Promise<PieceWorth[]> {
  const pieces = game.pieces?.().filter(({ id }) => id.startsWith(`${pack.id}:`)) ?? [];
  // A run that is too long to check whole is too long to play by the hundred.
  if (pieces.length === 0 || game.batch?.excerpt !== undefined) return [];
  const played = await (setup?.({}) ?? setupOf(game, {}));
  const band = { setup: played, min: -FAIR_CHANGE, max: FAIR_CHANGE };
  const targets = pieces.map((piece) => ({ ...band, name: piece.id, piece }));
  // The table shows the intervals, and no verdict waits on them.
  const checked = await check({ targets, seed, budget }, { ...watch, onShortBudgets: undefined });
  return pieces.map(({ id, kind }, index) => {
    const { estimate, interval, runs, verdict } = checked.targets[index] as Finding;
    return { id, kind, estimate, interval, runs, outsized: verdict === 'fail' };
  });
}
