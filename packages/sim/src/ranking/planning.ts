// The design that suits some pieces and a number of runs.
import { bareName, refuse, type Game, type Piece } from '@game/kernel';
import type { Setup } from '../batch/batch.ts';
import { shareOf, type Design, type Stratum } from '../batch/design.ts';

/** More would narrow the intervals, but each piece would count for less among the others. */
export const USUAL_PER_RUN = 4;
/** A small batch gives a run up to this many, so that two pieces still meet often enough to be judged together. */
const MOST_PER_RUN = 8;
const MEETINGS_WANTED = 50;
/** With this share of a run's slots filled on average, a piece seldom finds no room. */
const SHARE_OF_SLOTS = 1 / 3;
/** The algebra grows with the cube of the pieces, and the memory with the runs. */
const MOST = { pieces: 1000, runs: 2_000_000 };
const LONGEST_BLOCK = 16;
/** The intervals rest on the spread between blocks. */
const BLOCKS_WANTED = 200;
/** A regression needs more runs than it has unknowns. */
const FEWEST_RUNS_A_PIECE = 4;
/** Of the way from the plain win rate to 0 or 1. Nearer to those, the pieces hide each other. */
const LARGEST_SHIFT = 1 / 3;

/** A piece goes with each turn of the rotation, as far as its own options leave that unchanged. */
export function strataOf<G extends Game, O>(
  setup: Setup<G, O>,
  pieces: readonly Piece[],
): Stratum[] {
  if (pieces.length === 0) refuse('There is nothing to rank.', 'Give it some pieces.');
  if (pieces.length > MOST.pieces)
    refuse(
      `One batch takes at most ${MOST.pieces} pieces.`,
      'Take one character or rarity at a time.',
    );
  const strata = new Map<string, { options: Stratum['options']; members: number[] }>();
  pieces.forEach((piece, at) => {
    for (const turn of setup.rotation?.length ? setup.rotation : [{}]) {
      const options = { ...turn, ...piece.options };
      const key = Object.entries({ ...setup.options, ...options })
        .map(([name, value]) =>
          JSON.stringify([name, typeof value === 'string' ? bareName(value) : value]),
        )
        .sort()
        .join();
      const stratum = strata.get(key) ?? { options, members: [] as number[] };
      if (stratum.members.at(-1) !== at) stratum.members.push(at);
      strata.set(key, stratum);
    }
  });
  return [...strata.values()];
}

const sizesOf = (strata: readonly Stratum[]): number[] =>
  strata.map(({ members }) => members.length);

export function checkRuns(pieces: readonly Piece[], runs: number): void {
  const fewest = FEWEST_RUNS_A_PIECE * (pieces.length + 1);
  if (!Number.isSafeInteger(runs) || runs < fewest || runs > MOST.runs)
    refuse(
      `Cannot rank ${pieces.length} pieces in ${runs} runs.`,
      `Play from ${fewest} to ${MOST.runs}.`,
    );
}

/** So many pieces a run, or as many as it has room for. */
export function withinSlots(pieces: readonly Piece[], perRun: number): number {
  return Math.min(
    perRun,
    ...pieces.map(({ slots = Infinity }) => Math.max(1, slots) * SHARE_OF_SLOTS),
  );
}

/** How many runs give each piece to so many of them. */
export function runsToGive(strata: readonly Stratum[], perRun: number, each: number): number {
  if (strata.length === 0 || each <= 0) return 0;
  const scarcest = Math.min(...strata.map((stratum) => shareOf(perRun, stratum)));
  const fewest = FEWEST_RUNS_A_PIECE * strata.length * Math.max(...sizesOf(strata));
  return Math.min(MOST.runs, Math.max(fewest, Math.ceil((each * strata.length) / scarcest)));
}

/** How many pieces a run gets in a batch that also looks for pairs. */
export function perRunForPairs(strata: readonly Stratum[], runs: number): number {
  const wanted = Math.max(...sizesOf(strata)) * Math.sqrt((MEETINGS_WANTED * strata.length) / runs);
  return Math.min(MOST_PER_RUN, Math.max(USUAL_PER_RUN, Math.round(wanted)));
}

export function designOf(
  pieces: readonly Piece[],
  strata: readonly Stratum[],
  perRun: number,
  runs: number,
): Design {
  if (!(perRun > 0)) refuse(`A run cannot get ${perRun} pieces.`, 'Use a number above 0.');
  const sizes = sizesOf(strata);
  // A few pieces make few sets, and the same set on the same seed is the same game.
  const longest = Math.min(LONGEST_BLOCK, ...sizes, runs / BLOCKS_WANTED);
  return {
    pieces: pieces.map(({ kind, id }) => ({ kind, id })),
    strata,
    perRun: Math.min(perRun, Math.max(...sizes) / 2),
    block: 2 * Math.max(1, Math.floor(longest / 2)),
  };
}

/** Among many pieces, two meet too seldom to be judged. So the last runs also deal the likeliest pairs together: ever fewer, and so more often. */
const FOLLOW_UPS = [
  { share: 0.15, pairs: 24 },
  { share: 0.05, pairs: 4 },
];
const FEWEST_TO_FOLLOW_UP = 30;

/** How many runs each stage of a ranking has, and how many pairs it follows up. */
export function stagesOf(
  { strata, perRun }: Design,
  runs: number,
): { runs: number; pairs: number }[] {
  const isScarce = Math.max(...sizesOf(strata)) >= FEWEST_TO_FOLLOW_UP && perRun > 2;
  const later = isScarce
    ? FOLLOW_UPS.map(({ share, pairs }) => ({ runs: Math.floor(share * runs), pairs }))
    : [];
  return [{ runs: later.reduce((left, stage) => left - stage.runs, runs), pairs: 0 }, ...later];
}

/** A run keeps its number of pieces, two of which now come as a pair. */
export function followingUp(
  design: Design,
  suspects: readonly (readonly [number, number])[],
): Design {
  if (suspects.length === 0) return design;
  const strata = design.strata.map((stratum) => ({
    ...stratum,
    pairs: suspects.filter((pair) => pair.every((piece) => stratum.members.includes(piece))),
  }));
  return { ...design, strata, perRun: design.perRun - 2 };
}

/** By how much to multiply the pieces of a run, from the win rates of so many `runs` without any and with them. */
export function thinningOf(plain: number, loaded: number, runs: number): number {
  const error = Math.sqrt((plain * (1 - plain) + loaded * (1 - loaded)) / runs);
  const shift = (Math.abs(loaded - plain) - error) / (loaded > plain ? 1 - plain : plain);
  return shift > LARGEST_SHIFT ? LARGEST_SHIFT / shift : 1;
}
