import { readFileSync } from 'node:fs';
import { hashData, LANGUAGES, plainText, Playback, Seat, Session } from '@game/kernel';
import { parseFile } from '@game/kernel/files';
import { describe as describeRules, type SagaAction, type SagaEvent } from '@game/rpg-engine';
import { describe, expect, it } from 'vitest';
import { loadChaosSaga } from '../src/rpg/index.ts';
import { throughJson } from './helpers.ts';

const FOLDER = new URL('../../../apps/examples/packs/mechanics-rpg/', import.meta.url);
const read = (name: string) => parseFile(readFileSync(new URL(name, FOLDER)), name);
const game = loadChaosSaga([read('pack.yaml')]);
const scenarios = game.scenarios(read('scenarios.yaml'));
const { content, engines } = game;
const own = (name: string) => `mechanics-rpg:${name}`;

it.each(scenarios.map((scenario) => [scenario.name, scenario] as const))(
  '%s',
  (_name, scenario) => {
    expect(scenario.run().failures).toEqual([]);
  },
);

it('has a scenario for each of its fifteen mechanics', () => {
  expect(new Set(scenarios.map(({ name }) => parseInt(name!))).size).toBe(15);
});

it('has nothing that can never act', () => {
  expect(content.packs.flatMap(({ ineffective }) => ineffective)).toEqual([]);
});

it.each(LANGUAGES)('has rules text in %s', (language) => {
  const book = engines.run.start(1, {});
  const texts = [
    content.skills,
    content.statuses,
    content.passives,
    content.allies,
    content.variables,
  ]
    .flatMap(({ all }) => [...all])
    .filter(({ pack }) => pack === 'mechanics-rpg')
    .map((entry) => plainText(describeRules(book, entry, language)));
  if (process.env.SHOW) console.log(texts.join('\n'));
  expect(texts.length).toBeGreaterThan(20);
  for (const text of texts)
    expect(text).toMatch(/^(?!.*([{}]|undefined|NaN|\[object|[a-z][A-Z])).+$/);
});

/** The share of seeds under which a scenario passes. */
function shareOf(name: string): number {
  const scenario = scenarios.find((each) => each.name!.includes(name))!;
  const seeds = [...Array(400).keys()];
  return seeds.filter((seed) => scenario.run(seed).failures.length === 0).length / seeds.length;
}

it.each([
  ['poisons a hero without the bead', 0.95 * 0.8],
  ['fails against the bead', 0.95 * 0.6],
  ['A second attack follows', 0.3 * 0.95],
  ['the same roll deals nothing', 0.55],
  ['plain attack on another', 0.5 * 0.95 * 0.95],
])('"%s" comes about as often as it should', (name, share) => {
  expect(Math.abs(shareOf(name) - share)).toBeLessThan(0.07);
});

it('puts to sleep for 3, 4 or 5 rounds', () => {
  const lengths = [...Array(30).keys()].map((seed) => {
    const fight = engines.skirmish.start(seed, {
      hero: { level: 5, skills: ['cradle-song'] },
      fights: [['straw-man']],
    });
    fight.apply({ type: 'skill', skill: own('cradle-song') });
    return fight.view().battle!.enemies[0]!.statuses[0]!.rounds;
  });
  expect(new Set(lengths)).toEqual(new Set([3, 4, 5]));
});

it("leaves a quest's reward as it is under the lucky coin", () => {
  const paid: SagaEvent[] = [];
  const session = Session.start(engines.run, 1, {
    hero: { level: 3, gear: [{ equipment: 'lucky-coin' }] },
  });
  const seat = new Seat(session, 1);
  const play = (action: SagaAction) => {
    const played = session.apply(action);
    paid.push(...(played.ok ? played.events : []));
  };
  const isDone = (event: SagaEvent) =>
    event.type === 'questDone' && event.quest === own('straw-dues');
  play({ type: 'takeQuest', quest: own('straw-dues') });
  for (let left = 1000; left > 0 && !paid.some(isDone); left--) play(seat.ask(game.bots.greedy));
  expect(paid[paid.findIndex(isDone) + 1]).toEqual({ type: 'paid', currency: 'gold', amount: 50 });
});

describe('seeded play', { tags: ['slow'] }, () => {
  const skills = content.skills.all
    .filter(({ pack }) => pack === 'mechanics-rpg')
    .map(({ id }) => id);
  const gear = ['warding-bead', 'duelists-sash', 'ember-knives'].map((equipment) => ({
    equipment,
  }));
  const fights = Array.from({ length: 6 }, () => ['reef-witch', 'straw-man']);

  it.each([
    ['random', 'run', { hero: { level: 5, gear } }],
    ['greedy', 'run', { hero: { level: 5, gear } }],
    ['random', 'skirmish', { hero: { level: 9, gear, skills }, fights }],
    ['greedy', 'skirmish', { hero: { level: 7, gear, skills, party: ['spirit-hound'] }, fights }],
  ] as const)(
    'by %s in a %s survives a save after every action, and replays',
    (bot, mode, options) => {
      const engine = engines[mode] as typeof engines.run;
      for (const seed of [1, 2, 3]) {
        const session = Session.start(engine, seed, options);
        const seat = new Seat(session, seed);
        let copy = engine.start(seed, options);
        for (let left = 150; left > 0 && session.outcome() === 'ongoing'; left--) {
          const action = seat.ask(game.bots[bot]);
          expect([session.apply(action).ok, copy.apply(action).ok]).toEqual([true, true]);
          copy = engine.restore(throughJson(copy.serialize()));
          expect(hashData(throughJson(copy.view()))).toBe(hashData(throughJson(session.view())));
        }
        expect(new Playback(engine, throughJson(session.save())).divergence).toBeUndefined();
      }
    },
  );
});
