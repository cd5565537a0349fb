import { completeGame } from '@game/kernel';
import type { Bot, Engine, GameEntry, LoadedGame } from '@game/kernel';
import { createGreedyBot, greedyBot } from '../bots/greedy.ts';
import { randomBot } from '../bots/random.ts';
import type { Content } from '../content/definitions.ts';
import type { PackSource } from '../content/load.ts';
import { drillEngine, type DrillOptions } from '../drill/drill.ts';
import { loadScenarios } from '../drill/scenario.ts';
import { runEngine, type Defense } from '../run/game.ts';
import type { RunOptions } from '../run/setup.ts';
import { describeEvent } from '../text/log.ts';
import { findCombos } from './combos.ts';
import { compendiumOf } from './compendium.ts';
import { fightsOf } from './fights.ts';
import { historyOf } from './history.ts';
import { m } from '../messages/index.ts';
import { samplePack } from './sample-pack.ts';
import { loadWholeGame } from './whole-game.ts';

export interface DefenseGame extends LoadedGame<Defense> {
  readonly content: Content;
  readonly engines: {
    readonly run: Engine<Defense, RunOptions>;
    readonly drill: Engine<Defense, DrillOptions>;
  };
}

function botsFor(content: Content): Record<string, Bot<Defense>> {
  const classes = new Set(content.weapons.all.map((weapon) => weapon.class));
  return {
    random: randomBot,
    greedy: greedyBot,
    miser: createGreedyBot({ shops: false }),
    messy: createGreedyBot({ arranges: 'random' }),
    ...Object.fromEntries([...classes].map((only) => [`only-${only}`, createGreedyBot({ only })])),
  };
}

/** The defense engine for the tools. `stock` are the game's own packs, under those that users add. */
export const defenseModule = {
  id: 'defense',
  load(packs: readonly unknown[], stock: readonly PackSource[] = []): DefenseGame {
    const content = loadWholeGame(stock, packs as readonly PackSource[]);
    return completeGame<Defense>({
      engine: runEngine(content),
      engines: { drill: drillEngine(content) },
      bots: botsFor(content),
      choices: {
        character: content.characters.all.map(({ id, name }) => ({ value: id, name })),
        ...(content.difficulties.all.length > 0 && {
          difficulty: content.difficulties.all.map(({ id, name }) => ({ value: id, name })),
        }),
      },
      labels: m.moduleLabels,
      content,
      history: historyOf(content),
      samplePack,
      namedInEvents: ['enemies'],
      scenarios: (input) => loadScenarios(content, input),
      fights: () => fightsOf(content),
      pieces: () =>
        (['weapons', 'items'] as const).flatMap((kind) =>
          content[kind].all
            .filter(({ inShop }) => inShop)
            .map(({ id, rarity, price }) => ({ id, kind, rarity, price })),
        ),
      combos: (request) => findCombos(content, request),
      compendium: (language) => compendiumOf(content, language),
      describeEvents: ({ events }, language) =>
        events.map((event) => describeEvent(event, content, language)),
      // Loading puts every enemy that can appear into a wave.
      appears: ({ section }) => section !== 'enemies',
      startNear({ id, section }) {
        if (section === 'characters') return { character: id };
        return section === 'difficulties' ? { difficulty: id } : undefined;
      },
      isFighting: ({ fighting }) => fighting,
    }) as DefenseGame;
  },
} as const satisfies GameEntry<Defense>;
