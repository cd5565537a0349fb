import { refuse } from '../errors.ts';
import { Document } from '../fields/document.ts';
import type { Bot } from '../game/bot.ts';
import type { Game } from '../game/game.ts';
import { mctsBot } from '../game/mcts.ts';
import { goalsOf } from '../goals/goals.ts';
import { isRecord } from '../json.ts';
import type { Phrase } from '../text/phrase.ts';
import { printable } from '../text/printable.ts';
import { plainCompendium } from './compendium.ts';
import { plainHistory } from './history.ts';
import type { GameModule, GameParts, LoadedContent, LoadedGame } from './module.ts';
import { plainScenarios } from './scenario.ts';

const NO_CONTENT: LoadedContent = {
  packs: [],
  definitions: [],
  counts: () => ({}),
  written: () => refuse('This game has no definitions to patch.', 'Tune an "option".'),
};

const anyAction: Bot<Game> = ({ actions, random }) =>
  actions[random.between(0, actions.length - 1)];

/** `{ type: 'hold', die: 2 }` as "hold die 2". */
function plainWords(data: unknown): Phrase {
  const word = (value: unknown): string =>
    typeof value === 'string' ? value : JSON.stringify(value);
  const words = isRecord(data)
    ? Object.entries(data).map(([key, value]) => (key === 'type' ? '' : `${key} `) + word(value))
    : [word(data)];
  return [{ text: printable(words.join(' ')) }];
}

/** Supplies what the parts leave out. */
export function completeGame<G extends Game>(parts: GameParts<G>): LoadedGame<G> {
  const { engine, content = NO_CONTENT } = parts;
  return {
    ...(parts as Omit<GameParts<G>, 'asRecorded'>),
    title: parts.title ?? engine.game,
    engines: { run: engine, [engine.mode || 'run']: engine, ...parts.engines },
    bots: {
      random: anyAction as Bot<G>,
      mcts: mctsBot({ evaluate: parts.evaluate }),
      ...parts.bots,
    },
    content,
    packs: content.packs,
    history: parts.history ?? plainHistory(),
    scenarios: parts.scenarios ?? ((input) => plainScenarios(engine, parts.options ?? {}, input)),
    compendium: parts.compendium ?? (() => plainCompendium(content.definitions)),
    describeEvents: parts.describeEvents ?? (({ events }) => events.map(plainWords)),
    describeAction: parts.describeAction ?? plainWords,
  };
}

function isParts(value: unknown): value is GameParts {
  const engine = isRecord(value) ? value.engine : undefined;
  return isRecord(engine) && typeof engine.start === 'function' && Array.isArray(engine.packs);
}

/** Loads any module with these packs on top of its own. `file` names the module in an `InputError`. */
export async function loadGame<G extends Game>(
  module: GameModule<G>,
  packs: readonly unknown[] = [],
  file?: string,
): Promise<LoadedGame<G>> {
  const entry = isRecord(module) && 'load' in module ? module : undefined;
  let parts: unknown = module;
  if (typeof module === 'function') parts = await module(packs.map((p) => Document.of(p).data));
  else if (typeof entry?.load === 'function') parts = await entry.load(packs);
  else if (isParts(module) && packs.length > 0)
    refuse('This game takes no packs.', 'Export { id, load }, whose load is given them.', file);
  if (!isParts(parts))
    refuse('The module holds no game.', 'Export { engine, bots, options } as its default.', file);
  const { title = parts.title } = entry ?? {};
  const game = completeGame({ ...parts, title } as GameParts<G>);
  // It throws if a goal does not fit the game.
  goalsOf(game);
  return game;
}
