import { completeGame } from '@game/kernel';
import type {
  Bot,
  Engine,
  GameEntry,
  GameParts,
  Language,
  LoadedGame,
  Phrase,
  PlayedStep,
} from '@game/kernel';
import { battleEngine, type Battle } from '../battle/battle.ts';
import type { BattleOptions } from '../battle/options.ts';
import { greedyBot } from '../bots/greedy.ts';
import { randomBot } from '../bots/random.ts';
import { searchBot } from '../bots/search.ts';
import { findCombos } from '../combos/combos.ts';
import type { Content } from '../content/definitions.ts';
import type { PackSource } from '../content/load.ts';
import type { Run, RunOptions } from '../run/contract.ts';
import { hardestDifficulty } from '../run/starting-state.ts';
import { runEngine } from '../run/run.ts';
import { loadScenarios } from '../scenario/run.ts';
import { describeAction } from '../text/actions.ts';
import { describeEvent } from '../text/log.ts';
import { compendiumOf } from './compendium.ts';
import { fightsOf } from './fights.ts';
import { historyOf } from './history.ts';
import { m } from '../messages/index.ts';
import { appears, piecesOf, startNear } from './reachability.ts';
import { samplePack } from './sample-pack.ts';
import { loadWholeGame } from './whole-game.ts';

export interface CardGame extends LoadedGame<Run> {
  readonly content: Content;
  readonly engines: {
    readonly run: Engine<Run, RunOptions>;
    readonly battle: Engine<Battle, BattleOptions>;
  };
}

const battleOf = (game: Run | Battle): Battle => ('battle' in game ? game.battle : game);

/** An action that ends a battle leaves a view without its enemies, so those come from the view before. */
function describeEvents(content: Content, step: PlayedStep<Run>, language: Language): Phrase[] {
  const end = step.events.findIndex(({ type }) => type === 'battleEnded');
  const after = battleOf(step.game).view();
  const ended = end >= 0 ? battleOf(step.before()).view() : after;
  return step.events.map((event, index) =>
    describeEvent(event, content, index <= end ? ended : after, language),
  );
}

function playedWith(content: Content): Pick<GameParts<Run>, 'engine' | 'engines' | 'scenarios'> {
  return {
    engine: runEngine(content),
    engines: { battle: battleEngine(content) },
    scenarios: (input) => loadScenarios(content, input),
  };
}

/** The card engine for the tools. `stock` are the game's own packs, under those that users add. */
export const cardsModule = {
  id: 'cards',
  load(packs: readonly unknown[], stock: readonly PackSource[] = []): CardGame {
    const content = loadWholeGame(stock, packs as readonly PackSource[]);
    const { all: characters } = content.characters;
    const levels = Array.from({ length: hardestDifficulty(content) + 1 }, (_, level) => level);
    return completeGame<Run>({
      ...playedWith(content),
      bots: { random: randomBot as Bot<Run>, greedy: greedyBot, search: searchBot },
      batch: { runs: 100, rotation: characters.map(({ id }) => ({ character: id })) },
      choices: {
        character: characters.map(({ id, name }) => ({ value: id, name })),
        difficulty: levels.map((value) => ({ value, name: `${value}` })),
      },
      labels: m.moduleLabels,
      content,
      history: historyOf(content),
      samplePack,
      namedInEvents: ['cards', 'statuses', 'potions', 'enemies', 'events', 'rooms', 'tokens'],
      following: (earlier) =>
        playedWith(
          loadWholeGame(stock, packs as readonly PackSource[], earlier.content as Content),
        ),
      fights: () => fightsOf(content),
      pieces: () => piecesOf(content),
      combos: (request) => findCombos(content, request),
      compendium: (language) => compendiumOf(content, language),
      describeEvents: (step, language) => describeEvents(content, step, language),
      describeAction: (action, run, language) =>
        describeAction(action, content, run.view(), run.battle, language),
      appears,
      startNear,
      isFighting: ({ stage }) => stage === 'battle',
    }) as CardGame;
  },
} as const satisfies GameEntry<Run>;
