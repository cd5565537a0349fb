import { didYouMean, refuse, type Document, type LoadedGame, type Scenario } from '@game/kernel';
import type { Setup } from '@game/sim';
import { listedFight } from './fights.ts';
import { documentOf, type Loader } from './loader.ts';
import type { Recipe } from './recipe.ts';

export function defaultBot({ bots }: LoadedGame): string {
  return Object.hasOwn(bots, 'greedy') ? 'greedy' : 'random';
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
  const { bot: botName = defaultBot(game), scenario, options: changes = {} } = recipe;
  const bot =
    (Object.hasOwn(game.bots, botName) ? game.bots[botName] : undefined) ??
    refuse(`There is no bot "${botName}".`, didYouMean(botName, Object.keys(game.bots)));
  if (scenario) {
    const document = documentOf(scenario, loader);
    const fight = listedFight(game, document, changes);
    if (fight) return { ...fight, bot, botName };
    const { engine, options } = pickScenario(game, document, scenario.name);
    return { engine, options: withChanges(options, changes), bot, botName };
  }
  return {
    engine: game.engines.run,
    options: withChanges(game.options ?? {}, changes),
    rotation: game.batch?.rotation?.map((turn) => ({ ...turn, ...changes })),
    bot,
    botName,
  };
}
