import { Session } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import { block, damage, type Effect } from '../src/authoring/index.ts';
import { battleEngine, loadContent, type Battle } from '../src/index.ts';
import { card, complaint, copies, on, status, testPack, type Body } from './stage.ts';

const engineOf = (body: Body) => battleEngine(loadContent([testPack(body)]));
const pick = (...effects: Effect[]): Effect => ({ type: 'chooseCards', effects });
const written = (session: Session<Battle>): unknown => JSON.parse(JSON.stringify(session.save()));

/** A session in which the first card, `it`, has just been played. */
function played(body: Body, statuses = {}): Session<Battle> {
  const session = Session.start(engineOf(body), 1, {
    player: { statuses },
    deck: ['it', 'blank', 'blank'],
    enemies: [{ hp: 1 }, { hp: 50 }],
  });
  session.apply({ type: 'play', card: 0, target: 1 });
  return session;
}

describe('a save', () => {
  it("keeps a card's changed cost and upgrade, and cards made in the battle", () => {
    const body = {
      cards: [
        card(
          'it',
          [{ type: 'changeCost', by: 2 }, { type: 'upgradeCard' }, { type: 'addCard', card: 'it' }],
          { upgrade: { cost: 1 } },
        ),
      ],
    };
    const { discard, hand } = Session.load(engineOf(body), written(played(body))).view();
    expect([discard[0], hand[2]]).toMatchObject([
      { id: 't:it+', cost: 3 },
      { id: 't:it', cost: 0 },
    ]);
  });

  it("keeps a dummy's move that stopped for a choice, and what is due to decay", () => {
    const engine = engineOf({});
    const move: Effect[] = [
      { type: 'status', status: 'feeble', stacks: 1 },
      { type: 'chooseCards', from: 'discard', effects: [damage(2)] },
    ];
    const session = Session.start(engine, 1, {
      player: { statuses: { exposed: 2 } },
      deck: copies(2, 'blank'),
      enemies: [{ hp: 9, moves: [move] }],
    });
    session.apply({ type: 'endTurn' });
    const loaded = Session.load(engine, written(session));
    loaded.apply({ type: 'choose', option: 0 });
    expect(loaded.view().player).toMatchObject({
      hp: 77,
      statuses: [
        { id: 't:exposed', stacks: 1 },
        { id: 't:feeble', stacks: 1 },
      ],
    });
  });

  it('opens after numbers were tuned, and goes on with the new ones', () => {
    const version = (amount: number) => ({
      cards: [card('it', [pick(), damage(amount)], { cost: amount })],
    });
    const loaded = Session.load(engineOf(version(7)), written(played(version(1))));
    loaded.apply({ type: 'choose', option: 1 });
    expect([loaded.view().enemies[1]?.hp, loaded.view().discard[0]?.cost]).toEqual([43, 7]);
  });

  it('opens through aliases, even in the middle of what was renamed', () => {
    const effects: Effect[] = [{ type: 'repeat', times: 1, effects: [damage(1), block(2)] }];
    const hooks = [on('damageDealt', pick(), block(10))];
    const save = written(
      played({ cards: [card('it', effects)], statuses: [status('old', { hooks })] }, { old: 1 }),
    );
    const renamed = {
      cards: [card('that', effects, { aliases: ['it'] })],
      statuses: [status('new', { hooks, aliases: ['old'] })],
    };
    const loaded = Session.load(engineOf(renamed), save);
    loaded.apply({ type: 'choose', option: 1 });
    expect(loaded.view()).toMatchObject({
      player: { block: 12, statuses: [{ id: 't:new' }] },
      discard: [{ id: 't:that' }],
    });
  });

  it('says what is gone from a pack', () => {
    const save = written(played({ cards: [card('it', [block(1), pick()])] }));
    expect(complaint(() => Session.load(engineOf({}), save))).toContain('There is no card "t:it"');
    expect(complaint(() => Session.load(engineOf({ cards: [card('it', [])] }), save))).toContain(
      'no longer has that effect',
    );
  });
});

describe('a damaged save', () => {
  const body = {
    cards: [card('it', [damage(1, { times: 2, target: 'allOpponents' })])],
    statuses: [status('ask', { hooks: [on('damageDealt', pick())] })],
  };
  const text = JSON.stringify(played(body, { ask: 1 }).save().state);

  it.each([
    ['a card in two piles', '"discard":[]', '"discard":[1]'],
    ['HP above its maximum', '"hp":80', '"hp":81'],
    ['a dead player who plays on', '"hp":80', '"hp":0'],
    ['an effect of nobody', '"self":0', '"self":9'],
    ['a choice that cannot end', '"min":1', '"min":5'],
    ['a pick that was never offered', '"max":1,"picked":[]', '"max":2,"picked":[77]'],
    [
      'a pick made twice',
      /"options":.*?"picked":\[\]/,
      '"options":[0,1,2],"min":3,"max":3,"picked":[1,1]',
    ],
    ['a sweep too far on to count', '"pass":1', `"pass":${Number.MAX_SAFE_INTEGER}`],
  ])('with %s is refused', (_what, sound, damaged) => {
    expect(() => engineOf(body).restore(JSON.parse(text))).not.toThrow();
    expect(
      complaint(() => engineOf(body).restore(JSON.parse(text.replace(sound, damaged)))),
    ).not.toBe('');
  });
});
