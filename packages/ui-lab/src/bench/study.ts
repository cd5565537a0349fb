import { dialOf, productsOf, usualBot, type Dial, type Edit, type Products } from '@game/lab';
import { InputError, isRecord } from '@game/kernel';
import type { Aim, Play, WrittenTarget } from '@game/sim';
import type { Recipe } from '../work/recipe.ts';
import type { Bench } from './bench.ts';
import type { Shelf } from './shelf.ts';

/** A bench laid over its game: what to play, and with which edits. */
export interface Study extends Shelf {
  readonly bench: Bench;
  /** The targets whose fights can be played by themselves. */
  readonly fights: readonly WrittenTarget[];
  readonly fight: WrittenTarget | undefined;
  readonly play: Play & { readonly bot: string };
  /** The target for the win rate of just this play, if there is one. */
  readonly band: Aim | undefined;
  readonly runs: number;
  /** Those of the bench's that the loaded packs have a number for. */
  readonly edits: readonly Edit[];
  readonly products: Products;
}

const USUAL_RUNS = { fight: 2000, run: 200 };

export const RUN_COUNTS = [20, 50, 200, 500, 2000, 10_000];

const isWinRate = ({ metric, versus, adding }: WrittenTarget): boolean =>
  metric === undefined && !versus && !adding;

/** Leaves out those that name no number under these packs and options, such as another rule set's. */
export function presentDials<A extends Parameters<typeof dialOf>[2]>(
  game: Shelf['game'],
  options: unknown,
  named: readonly A[],
): (A & Dial)[] {
  return named.flatMap((each) => {
    try {
      return [dialOf(game, options, each)];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}

export function studyOf(shelf: Shelf, bench: Bench): Study {
  const { game, targets } = shelf;
  const rates = targets.targets.filter(isWinRate);
  const fights = rates.filter(({ play }) => isRecord(play.scenario));
  // A game that has such fights opens on one, as they give a chart at once.
  const fight =
    bench.fight === undefined ? fights[0] : fights.find(({ name }) => name === bench.fight);
  const usual = usualBot(game);
  const bot = Object.keys(game.bots).find((name) => name === bench.bot) ?? usual;
  const options = { ...fight?.play.options, ...bench.options };
  const fits = ({ play }: WrittenTarget): boolean =>
    (play.bot ?? usual) === bot &&
    play.scenario === fight?.play.scenario &&
    play.options.difficulty === options.difficulty;
  const edits = presentDials(
    game,
    options,
    bench.edits.map(({ from, ...edit }) => edit),
  );
  return {
    ...shelf,
    bench,
    fights,
    fight,
    play: { bot, scenario: fight?.play.scenario, options },
    band: rates.find(fits),
    runs: bench.runs ?? (fight ? USUAL_RUNS.fight : (game.batch?.runs ?? USUAL_RUNS.run)),
    edits,
    products: productsOf(game, options, edits),
  };
}

/** Without `products`, it is the game as it was before any edit. */
export function recipeOf(study: Study, play: Play, products: Products = {}): Recipe {
  const { id, game, packs } = study;
  const { pack, rules, options } = products;
  return {
    game: id,
    packs: pack ? [...packs, { file: 'your edits', data: pack }] : packs,
    choice: {
      bot: play.bot ?? usualBot(game),
      scenarios: isRecord(play.scenario) ? { game: id, ...play.scenario } : undefined,
      options: { ...play.options, ...(rules && { rules }), ...options },
    },
  };
}
