import { describe, expect, it } from 'vitest';
import { rejection } from './helpers.ts';
import { Arena, charm, hits, loadArena, spell } from './toy-arena.ts';

const add = (variable: string, amount, target?) => ({
  type: 'change',
  variable,
  add: amount,
  target,
});
const complaint = (body) => rejection(() => loadArena(body)).message;
const twice = <T>(act: () => T) => [act(), act()];

describe('a pack with none of the language', () => {
  it('has no runtime', () => {
    expect(
      new Arena({ ...spell(hits(1, 'self')), ...charm({ on: 'hurt', effects: [] }) }).runtime,
    ).toBeUndefined();
  });

  it('has one if the model asks for that, for a stat that it modifies', () => {
    const holding = (of) => new Arena({ charms: [{ id: 'charm', modifiers: [{ of, add: 1 }] }] });
    expect(holding('attack').runtime).toBeUndefined();
    expect(holding('shine').runtime).toBeDefined();
  });
});

describe('a variable', () => {
  it('stays within its bounds, and goes back to its start when its span ends', () => {
    const arena = new Arena({
      variables: [{ id: 'rage', start: 1, max: 'self.hp / 4', lasts: 'turn' }],
      ...spell(add('rage', 3)),
    });
    expect(twice(() => arena.cast() && arena.shown().rage)).toEqual([4, 5]);
    arena.endTurn();
    expect(arena.shown().rage).toBe(1);
  });

  it('is kept for each thing of its kind', () => {
    const arena = new Arena({
      variables: [{ id: 'heat', owner: 'gem' }],
      gems: ['a', 'b'].map((id) => ({ id, hooks: [{ on: 'rubbed', effects: [add('heat', 1)] }] })),
    });
    [0, 0, 1].forEach((gem) => arena.rub(gem));
    expect([arena.shown(0), arena.shown(1)]).toEqual([{ heat: 2 }, { heat: 1 }]);
  });

  it('is a stat: modifiers change what is read, and not what is kept', () => {
    const arena = new Arena({
      variables: [{ id: 'focus', max: 9 }],
      charms: [
        {
          id: 'lens',
          modifiers: [
            { of: 'focus', multiply: 2 },
            { of: 'focus', add: 1 },
          ],
        },
      ],
      ...spell(add('focus', 2)),
    });
    expect(twice(() => arena.cast() && arena.shown().focus)).toEqual([6, 9]);
  });

  it('is a resource, paid beside HP, and nothing is paid if any is short', () => {
    const arena = new Arena({
      variables: [{ id: 'mana', start: 5 }],
      spells: [{ id: 'spell', costs: { hp: 2, mana: 3 }, effects: [hits(1)] }],
    });
    expect([...twice(() => arena.cast()), arena.hp, arena.shown()]).toEqual([
      [18, 19, 20],
      undefined,
      [18, 19, 20],
      { mana: 2 },
    ]);
    expect(arena.text()).toBe('Costs 2 HP and 3 mana. Hit the target for 1.');
  });

  it('has hooks for every owner, which hear only of its own changes', () => {
    const burst = {
      on: 'variableChanged',
      when: 'heat >= 3',
      effects: [add('heat', -3), hits(5, 'self')],
    };
    const arena = new Arena({
      variables: [
        { id: 'heat', owner: 'fighter', hooks: [burst] },
        { id: 'other', owner: 'fighter' },
      ],
      ...spell(add('heat', 2, 'foes'), add('other', 9, 'foes')),
    });
    expect(twice(() => arena.cast())).toEqual([
      [20, 20, 20],
      [20, 15, 15],
    ]);
  });

  it('that depends on itself reads its own base there', () => {
    const arena = new Arena({
      variables: [
        { id: 'a', start: 'b + 1' },
        { id: 'b', start: 'a + 1' },
      ],
      charms: [{ id: 'c', modifiers: [{ of: 'attack', add: 'self.attack' }] }],
    });
    expect([arena.shown(), arena.stat('attack', 0, 2)]).toEqual([{ a: 2, b: 2 }, 4]);
  });

  it('must be told whose it is where that is unclear', () => {
    const variables = [{ id: 'heat', owner: 'gem' }];
    expect(complaint({ variables, ...spell(add('heat', 1)) })).toContain(
      'Each gem has its own "heat".',
    );
    expect(complaint({ variables, ...spell(add('heat', 1, 'foes')) })).toContain(
      'The owner of "heat" is "gem".',
    );
  });
});

describe('a hook before an event', () => {
  const struck = (...hooks) => new Arena({ ...spell(hits(6)), ...charm(...hooks) });

  it('cancels it, so that no later hook hears of it, within its limit', () => {
    const arena = struck(
      { before: 'hurt', cancel: true, limit: { per: 'turn' }, effects: [hits('amount')] },
      { on: 'hurt', effects: [hits(1)] },
    );
    expect(twice(() => arena.cast('spell', 1))).toEqual([
      [20, 14, 20],
      [14, 13, 20],
    ]);
    arena.endTurn();
    expect(arena.cast('spell', 1)).toEqual([14, 7, 20]);
  });

  it('changes its amount, by priority', () => {
    const arena = struck(
      { before: 'hurt', amount: 'amount / 2' },
      { before: 'hurt', amount: 'amount - 2', priority: 1 },
    );
    expect(arena.cast('spell', 1)).toEqual([18, 20, 20]);
  });

  it('redirects it once at most', () => {
    const arena = struck(
      { before: 'hurt', redirect: 'source' },
      { before: 'hurt', for: 'foes', redirect: 'self' },
    );
    expect(arena.cast('spell', 1)).toEqual([20, 14, 20]);
    expect(arena.cast('spell', 0, 2)).toEqual([14, 14, 20]);
  });

  it('has its chance', () => {
    const arena = new Arena({
      ...spell(hits(1)),
      ...charm({ before: 'hurt', chance: 25, cancel: true }),
    });
    arena.hp[0] = 1000;
    for (let cast = 0; cast < 400; cast++) arena.cast('spell', 1);
    expect(arena.hp[0]).toBeCloseTo(700, -1.7);
  });

  it('can ask what caused it', () => {
    const guard = {
      before: 'hurt',
      when: "cause == 'spell' and cause.kind == 'spell' and source == self",
      cancel: true,
    };
    const arena = struck(guard);
    expect([arena.cast('spell', 0, 0), arena.cast('spell', 1)]).toEqual([
      [20, 20, 20],
      [14, 20, 20],
    ]);
  });

  it('is worded', () => {
    const hook = {
      before: 'hurt',
      for: 'foes',
      when: 'amount > 3',
      chance: 50,
      amount: 'amount * 2',
      limit: { times: 2 },
    };
    expect(new Arena(charm(hook)).text()).toBe(
      'When one of the foes is hurt, if the amount is more than 3, 50% of the time, change the amount to the amount × 2 (up to 2 times a battle).',
    );
  });
});

describe('a hook', () => {
  it("hears others' events with `for`, and has them as its target", () => {
    const arena = new Arena({
      ...spell(hits(2)),
      ...charm({ on: 'hurt', for: 'foes', when: 'amount > 1', effects: [hits(1)] }),
    });
    expect([arena.cast('spell', 0, 2), arena.cast('spell', 1)]).toEqual([
      [20, 20, 17],
      [18, 20, 17],
    ]);
  });

  it('on a thing counts for each copy by itself', () => {
    const hooks = [
      { on: 'rubbed', effects: [{ type: 'every', n: 2, effects: [hits(1, 'self')] }] },
    ];
    const arena = new Arena({ gems: [{ id: 'a', hooks }] });
    arena.gems = [arena.gems[0], arena.gems[0]];
    expect([0, 1, 1, 0].map((gem) => arena.rub(gem)[0])).toEqual([20, 20, 19, 18]);
  });

  it('runs by time, and its limit may be a time', () => {
    const arena = new Arena(
      charm(
        { seconds: 0.5, effects: [hits(1, 'self')] },
        { on: 'hurt', limit: { seconds: 2 }, effects: [hits(1, 'foes')] },
      ),
    );
    expect(arena.wait(3)).toEqual([14, 18, 18]);
  });

  it.each([
    [{ before: 'turnEnd', cancel: true }, 'No hook can come before "turnEnd"'],
    [{ on: 'hurt', cancel: true }, 'Only a hook before an event'],
    [{ on: 'turnEnd', for: 'gems', effects: [] }, 'can never act'],
    [{ on: 'turnEnd', when: 'gem.shine > 1', effects: [] }, 'no "gem" here'],
    [{ on: 'scry', effects: [] }, 'can never fire: nothing raises "t:scry"'],
    [{ on: 'hurt' }, '"effects" is missing'],
    [{ on: 'hurt', when: "cause == 'chram'", effects: [] }, 'Did you mean "charm"?'],
  ])('that cannot act is an error at load: %j', (hook, words) => {
    expect(complaint({ triggers: { scry: { text: 'when you scry' } }, ...charm(hook) })).toContain(
      words,
    );
  });
});

describe('modifiers', () => {
  const attackWith = (...modifiers) =>
    new Arena({ charms: [{ id: 'c', modifiers }] }).stat('attack', 0, 2);

  it('add, multiply, set and bound, in that order however they are written', () => {
    expect(
      attackWith(
        { of: 'attack', atMost: 11 },
        { of: 'attack', multiply: 'self.hp / 5' },
        { of: 'attack', add: 1 },
      ),
    ).toBe(11);
    expect(
      attackWith({ of: 'attack', atLeast: 5, when: 'amount < 1' }, { of: 'attack', set: 0 }),
    ).toBe(5);
  });

  it("reach others' numbers with `for`, and a thing's reach only its own without it", () => {
    const arena = new Arena({
      charms: [{ id: 'c', modifiers: [{ of: 'attack', add: -1, for: 'foes' }] }],
      gems: [
        {
          id: 'a',
          modifiers: [
            { of: 'shine', add: 1 },
            { of: 'shine', add: 10, for: 'gems - this' },
          ],
        },
        { id: 'b' },
      ],
    });
    expect([0, 1].map((slot) => arena.stat('attack', slot, 2))).toEqual([2, 1]);
    expect([0, 1].map((gem) => arena.stat('shine', 0, 1, { gem }))).toEqual([2, 11]);
    expect(arena.text()).toBe('The attack of the foes is reduced by 1.');
  });
});

describe('a grant', () => {
  const boost = (more) => ({ type: 'grant', modifiers: [{ of: 'attack', add: 3 }], ...more });
  const attacks = (arena, ...steps) => steps.map((step) => (step(), arena.stat('attack', 0, 2)));

  it('lasts for so many events', () => {
    const arena = new Arena(spell(boost({ until: 'turnEnd', times: 2 })));
    const end = () => arena.endTurn();
    expect(attacks(arena, () => arena.cast(), end, end)).toEqual([5, 5, 2]);
    expect(arena.text()).toBe(
      'Gain “Your attack is increased by 3.” (ends at turn end (2 times from now)).',
    );
  });

  it('lasts until an event that passes a test, or for some seconds', () => {
    const arena = new Arena({
      gems: [{ id: 'a' }, { id: 'b' }],
      ...spell(boost({ until: { on: 'rubbed', when: "gem == 'b'" }, seconds: 1 })),
    });
    const cast = () => arena.cast();
    expect(
      attacks(
        arena,
        cast,
        () => arena.rub(0),
        () => arena.rub(1),
      ),
    ).toEqual([5, 5, 2]);
    expect(
      attacks(
        arena,
        cast,
        () => arena.wait(0.9),
        () => arena.wait(0.1),
      ),
    ).toEqual([5, 5, 2]);
  });

  it('does not hear the event that it was made in answer to', () => {
    const arena = new Arena(
      charm({ on: 'turnEnd', limit: {}, effects: [boost({ until: 'turnEnd' })] }),
    );
    const end = () => arena.endTurn();
    expect(attacks(arena, end, end)).toEqual([5, 2]);
  });

  it("acts as its holder's, and knows its giver", () => {
    const thorns = {
      type: 'grant',
      to: 'target',
      hooks: [{ on: 'hurt', effects: [hits(1, 'giver'), { type: 'revoke' }] }],
    };
    expect(new Arena(spell(thorns, hits(2), hits(2))).cast()).toEqual([19, 16, 20]);
  });

  it('gives tags, by which it can be revoked', () => {
    const tagged = hits("count(foes, it.has('marked'))", 'self');
    const arena = new Arena(
      spell(
        { type: 'grant', to: 'foes', tags: ['marked'] },
        tagged,
        { type: 'revoke', tag: 'marked', from: 'target' },
        tagged,
      ),
    );
    expect(arena.cast()[0]).toBe(17);
  });

  it('that breeds without end is a fault', () => {
    const arena = new Arena(spell({ type: 'repeat', times: 6000, effects: [boost({})] }));
    expect(() => arena.cast()).toThrow(expect.objectContaining({ code: 'runawayEffects' }));
  });
});

describe('a delayed effect', () => {
  const bomb = spell({
    type: 'let',
    name: 'X',
    value: 'self.hp / 4',
    effects: [{ type: 'after', on: 'turnEnd', times: 2, effects: [hits('X')] }],
  });

  it('has a clock, a target and values of its own for each use, through saves', () => {
    let arena = new Arena(bomb);
    arena.cast('spell', 0, 2);
    arena.endTurn();
    arena.hp[0] = 8;
    arena.cast();
    const ends = [1, 2, 3].map(() => (arena = arena.reloaded()).endTurn());
    expect(ends).toEqual([
      [8, 20, 15],
      [8, 18, 15],
      [8, 18, 15],
    ]);
  });

  it('that its pack no longer has keeps a save from opening, and says so', () => {
    const arena = new Arena(bomb);
    arena.cast();
    expect(rejection(() => arena.reloaded(spell(hits('self.hp')))).message).toContain(
      'no longer has that effect',
    );
  });
});

describe('effects', () => {
  it('read what the one before really did, whatever hooks did meanwhile', () => {
    const arena = new Arena({
      ...spell(hits(5, 'foes'), {
        type: 'if',
        when: 'count(results) == 2',
        effects: [hits('result', 'self')],
      }),
      ...charm({ on: 'hurt', for: 'foes', limit: {}, effects: [hits('1 + result')] }),
    });
    arena.hp[2] = 2;
    expect(arena.cast()).toEqual([13, 14, 0]);
  });

  it('loop over a list that is made once, through a choice and a save, and skip what is gone', () => {
    const loop = {
      type: 'forEach',
      in: 'foes + self',
      as: 'each',
      effects: [{ type: 'ask' }, hits(3, 'each'), hits(20, 'last(foes - target)')],
    };
    const arena = new Arena(spell(loop));
    arena.cast();
    const next = arena.reloaded();
    expect([next.answer(), next.reloaded().answer()]).toEqual([
      [20, 17, 0],
      [17, 17, 0],
    ]);
  });

  it('pick different things at random, and roll numbers', () => {
    const roll = { type: 'roll', name: 'n', min: 1, max: 3, effects: [hits('n', 'it')] };
    const arena = new Arena(
      spell({ type: 'forEach', in: 'foes + self', pick: 'chance', count: 2, effects: [roll] }),
    );
    const losses = Array.from({ length: 60 }, () =>
      Object.assign(arena, { hp: [20, 20, 20] })
        .cast()
        .map((hp) => 20 - hp),
    );
    expect(losses.every((each) => each.filter(Boolean).length === 2)).toBe(true);
    expect([0, 1, 2].map((slot) => new Set(losses.map((each) => each[slot])).size)).toEqual([
      4, 4, 4,
    ]);
  });

  it("raise a pack's own event, which hooks change and answer", () => {
    const arena = new Arena({
      triggers: { zap: { text: 'when you zap', name: 'Zap' } },
      ...spell({ type: 'raise', trigger: 'zap', amount: 2, effects: [hits('amount')] }),
      ...charm(
        { before: 'zap', amount: 'amount + 1' },
        { on: 'zap', effects: [hits('amount * 2', 'self')] },
      ),
    });
    expect([arena.cast(), arena.text()]).toEqual([
      [14, 17, 20],
      'Zap 2: hit the target for the amount.',
    ]);
  });

  it('count past events by span and filter, and recall the last two', () => {
    const values = [
      "times('hurt', 'turn')",
      "times('hurt', 'battle', amount > 1)",
      "total('hurt', 'battle')",
      "latest('hurt', amount)",
      "previous('hurt', amount)",
      "target.times('hurt', 'run')",
    ];
    const arena = new Arena({
      variables: values.map((start, index) => ({
        id: `v${index}`,
        start: start.replace('target', 'first(foes)'),
      })),
      spells: [1, 2, 3].map((n) => ({ id: `hit${n}`, effects: [hits(n)] })),
    });
    arena.cast('hit3', 1);
    arena.endTurn();
    for (const name of ['hit1', 'hit2']) arena.cast(name, 1);
    arena.cast('hit1');
    expect(Object.values(arena.reloaded().shown())).toEqual([2, 2, 6, 2, 1, 1]);
  });
});
