import {
  didYouMean,
  mctsBot,
  refuse,
  type Document,
  type LoadedGame,
  type Scenario,
} from '@game/kernel';
import type { Player, Setup } from '@game/sim';
import { listedFight } from './fights.ts';
import { documentOf, type Loader } from './loader.ts';
import type { Recipe } from './recipe.ts';

export function defaultBot({ bots }: LoadedGame): string {
  return Object.hasOwn(bots, 'greedy') ? 'greedy' : 'random';
}

/** `mcts:1000` is `mcts` with so many iterations. */
const MCTS = /^mcts:([1-9]\d{0,6})$/;

/** Whether the name needs no module of the user's own. */
export function hasBot({ bots }: LoadedGame, name: string): boolean {
  return Object.hasOwn(bots, name) || MCTS.test(name);
}

function playerOf(game: LoadedGame, name: string): Player {
  if (!hasBot(game, name))
    refuse(`There is no bot "${name}".`, didYouMean(name, Object.keys(game.bots)));
  const iterations = Number(MCTS.exec(name)?.[1]);
  return { name, bot: game.bots[name] ?? mctsBot({ iterations, evaluate: game.evaluate }) };
}

function pickScenario(game: LoadedGame, document: Document, name?: string): Scenario {
  const { file } = document;
  const all = game.scenarios(document);
  if (name === undefined && all.length > 1)
    refuse(`The file holds ${all.length} scenarios.`, 'Name one with --scenario.', file);
  const names = all.flatMap((each) => each.name ?? []);
  return (
    (name === undefined ? all[0] : all.find((each) => each.name === name)) ??
    refuse(`No scenario is named "${name}".`, didYouMean(name ?? '', names), file)
  );
}

/** Keeps options that are no object, such as a number, when there is nothing to override. */
function withChanges(options: unknown, changes: object): unknown {
  return Object.keys(changes).length > 0 ? { ...(options as object), ...changes } : options;
}

/** Who plays what, in a game that is loaded. The `loader` reads a scenario that comes without its data. */
export function setupOf(game: LoadedGame, recipe: Omit<Recipe, 'game'>, loader?: Loader): Setup {
  const {
    bots = [recipe.bot ?? defaultBot(game)],
    perPlayer,
    scenario,
    options: changes = {},
  } = recipe;
  const players = bots.map((name) => playerOf(game, name));
  const { bot, name: botName } = players[0] ?? refuse('No bot was named.');
  const lineup = {
    bot,
    botName,
    ...(players.length > 1 && { players }),
    ...(perPlayer && { perPlayer }),
  };
  if (scenario) {
    const document = documentOf(scenario, loader);
    const fight = listedFight(game, document, changes);
    if (fight) return { ...fight, ...lineup };
    const { engine, options } = pickScenario(game, document, scenario.name);
    return { engine, options: withChanges(options, changes), ...lineup };
  }
  return {
    engine: game.engines.run,
    options: withChanges(game.options ?? {}, changes),
    rotation: game.batch?.rotation?.map((turn) => ({ ...turn, ...changes })),
    ...lineup,
  };
}
