import { ContentFault, plainText } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import { gain, heal, loseHp, type Effect, type EventData } from '../src/authoring/index.ts';
import { describe as rulesText } from '../src/index.ts';
import { card, copies, thrown } from './stage.ts';
import { room, trip } from './trip.ts';

const gold = (amount: number): Effect => ({ type: 'gold', amount });
const tell = (text: string): Effect => ({ type: 'tell', text });
const event = (id: string, more: Partial<EventData> = {}): EventData => ({
  id,
  name: id,
  effects: [],
  ...more,
});
const rich = { value: 'gold', atLeast: 500 } as const;

describe('a choice between battles', () => {
  const choose: Effect = {
    type: 'choose',
    text: 'Well?',
    options: [
      { label: 'Buy', when: rich, effects: [gold(-500)] },
      { label: 'Whisper', when: rich, secret: true },
      { label: 'Work', effects: [gold(5)] },
      { label: 'Open', hint: 'Who knows.', effects: [loseHp(7)] },
    ],
  };

  it('shows what is locked and why, and keeps secrets and surprises', () => {
    const { run, content } = trip([[choose]]);
    const { title, options, details, locked } = run.battle.describeChoice('en')!;
    expect([title, ...options!, ...details].map(plainText)).toEqual([
      'Well?',
      'Work',
      'Open',
      'Gain 5 gold.',
      'Who knows.',
    ]);
    expect(locked.map(({ label, need }) => [label, need].map(plainText))).toEqual([
      ['Buy', 'Only if you have 500 gold.'],
    ]);
    expect(run.apply({ type: 'choose', option: 0 })).toMatchObject({ code: 'invalidChoice' });
    expect(plainText(rulesText(content.rooms.get('t:row1'), 'en'))).not.toContain('7');
  });

  it('can be undone and previewed, unless it was a surprise', () => {
    expect([2, 3].map((option) => trip([[choose]]).choose(option).revealed)).toEqual([false, true]);
    expect(trip([[choose]]).run.battle.preview({ type: 'choose', option: 3 })).toEqual({
      events: [],
      complete: false,
    });
  });

  it('is asked even with one way on, and skipped with none', () => {
    const locked = { label: 'Buy', when: rich };
    const run = trip([
      [{ type: 'choose', options: [locked, { label: 'Go', effects: [gold(1)] }] }],
    ]);
    expect(run.run.actions()).toEqual([{ type: 'choose', option: 1 }]);
    expect(run.choose(1).view).toMatchObject({ stage: 'map', battle: { gold: 101 } });
    expect(trip([[{ type: 'choose', options: [locked] }]]).view.stage).toBe('map');
  });

  it('survives a save in the middle of an effect, with run commands waiting', () => {
    const upgrade: Effect = {
      type: 'chooseCards',
      from: 'deck',
      count: 2,
      upgradable: true,
      effects: [{ type: 'upgradeCard' }, gold(1)],
    };
    const run = trip(
      [[{ type: 'fight', victory: [upgrade, gold(10)] }, tell('Ambush!'), choose, gold(100)]],
      {
        pack: { cards: [card('a', [], { upgrade: {} })] },
        hero: { deck: ['slay', 'a', 'a', 'a'] },
      },
    );
    run.choose(2).leave().win().choose(3).choose(1);
    expect(run.view).toMatchObject({ stage: 'map', battle: { gold: 217 } });
    expect(run.go().deck).toEqual(['t:slay', 't:a+', 't:a', 't:a+']);
  });
});

describe('between battles', () => {
  it('a rest heals a share of max HP, rounded down', () => {
    const run = trip([[loseHp(50), heal({ value: 'maxHp', times: 0.3 })]], { hero: { maxHp: 75 } });
    expect(run.view.battle.player.hp).toBe(47);
  });

  it('a status waits for the next battle, and ends with it', () => {
    const run = trip([[gain('might', 2)], [], [{ type: 'fight' }]])
      .go()
      .go();
    expect(run.view.battle.player.statuses).toEqual([{ id: 't:might', stacks: 2 }]);
    expect(run.win().view.battle.player.statuses).toEqual([]);
  });

  it('a potion for anywhere can be drunk', () => {
    const potions = [{ id: 'tea', name: 'Tea', anywhere: true, effects: [heal(5)] }];
    const run = trip([[loseHp(9), { type: 'gainPotion' }]], { pack: { potions } });
    expect(run.act({ type: 'drink', potion: 0 }).view).toMatchObject({
      stage: 'map',
      battle: { player: { hp: 76 } },
    });
  });

  it('death ends the run at once', () => {
    const { run, view } = trip([[loseHp(999), gold(5), tell('Too late.')]]);
    expect(view).toMatchObject({
      outcome: 'defeat',
      stage: 'over',
      story: [],
      battle: { gold: 100 },
    });
    expect([run.actions(), run.apply({ type: 'leave' })]).toMatchObject([[], { code: 'runOver' }]);
  });

  it('a story is read before the way leads into another room, on the same floor', () => {
    const rooms = [room('cellar', [gold(1)], { weight: 0 })];
    const run = trip([[{ type: 'enterRoom', room: 'cellar' }, tell('A trapdoor.')]], {
      pack: { rooms },
    });
    expect(run.view).toMatchObject({ stage: 'offers', story: ['A trapdoor.'], room: 't:row1' });
    expect(run.leave().view).toMatchObject({
      room: 't:cellar',
      floor: 1,
      story: [],
      battle: { gold: 101 },
    });
  });

  it.each<Effect>([
    { type: 'enterRoom', room: 'row2' },
    { type: 'repeat', times: 40_000, effects: [tell('And on.')] },
  ])('run commands without end are a runaway that names the room (%#)', (effect) => {
    const fault = thrown(ContentFault, () => trip([[], [effect]]).go());
    expect([fault.code, fault.message]).toEqual([
      'runawayEffects',
      expect.stringContaining('t:row2'),
    ]);
  });
});

describe('an event', () => {
  const acts = ['first', 'second'].map((id) => ({ id, name: id }));
  const events = [
    event('a'),
    event('b'),
    event('c'),
    event('later', { acts: ['second'] }),
    event('posh', { when: rich }),
  ];

  it('fits the act and the player, and comes again only when all have been met', () => {
    for (let seed = 0; seed < 10; seed++) {
      const run = trip(copies(4, [{ type: 'event' }]), { pack: { acts, events }, seed });
      const met = [run.view.event, run.go().view.event, run.go().view.event];
      expect(met.toSorted()).toEqual(['t:a', 't:b', 't:c']);
      expect(met).toContain(run.go().view.event);
      expect(run.go().view.event).toBeUndefined();
    }
  });

  it('can be named, and is skipped if there is none', () => {
    expect(trip([[{ type: 'event', event: 'posh' }]], { pack: { acts, events } }).view.event).toBe(
      't:posh',
    );
    expect(trip([[{ type: 'event' }]]).view.stage).toBe('map');
  });
});
