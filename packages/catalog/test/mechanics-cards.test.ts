import { readFileSync } from 'node:fs';
import { greedyBot, type Run } from '@game/battle-engine';
import { createRandom, LANGUAGES, plainText } from '@game/kernel';
import { parseFile } from '@game/kernel/files';
import { expect, test } from 'vitest';
import { loadSalu } from '../src/cards/index.ts';
import { throughJson } from './helpers.ts';

function example(name: string) {
  const url = new URL(`../../../apps/examples/packs/mechanics-cards/${name}`, import.meta.url);
  return parseFile(readFileSync(url), name);
}

const game = loadSalu([example('pack.yaml')]);
const { content } = game;
const scenarios = game.scenarios(example('scenarios.yaml'));

test.each(scenarios.map((each) => [each.name, each] as const))('%s', (_name, scenario) => {
  expect(scenario.run().failures).toEqual([]);
});

test('each of the thirty mechanics has a scenario', () => {
  const numbers = new Set(scenarios.map(({ name = '' }) => Number.parseInt(name)));
  for (let number = 1; number <= 30; number++) expect(numbers).toContain(number);
});

test('nothing in the pack is ineffective', () => {
  expect(content.packs.flatMap(({ ineffective }) => ineffective)).toEqual([]);
});

test.each(LANGUAGES)('all its rules have text in %s, with no raw key or slot', (language) => {
  const entries = game
    .compendium(language)
    .entries.filter(({ definition }) => definition.pack === 'mechanics');
  expect(entries.length).toBeGreaterThan(50);
  for (const { definition, section, lines } of entries) {
    const text = lines.map((line) => plainText(line.text)).join(' ');
    if (section !== 'variables') expect(text, definition.id).not.toBe('');
    expect(text).not.toMatch(/[{}_]|undefined|NaN|\[object|[a-z][A-Z]|[a-z]\.[a-z]/);
  }
});

const own = (all: readonly { id: string; pack: string }[]): string[] =>
  all.filter(({ pack }) => pack === 'mechanics').map(({ id }) => id);

test.for(['random', 'greedy'] as const)(
  '%s play is the same with a save and load after every action, and replays',
  { tags: ['slow'], timeout: 600_000 },
  (who) => {
    const engine = game.engines.run;
    const played = new Set<string>();
    for (let seed = 0; seed < 3; seed++) {
      const cards = own(content.cards.all).filter((_, index) => index % 3 === seed);
      const options = { add: { cards, relics: own(content.relics.all) } };
      const random = createRandom(seed, 'test');
      const straight = engine.start(seed, options, (event) => {
        if (event.type === 'cardPlayed') played.add(event.card);
      });
      let reloaded: Run = engine.start(seed, options);
      const replayed = engine.start(seed, options);
      const taken = [];
      while (straight.outcome() === 'ongoing' && taken.length < 250) {
        const actions = straight.actions();
        const turn = {
          actions,
          random,
          view: straight.view(),
          decisions: taken.length,
          sample: () => straight.sample(taken.length),
        };
        const action =
          who === 'greedy'
            ? greedyBot<Run>(turn)
            : random.pick(
                actions.length > 1 && random.next() < 0.8 ? actions.slice(0, -1) : actions,
              );
        const { hand, enemies } = straight.view().battle;
        for (const { uid } of taken.length % 5 === 0 ? hand : [])
          straight.battle.describeCard(uid, 'en');
        for (const { intent } of enemies) expect(intent?.total ?? 0).toBeGreaterThanOrEqual(0);
        expect(straight.apply(action).ok).toBe(true);
        reloaded.apply(action);
        reloaded = engine.restore(throughJson(reloaded.serialize()));
        expect(throughJson(reloaded.serialize())).toEqual(throughJson(straight.serialize()));
        taken.push(action);
      }
      for (const action of taken) replayed.apply(action);
      expect(replayed.serialize()).toEqual(straight.serialize());
    }
    expect(own(content.cards.all).filter((id) => played.has(id)).length).toBeGreaterThan(20);
  },
);
