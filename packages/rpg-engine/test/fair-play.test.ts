import { LANGUAGES, plainText, Seat, Session } from '@game/kernel';
import { deepFreeze } from '@game/kernel/engine';
import { describe, expect, it } from 'vitest';
import { autoBattle, Chronicle, describeLead, greedyBot, idleIn, spreadOf } from '../src/index.ts';
import type { SagaAction, SagaEvent } from '../src/index.ts';
import { engine, OPTIONS, randomActions } from './romp.ts';
import { caster, damage, fight, hashOf, on, passive, Play, skill } from './stage.ts';

const FIELDS = {
  attack: 'target',
  skill: 'skill',
  use: 'item',
  choose: 'option',
  travel: 'to',
  takeQuest: 'quest',
  takeBounty: 'enemy',
  buy: 'item',
  sell: 'item',
  buyGear: 'uid',
  sellGear: 'uid',
  equip: 'uid',
  enhance: 'uid',
  unequip: 'slot',
  prepare: 'skill',
  shelve: 'skill',
  retell: 'area',
};
const JUNK = [null, -1, 0.5, NaN, '1', 'length', '__proto__', 'constructor', [], { toString: 0 }];
const NONSENSE = [
  undefined,
  'attack',
  ...JUNK,
  ...JUNK.map((type) => ({ type })),
  JSON.parse('{ "__proto__": { "type": "rest" } }'),
  ...Object.entries(FIELDS).flatMap(([type, key]) => JUNK.map((junk) => ({ type, [key]: junk }))),
] as SagaAction[];

const start = (seed: number | string) =>
  new Play((listener) => engine.start(seed, OPTIONS, listener));

describe.each([1, 2])('in random play with seed %i', (seed) => {
  it('listening, looking, previews, bots and refused actions change nothing', () => {
    const bare = engine.start(seed, OPTIONS);
    const { game } = start(seed);
    for (const action of randomActions(bare, seed, 120)) {
      new Seat(game, 0).ask(greedyBot);
      game.preview(action);
      game.previewIntent(1);
      game.project(action, 2);
      game.sample(0).apply(action);
      game.clone().apply(action);
      expect(NONSENSE.filter((each) => game.apply(each).ok)).toEqual([]);
      expect([bare.apply(action), hashOf(bare)]).toEqual([game.apply(action), hashOf(game)]);
    }
  });

  it('every listed action and every lead is accepted, and there always is one', () => {
    const game = engine.start(seed, OPTIONS);
    for (const action of randomActions(game, seed, 250)) {
      const { world, choice } = game.view();
      const leads = world?.leads.map((lead) => lead.action) ?? [];
      expect(leads.length > 0).toBe(world !== undefined && !choice);
      expect([...game.actions(), ...leads].filter((each) => !game.clone().apply(each).ok)).toEqual(
        [],
      );
      game.apply(action);
      expect(game.actions().length > 0).toBe(game.outcome() === 'ongoing');
    }
  });

  it('views, saves and events share nothing that changes later', () => {
    const game = engine.start(seed, OPTIONS);
    const kept: [unknown, string][] = [];
    const keep = (data: unknown) => kept.push([deepFreeze(data), JSON.stringify(data)]);
    game.listen(keep);
    for (const action of randomActions(game, seed, 250)) {
      keep([game.view(), game.serialize()]);
      expect(game.apply(action).ok).toBe(true);
    }
    expect(kept.filter(([data, text]) => JSON.stringify(data) !== text)).toEqual([]);
  });

  it('every event and lead can be put into words', () => {
    const play = start(seed);
    const phrases = [];
    for (const action of randomActions(play.game, seed, 250))
      for (const lead of play.act(action).view.world?.leads ?? [])
        phrases.push(describeLead(play.game, lead, play.hero.realm, 'en'));
    const chronicle = new Chronicle(play.game);
    const lines = play.events.flatMap((event) => chronicle.note(event) ?? []);
    phrases.push(...lines.flatMap((line) => LANGUAGES.map(line)));
    expect(lines.length).toBeGreaterThan(100);
    expect(
      phrases.map(plainText).filter((text) => /^$|[{}]|undefined|NaN|t:\w/.test(text)),
    ).toEqual([]);
  });
});

describe('a preview', () => {
  const upToNextRound = (events: readonly SagaEvent[]) =>
    events.slice(
      0,
      events.findIndex(({ type }) => type === 'roundBegan'),
    );
  const pack = {
    skills: [
      skill('flurry', [{ ...damage(0.3), hits: 2, drain: 50, element: 'fire' }], { cost: 5 }),
      skill('rage', [
        { type: 'status', status: 'mark', rounds: 2 },
        { type: 'weather', weather: 'rain' },
      ]),
    ],
    passives: [
      passive(
        'fury',
        { of: 'damageDealt', add: { value: 'stacks', status: 'mark', times: 10 } },
        on('hitTaken', damage(0.1)),
      ),
    ],
    enemies: [caster('imp', 'flurry', { hp: 9999, attack: 50 })],
  };
  const staging = { pack, foes: ['imp', 'imp'], hero: { talents: ['fury'] } };

  it('is exactly what happens where there is no chance', () => {
    const play = fight({ ...staging, rules: { flee: { min: 0, max: 0 } } });
    for (const action of randomActions(play.game, 1, 12)) {
      const shown = play.game.preview(action);
      const from = play.events.length;
      expect(upToNextRound(play.act(action).events.slice(from))).toEqual(shown);
    }
  });

  it('bounds what a hit deals where there is', () => {
    const { game } = fight({ rules: { damage: { spread: 0.1 } } });
    const hit = game.preview({ type: 'attack' }).find((event) => event.type === 'hit')!;
    const dealt = Array.from({ length: 200 }, (_, seed) => {
      const copy = game.sample(seed);
      copy.apply({ type: 'attack' });
      return 1000 - copy.view().battle!.enemies[0]!.hp;
    });
    expect([Math.min(...dealt), Math.max(...dealt)]).toEqual(spreadOf(game, hit));
  });

  it('of an intent is what the enemy then does', () => {
    const play = fight(staging);
    const shown = play.game
      .previewIntent(1)
      .filter((event) => event.type === 'hit' && event.from === 1);
    expect(shown).toHaveLength(2);
    expect(
      play
        .attack(2)
        .told('hit')
        .filter(({ from }) => from === 1),
    ).toEqual(shown);
  });
});

it('a view, an event, a preview and a sample tell nothing of the seed', () => {
  const begin = (seed: string) => fight({ seed, rules: { damage: { spread: 0.5 } } });
  const [one, other] = [begin('one secret'), begin('another')];
  const known = ({ view, events, game }: Play) => [
    view,
    events,
    game.preview({ type: 'attack' }),
    hashOf(game.sample(5)),
  ];
  expect(known(one)).toEqual(known(other));
  expect(one.attack().hitsBy(0)).not.toEqual(other.attack().hitsBy(0));
});

it('the chance of one purpose does not move that of another', () => {
  const [one, other] = [start(1).go('reef'), start(1).go('deep').go('town').go('reef')];
  other.go('town').act({ type: 'rest' }).go('reef');
  expect(other.explore().enemies).toEqual(one.explore().enemies);
});

describe('undo', () => {
  it('takes back shopping and dressing', () => {
    const session = Session.start(engine, 1, OPTIONS);
    const before = session.save();
    const actions: SagaAction[] = [
      { type: 'buy', item: 't:potion' },
      { type: 'unequip', slot: 'weapon' },
      { type: 'takeQuest', quest: 't:job' },
    ];
    expect(actions.map((action) => session.apply(action).ok)).not.toContain(false);
    expect(actions.map(() => session.undo())).not.toContain(false);
    expect(session.save()).toEqual(before);
  });

  it('stops at every action whose result chance could have changed, and at every answer', () => {
    const game = engine.start(4, OPTIONS);
    for (const action of randomActions(game, 4, 200)) {
      const views = [1, 2].map((seed) => {
        const copy = game.sample(seed);
        copy.apply(action);
        return JSON.stringify(copy.view());
      });
      const result = game.apply(action);
      if (views[0] !== views[1] || action.type === 'choose')
        expect(result).toEqual({ ok: true, revealed: true });
    }
  });
});

describe('bots', () => {
  it('greedy wins a game that it has never seen, from no gold, no potions and 1 HP', () => {
    const game = engine.start(1, { ...OPTIONS, hero: { gold: 0, hp: 1, mp: 0 }, patience: 2000 });
    const seat = new Seat(game, 1);
    while (game.outcome() === 'ongoing') expect(game.apply(seat.ask(greedyBot)).ok).toBe(true);
    expect(game.outcome()).toBe('victory');
  });

  it.each([
    ['auto-battle', autoBattle],
    ['idle play', idleIn('t:reef')],
  ])('%s wins battles and spends nothing', (_name, bot) => {
    const game = engine.start(1, { ...OPTIONS, hero: { items: { potion: 1 } } });
    const seat = new Seat(game, 1);
    game.apply({ type: 'travel', to: 't:reef' });
    game.apply({ type: 'explore' });
    for (let left = 60; left > 0 && (bot !== autoBattle || game.view().battle); left--)
      expect(game.apply(seat.ask(bot)).ok).toBe(true);
    expect(game.metrics().victories).toBeGreaterThan(0);
    expect([game.view().hero.items['t:potion'], game.metrics().goldOnPotions]).toEqual([1, 0]);
  });
});
