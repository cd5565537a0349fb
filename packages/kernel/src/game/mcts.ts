// Information set Monte Carlo tree search, for any game. Each iteration plays on a fresh sample, so it never peeks.
import type { Random } from '../chance/random.ts';
import type { Bot } from './bot.ts';
import type { ActionOf, Game } from './game.ts';

export interface MctsOptions<G extends Game> {
  /** For each decision. The default is 200. */
  readonly iterations?: number;
  /** What an unfinished game is worth to a seat, on the scale of its payoffs. Without it, playouts go on to the end. */
  evaluate?(game: G, seat: number): number;
}

/** An action, after the actions that led to it. */
interface Node {
  readonly seat: number;
  visits: number;
  /** How often it was legal when its turn came, which chance and hidden cards vary. */
  chances: number;
  /** The sum of its seat's payoffs. */
  total: number;
  readonly children: Map<string, Node>;
}

const DEFAULT_ITERATIONS = 200;
const EXPLORATION = 0.7;
/** How many random actions follow a new node: a few before an evaluator, and else up to so many. */
const PLAYOUT = { evaluated: 2, plain: 400 };

const nodeOf = (seat: number): Node => ({
  seat,
  visits: 0,
  chances: 0,
  total: 0,
  children: new Map(),
});

/** Near the natural logarithm, from operations whose every bit is the same in each JavaScript engine. */
function logOf(count: number): number {
  let root = count;
  for (let halvings = 0; halvings < 6; halvings++) root = Math.sqrt(root);
  return 64 * (root - 1);
}

function act(game: Game, action: unknown): void {
  const result = game.apply(action);
  if (!result.ok) throw new Error(`A sample refused one of its own actions: ${result.message}`);
}

class Search<G extends Game> {
  readonly root = nodeOf(0);
  /** The payoffs seen so far, which set the scale of exploration. */
  private lowest = Infinity;
  private highest = -Infinity;

  constructor(
    private readonly random: Random,
    private readonly evaluate: MctsOptions<G>['evaluate'],
  ) {}

  iterate(game: G): void {
    const path: Node[] = [];
    for (let node = this.root; game.outcome() === 'ongoing';) {
      path.push((node = this.descend(node, game)));
      if (node.visits === 0) break;
    }
    const most = this.evaluate ? PLAYOUT.evaluated : PLAYOUT.plain;
    for (let taken = 0; taken < most && game.outcome() === 'ongoing'; taken++)
      act(game, this.random.pick(game.actions()));
    const payoffs: number[] = [];
    for (const node of path) {
      const payoff = (payoffs[node.seat] ??= this.payoffOf(game, node.seat));
      this.lowest = Math.min(this.lowest, payoff);
      this.highest = Math.max(this.highest, payoff);
      node.visits++;
      node.total += payoff;
    }
  }

  private payoffOf(game: G, seat: number): number {
    const outcome = game.outcome();
    if (outcome !== 'ongoing') return game.results?.()[seat] ?? Number(outcome === 'victory');
    if (this.evaluate) return this.evaluate(game, seat);
    // A playout that did not end says nothing either way.
    if (!game.results) return 0.5;
    return this.highest >= this.lowest ? (this.lowest + this.highest) / 2 : 0;
  }

  /** Takes an action that has not been tried, or else the one with the highest upper confidence bound. */
  private descend({ children }: Node, game: G): Node {
    const seat = game.toMove?.() ?? 0;
    const spread = this.highest - this.lowest || 1;
    let best: { action: unknown; key: string; bound: number } | undefined;
    let ties = 0;
    for (const action of game.actions()) {
      const key = seat + JSON.stringify(action);
      const child = children.get(key);
      const bound = child
        ? child.total / child.visits +
          EXPLORATION * spread * Math.sqrt(logOf(++child.chances) / child.visits)
        : Infinity;
      if (best && bound < best.bound) continue;
      ties = bound === best?.bound ? ties + 1 : 1;
      if (this.random.between(1, ties) === 1) best = { action, key, bound };
    }
    if (!best) throw new Error('A sample has not ended, and has no legal action.');
    act(game, best.action);
    const child = children.get(best.key) ?? { ...nodeOf(seat), chances: 1 };
    children.set(best.key, child);
    return child;
  }
}

export function mctsBot<G extends Game>({
  iterations = DEFAULT_ITERATIONS,
  evaluate,
}: MctsOptions<G> = {}): Bot<G> {
  return function mcts(turn) {
    const { actions, seat, random } = turn;
    if (actions.length === 1) return actions[0] as ActionOf<G>;
    const search = new Search(random, evaluate);
    for (let done = 0; done < iterations; done++) search.iterate(turn.sample());
    const tried = actions.map((action) => ({
      action,
      ...(search.root.children.get(seat + JSON.stringify(action)) ?? nodeOf(seat)),
    }));
    random.shuffle(tried);
    return tried.reduce((best, each) =>
      (each.visits - best.visits || each.total - best.total) > 0 ? each : best,
    ).action;
  };
}
