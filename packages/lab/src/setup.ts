import { didYouMean, Document, refuse, type Engine, type LoadedGame } from '@game/kernel';
import type { Setup } from '@game/sim';
import type { Options } from './recipe.ts';

/** Who plays what, in a game that is loaded. */
interface SetupChoice {
  readonly bot?: string;
  /** One scenario or a list, as data or a `Document`. Without any, whole runs are played. */
  readonly scenarios?: object;
  /** Which of the list. */
  readonly scenarioName?: string;
  /** They override the game's or the scenario's own. */
  readonly options?: Options;
}

export function defaultBot({ bots }: LoadedGame): string {
  return Object.hasOwn(bots, 'greedy') ? 'greedy' : 'random';
}

function positionOf(
  game: LoadedGame,
  scenarios: object,
  name: string | undefined,
): { engine: Engine; options: unknown } {
  const { file } = Document.of(scenarios);
  const all = game.scenarios(scenarios);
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

export function setupOf(game: LoadedGame, choice: SetupChoice): Setup {
  const {
    bot: botName = defaultBot(game),
    scenarios,
    scenarioName,
    options: changes = {},
  } = choice;
  const bot =
    (Object.hasOwn(game.bots, botName) ? game.bots[botName] : undefined) ??
    refuse(`There is no bot "${botName}".`, didYouMean(botName, Object.keys(game.bots)));
  if (scenarios) {
    const { engine, options } = positionOf(game, scenarios, scenarioName);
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
