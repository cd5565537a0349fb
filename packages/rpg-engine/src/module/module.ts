import { createBalance, tuned } from '@game/balance';
import { completeGame } from '@game/kernel';
import type { Definition, Engine, GameEntry, LoadedGame, Text } from '@game/kernel';
import { inEachLanguage, readInput, tagNamesOf } from '@game/kernel/engine';
import { buildBot, greedyBot } from '../bots/greedy.ts';
import { biggestHitBot, plainBot } from '../bots/plain.ts';
import { randomBot } from '../bots/random.ts';
import { searchBot } from '../bots/search.ts';
import type { Content } from '../content/definitions.ts';
import { loadWholeGame, type PackSource } from '../content/load.ts';
import { m } from '../messages/index.ts';
import { runEngine, type Saga } from '../saga/game.ts';
import type { GameOptions } from '../saga/setup.ts';
import { loadScenarios } from '../skirmish/scenario.ts';
import { skirmishEngine, type SkirmishOptions } from '../skirmish/skirmish.ts';
import { Chronicle } from '../text/log.ts';
import { fightersIn } from '../view/aims.ts';
import { findCombos } from './combos.ts';
import { compendiumOf } from './compendium.ts';
import { fightsOf } from './fights.ts';
import { historyOf } from './history.ts';
import { piecesOf } from './pieces.ts';
import { samplePack } from './sample-pack.ts';
import { isBasic, rulesField } from '../content/basic/rules.ts';

export interface RpgGame extends LoadedGame<Saga> {
  readonly content: Content;
  readonly engines: {
    readonly run: Engine<Saga, GameOptions>;
    readonly skirmish: Engine<Saga, SkirmishOptions>;
  };
}

type Placed = Definition & { readonly level?: number; readonly unique?: boolean };

/** About twenty times what a level takes a bot that plays well. */
const PATIENCE = 3000;

/** The tags of the skills that are learnt by level, with their names. */
function buildsOf({ skills }: Content): Map<string, Text> {
  return new Map(
    skills.all.flatMap((skill) =>
      skill.level
        ? skill.tags.map((tag, at) => [tag, tagNamesOf(skill)?.[at] ?? tag] as const)
        : [],
    ),
  );
}

function labelsOf(content: Content): RpgGame['labels'] {
  const builds = [...buildsOf(content)].map(([tag, name]) => [
    `only-${tag}`,
    inEachLanguage(m.module.onlyBuild, { build: name }),
  ]);
  return { ...m.moduleLabels, ...Object.fromEntries(builds) };
}

function botsOf(content: Content): RpgGame['bots'] {
  const builds = buildsOf(content).keys();
  return {
    random: randomBot,
    plain: plainBot,
    'biggest-hit': biggestHitBot,
    greedy: greedyBot,
    search: searchBot,
    ...Object.fromEntries([...builds].map((tag) => [`only-${tag}`, buildBot(tag)])),
  };
}

/** The RPG engine for the tools. `stock` are the game's own packs, under those that users add. */
export const rpgModule = {
  id: 'rpg',
  load(packs: readonly unknown[], stock: readonly PackSource[] = []): RpgGame {
    const content = loadWholeGame(stock, packs as readonly PackSource[]);
    const basic = isBasic(content);
    const engine = runEngine(content);
    // It throws for whatever is missing. Other games may be meant for a rule set that comes as an option.
    if (basic) engine.start(0, {});
    return completeGame<Saga>({
      engine,
      engines: { skirmish: skirmishEngine(content) },
      bots: botsOf(content),
      options: { patience: PATIENCE },
      batch: { runs: 20, excerpt: 600 },
      choices: {
        ...(!basic && {
          rules: [
            { value: 'tuned', name: m.module.tuned },
            { value: 'classic', name: m.module.classic },
          ],
        }),
        difficulty: Object.entries(tuned.difficulties).map(([value, { name = value }]) => ({
          value,
          name,
        })),
      },
      labels: labelsOf(content),
      content,
      history: historyOf(content),
      samplePack: basic ? undefined : samplePack,
      namedInEvents: ['statuses', 'skills', 'enemies'],
      scenarios: (input) => loadScenarios(content, input),
      fights: () => fightsOf(content),
      pieces: () => piecesOf(content),
      combos: (request) => findCombos(content, request),
      compendium(language, game) {
        const balance =
          game?.balance ?? createBalance(readInput(rulesField(content, content.rules), 'tuned'));
        return compendiumOf({ content, balance }, language);
      },
      describeEvents({ events, before }, language) {
        // The last blow clears the field, so who was on it is known only from the step before.
        const earlier = before();
        const chronicle = new Chronicle(earlier, fightersIn(earlier.view()));
        return events.map((event) => chronicle.note(event)?.(language) ?? []);
      },
      ruleSet: (rules) => readInput(rulesField(content, content.rules), rules ?? 'tuned'),
      appears({ section, level, unique }: Placed) {
        if (section === 'skills' || section === 'items') return level !== undefined;
        return !['statuses', 'passives', 'allies'].includes(section) && !unique;
      },
      startNear({ id, section, level }: Placed) {
        if (section === 'equipment') return { hero: { gear: [{ equipment: id }] } };
        if (level === undefined) return undefined;
        return { hero: { level, ...(section === 'skills' && { skills: [id] }) } };
      },
      isFighting: ({ battle }) => battle !== undefined,
    }) as RpgGame;
  },
} as const satisfies GameEntry<Saga>;
