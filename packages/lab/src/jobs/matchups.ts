import { didYouMean, refuse, type Seed } from '@game/kernel';
import { simulateAsync, type Report, type Watch } from '@game/sim';
import { recipeOf, type Recipe } from '../recipe.ts';
import type { Setups } from '../setups.ts';

export interface MatchupsRequest extends Recipe {
  readonly seed: Seed;
  /** For each pair. The default is 400. */
  readonly runs?: number;
  /** One of the game's `choices`, such as `deck`, which its engine takes as a list by seat. Without it, `bots` meet. */
  readonly of?: string;
}

/** How one side does against another, over all the seats. */
export interface Matchup {
  readonly winRate: number;
  readonly ci95: readonly [number, number];
  readonly drawRate: number;
  readonly runs: number;
}

export interface Matchups extends Pick<
  Report,
  'game' | 'mode' | 'seed' | 'runs' | 'faults' | 'partial'
> {
  /** `bots`, or the choice. */
  readonly of: string;
  readonly names: readonly string[];
  /** Each row's side against each column's. Null on the diagonal, and where nothing was played. */
  readonly matrix: readonly (readonly (Matchup | null)[])[];
}

const DEFAULT_RUNS = 400;
const MOST_SIDES = 40;

/** With more than two seats, a row's side takes one and the column's all the others. */
export async function runMatchups(
  setups: Setups,
  request: MatchupsRequest,
  watch: Watch<Matchups> = {},
): Promise<Matchups> {
  const { seed, of, runs: each = DEFAULT_RUNS } = request;
  const game = await setups.game(request);
  const { seats = 1, game: id, mode } = game.engine;
  if (seats === 1)
    refuse(
      'Matchups need a game of several seats.',
      'To set two bots side by side, use compare --with-bot.',
    );
  const { choices = {} } = game;
  if (of !== undefined && !Object.hasOwn(choices, of))
    refuse(`The game has no choice "${of}".`, didYouMean(of, Object.keys(choices)));
  const sides = [
    ...new Set(
      of === undefined
        ? (request.bots ?? Object.keys(game.bots))
        : choices[of]?.map(({ value }) => value),
    ),
  ];
  if (sides.length < 2 || sides.length > MOST_SIDES)
    refuse(`Matchups take 2 to ${MOST_SIDES} sides, not ${sides.length}.`);

  const recipeFor = (row: number, column: number): Recipe => {
    const players = Array.from({ length: seats }, (_, at) => sides[at === 0 ? row : column]);
    return of === undefined
      ? { ...recipeOf(request), bots: players as string[] }
      : { ...recipeOf(request, { options: { [of]: players } }), perPlayer: [of] };
  };
  // Two seats give both sides' figures from one batch.
  const pairs = sides.flatMap((_, row) =>
    sides.flatMap((_, column) =>
      column > row || (column < row && seats > 2) ? [[row, column] as const] : [],
    ),
  );
  const matrix = sides.map(() => sides.map((): Matchup | null => null));
  const reports: Report[] = [];
  const played = (): number => reports.reduce((sum, { runs }) => sum + runs, 0);
  const soFar = (): Matchups => ({
    game: id,
    mode,
    seed,
    of: of ?? 'bots',
    names: sides.map(String),
    runs: played(),
    matrix: matrix.map((row) => [...row]),
    faults: {
      count: reports.reduce((sum, { faults }) => sum + faults.count, 0),
      first: reports.find(({ faults }) => faults.count > 0)?.faults.first ?? [],
    },
    partial: played() < each * pairs.length,
  });

  const { signal, breathe } = watch;
  const onProgress = (now: number): void => watch.onProgress?.(played() + now, each * pairs.length);
  for (const [row, column] of pairs) {
    const setup = await setups.setup(recipeFor(row, column));
    const report = await simulateAsync(
      { ...setup, runs: each, seed },
      { signal, breathe, onProgress },
    );
    reports.push(report);
    const { players = [], drawRate = 0, runs, faults } = report;
    const [first, second] = players.map(({ winRate, ci95 }) =>
      runs > faults.count ? { winRate, ci95, drawRate, runs } : null,
    );
    matrix[row]?.splice(column, 1, first ?? null);
    if (seats === 2) matrix[column]?.splice(row, 1, second ?? null);
    if (report.partial) break;
    watch.onPartial?.(soFar);
  }
  return soFar();
}
