// The search for a cycle of legal actions that uses nothing up, in any game.
import type { ActionOf, Game } from '../game/game.ts';
import type { Json } from '../json.ts';
import type { Effort } from './effort.ts';

export type Amounts = Readonly<Record<string, number>>;

export interface LoopMove<Action> {
  readonly action: Action;
  /** The same for the same move in every round, whatever its indexes are by then. */
  readonly name: string;
  /** As a scenario's `actions` have it. */
  readonly written: Json;
  /** The definition that it uses. */
  readonly piece?: string;
}

type Move<G extends Game> = LoopMove<ActionOf<G>>;

/** Where to look for a loop, and what counts as one. */
export interface LoopRules<G extends Game> {
  readonly game: G;
  /** The most moves that lead up to a loop and go once round it. */
  readonly depth: number;
  /** How often a round must repeat to count as endless. */
  readonly rounds: number;
  /** A resource that each round must add to. */
  readonly rising?: string;
  /** The legal actions that are worth trying. */
  moves(game: G): readonly Move<G>[];
  /** What a round may not use up. Nothing where no round can end, as during a choice. */
  resources(game: G): Amounts | undefined;
  /** What else tells two positions apart. */
  key(game: G): string;
  /** Changes the game after each move, as to put back what was sold. */
  restock?(game: G): void;
  /** Whether a round is of no interest. */
  ignores?(round: readonly Move<G>[], before: G, after: G): boolean;
}

/** A position, with the way there. */
export interface Reached<G extends Game> {
  readonly game: G;
  readonly resources: Amounts | undefined;
  readonly from?: Reached<G>;
  readonly move?: Move<G>;
}

/** Where its first round begins, and then where each ends. */
export type Loop<G extends Game> = readonly [Reached<G>, ...Reached<G>[]];

/** Positions kept at each depth. */
const BEAM_WIDTH = 12;
/** Rounds that looked endless and were not, before a position is given up. */
const MOST_FALSE_STARTS = 10;
/** The same round is tried again from this many later positions, where what stopped it may be gone. */
const RETRIES = 1;
/** More of one resource than this is no further help. */
const AMPLE_GAIN = 4;
/** A loop that wins the game cannot go on, so this many rounds stand for all. */
const ROUNDS_BEFORE_WINNING = 10;

export function movesTo<G extends Game>(end: Reached<G>, start?: Reached<G>): Move<G>[] {
  const moves: Move<G>[] = [];
  for (let at = end; at !== start && at.from && at.move; at = at.from) moves.push(at.move);
  return moves.reverse();
}

/** How much more it has than `root` has. One in the middle of a choice has what it had before that. */
function surplus({ resources, from }: Reached<Game>, root: Reached<Game>): number {
  if (!resources) return from ? surplus(from, root) : 0;
  const had = root.resources ?? {};
  let sum = 0;
  for (const name in resources)
    sum += Math.min(resources[name] as number, (had[name] ?? 0) + AMPLE_GAIN);
  for (const name in had) sum -= had[name] as number;
  return sum;
}

export class LoopSearch<G extends Game> {
  /** Each change to the rising resource that was seen. A caller can tell by them whether a piece matters. */
  readonly changes = new Set<number>();

  constructor(
    private readonly rules: LoopRules<G>,
    private readonly effort: Effort,
  ) {}

  /** One of the shortest loops, which has been played for all of the rules' `rounds`. */
  find(): Loop<G> | undefined {
    const { game, depth, rising } = this.rules;
    const root = { game, resources: this.rules.resources(game) };
    const failed: string[] = [];
    for (const end of this.explore(root, depth)) {
      if (rising && end.resources && root.resources)
        this.changes.add((end.resources[rising] ?? 0) - (root.resources[rising] ?? 0));
      let start = end.from;
      while (start && !this.closes(end, start, start)) start = start.from;
      if (!start) continue;
      const round = movesTo(end, start)
        .map(({ name }) => name)
        .sort()
        .join();
      if (failed.filter((each) => each === round).length > RETRIES) continue;
      const loop = this.repeat(start, end);
      if (loop || failed.push(round) > MOST_FALSE_STARTS) return loop;
    }
    return undefined;
  }

  private after(from: Reached<G>, move: Move<G>): Reached<G> | undefined {
    if (!this.effort.spend()) return undefined;
    return this.effort.unlessFault(() => {
      const game = from.game.clone();
      if (!game.apply(move.action).ok) return undefined;
      this.rules.restock?.(game);
      return { game, resources: this.rules.resources(game), from, move };
    });
  }

  private movesAt({ game }: Reached<G>): readonly Move<G>[] {
    if (game.outcome() !== 'ongoing') return [];
    return this.effort.unlessFault(() => this.rules.moves(game)) ?? [];
  }

  /** A beam search, which keeps the richest positions. */
  private *explore(root: Reached<G>, depth: number): Generator<Reached<G>> {
    let layer = [root];
    for (let left = depth; left > 0 && layer.length > 0; left--) {
      const next = new Map<string, Reached<G>>();
      for (const from of layer)
        for (const move of this.movesAt(from)) {
          const reached = this.after(from, move);
          if (reached?.game.outcome() !== 'ongoing') continue;
          const key = this.rules.key(reached.game) + JSON.stringify(reached.resources);
          if (next.has(key)) continue;
          next.set(key, reached);
          yield reached;
        }
      layer = [...next.values()];
      if (layer.length <= BEAM_WIDTH) continue;
      const ranked = layer.map((at) => ({ at, worth: surplus(at, root) }));
      layer = ranked
        .sort((a, b) => b.worth - a.worth)
        .slice(0, BEAM_WIDTH)
        .map(({ at }) => at);
    }
  }

  /** Whether `end` has all that the loop began with, and the round since `last` was worth playing. */
  private closes(end: Reached<G>, first: Reached<G>, last: Reached<G>): boolean {
    const [now, then] = [end.resources, first.resources];
    const { rising, ignores } = this.rules;
    if (!now || !then) return false;
    for (const name in then) if ((now[name] ?? 0) < (then[name] as number)) return false;
    if (rising && (now[rising] ?? 0) <= (last.resources?.[rising] ?? 0)) return false;
    return !ignores?.(movesTo(end, last), last.game, end.game);
  }

  /** As far as the same moves are legal. */
  private replay(start: Reached<G>, round: readonly Move<G>[]): Reached<G> | undefined {
    let at: Reached<G> | undefined = start;
    for (const { name } of round) {
      const move: Move<G> | undefined = this.movesAt(at).find((each) => each.name === name);
      at = move && this.after(at, move);
      if (at?.game.outcome() !== 'ongoing') break;
    }
    return at;
  }

  /** Where chance upsets the order of a round, another way to close it will do. */
  private repeat(first: Reached<G>, second: Reached<G>): Loop<G> | undefined {
    const round = movesTo(second, first);
    const loop: [Reached<G>, ...Reached<G>[]] = [first, second];
    for (let last = second; loop.length <= this.rules.rounds; loop.push(last)) {
      let end = this.replay(last, round);
      if (end?.game.outcome() === 'victory' && loop.length > ROUNDS_BEFORE_WINNING) break;
      if (end?.game.outcome() !== 'ongoing' || !this.closes(end, first, last))
        end = this.closeOtherwise(first, last, round.length);
      if (!end) return undefined;
      last = end;
    }
    return drains(loop) ? undefined : loop;
  }

  private closeOtherwise(
    first: Reached<G>,
    last: Reached<G>,
    length: number,
  ): Reached<G> | undefined {
    for (const end of this.explore(last, Math.min(this.rules.depth, 2 * length + 2)))
      if (this.closes(end, first, last)) return end;
    return undefined;
  }
}

/** Whether it lives off a windfall: something falls steadily through its second half. */
function drains(loop: readonly Reached<Game>[]): boolean {
  const [middle, end] = [loop[loop.length >> 1]?.resources ?? {}, loop.at(-1)?.resources ?? {}];
  return Object.entries(middle).some(([name, had]) => had - (end[name] ?? 0) > loop.length / 5);
}
