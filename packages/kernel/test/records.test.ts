import { describe, expect, it } from 'vitest';
import { Document, LIMITS, Playback, readRecord, Session } from '../src/index.ts';
import { rejection, throughJson } from './helpers.ts';
import { add, EXPLODE, ROLL, tick, toyEngine, type ToyAction } from './toy-game.ts';

const engine = toyEngine();

function after(...actions: ToyAction[]) {
  const session = Session.start(engine, 7, { from: 10 });
  for (const action of actions) session.apply(action);
  return session;
}

describe('a save', () => {
  const save = throughJson(after(add(1), ROLL).save());

  it('carries its format, rules version and packs', () => {
    const head = { format: 1, rulesVersion: 1, packs: engine.packs };
    expect(save).toMatchObject({ ...head, replay: head });
  });

  it('rolls next what the game would have rolled', () => {
    const loaded = Session.load(engine, save);
    for (let i = 0; i < 10; i++) loaded.apply(ROLL);
    expect(loaded.save()).toEqual(after(add(1), ...Array<ToyAction>(11).fill(ROLL)).save());
  });

  it('reaches the engine as the plain data that the game serialized', () => {
    const given = [];
    const restore = (state) => engine.restore(given[given.push(state) - 1]);
    Session.load({ ...engine, restore }, new Document(save, 'slot1.json'));
    expect(given[0]).toStrictEqual(save.state);
  });

  it('that the engine refuses is named by its file', () => {
    const damaged = new Document({ ...save, state: { ...save.state, total: 'x' } }, 'slot1.json');
    const { problems } = rejection(() => Session.load(engine, damaged));
    expect(problems).toMatchObject([{ file: 'slot1.json', path: 'total' }]);
  });

  it('whose pack is gone is listed, names the pack and stays whole', () => {
    const copy = throughJson(save);
    const error = rejection(() => Session.load(toyEngine(0, []), new Document(copy, 'slot1.json')));
    expect(error.code).toBe('missingPack');
    expect(error.message).toMatch(/^slot1\.json: .*"toys", version "1\.0\.0"/);
    expect(readRecord(copy).packs).toEqual(engine.packs);
    expect(copy).toEqual(save);
  });

  it('of a game that never stops keeps its whole state, and the first part of its replay', () => {
    const start = after().save();
    const actions = Array<ToyAction>(LIMITS.replayActions - 1).fill(add(0));
    const session = Session.load(engine, { ...start, replay: { ...start.replay, actions } });
    for (const n of [1, 2, 4]) session.apply(add(n));
    const loaded = Session.load(engine, session.save());
    loaded.apply(add(8));
    const { divergence, length, last, replay } = new Playback(engine, loaded.save());
    expect([loaded.view().total, last.view().total]).toEqual([25, 11]);
    expect([divergence, length, replay.truncated]).toEqual([undefined, LIMITS.replayActions, true]);
  });

  it('opens after its pack was tuned', () => {
    expect(Session.load(toyEngine(5), save).view()).toEqual(after(add(1), ROLL).view());
  });

  it.each([
    ['laterFormat', { ...save, format: 2 }],
    ['wrongGame', { ...save, game: 'chess' }],
    ['wrongGame', { ...save, mode: 'duel' }],
    ['invalid', save.replay],
    ['invalid', null],
    ['invalid', [save]],
    ['invalid', { ...save, state: { total: 'many' } }],
    ['invalid', { ...save, replay: { ...save.replay, actions: 3 } }],
    ['invalid', { ...save, undo: { steps: -1, state: null } }],
  ])('that cannot be used is refused as %s (%#)', (code, input) => {
    expect(rejection(() => Session.load(engine, input)).code).toBe(code);
  });
});

describe('a playback', () => {
  it('shows the game and the events after any action', () => {
    const actions = Array.from({ length: 130 }, (_, n) => (n % 3 === 0 ? ROLL : add(1)));
    const playback = new Playback(engine, throughJson(after(...actions).replay()));
    expect(playback).toMatchObject({ length: 130, changedPacks: [] });
    for (const count of [130, 0, 1, 63, 64, 65, 128, 129]) {
      const view = after(...actions.slice(0, count)).view();
      expect(playback.at(count).game.view()).toEqual(view);
      expect(playback.at(count).events).toEqual([view.total]);
    }
    expect(() => playback.at(131)).toThrow(RangeError);
  });

  it('plays the replay inside a save, merged actions included', () => {
    const session = after(tick(1), tick(2), ROLL, tick(3), tick(4));
    const playback = new Playback(engine, session.save());
    expect(playback.divergence).toBeUndefined();
    expect(playback.at(3).game.view()).toEqual(session.view());
  });

  it('names the first action that differs, and the pack that changed', () => {
    const playback = new Playback(toyEngine(5), after(add(1), add(2), ROLL, add(3)).replay());
    expect(playback).toMatchObject({
      length: 2,
      divergence: { action: 3 },
      changedPacks: ['toys'],
    });
    expect(() => playback.at(3)).toThrow(RangeError);
  });

  it('goes only as far as a hash vouches for', () => {
    const replay = after(add(1), ROLL, add(2), add(3)).replay();
    const hashes = replay.hashes.map((hash, n) => (n === 2 || n === 3 ? null : hash));
    expect(new Playback(toyEngine(5), { ...replay, hashes }).length).toBe(1);
  });

  it('tells when even the start differs', () => {
    const replay = { ...after(ROLL).replay(), seed: 'another' };
    expect(new Playback(engine, replay)).toMatchObject({ length: 0, divergence: { action: 0 } });
  });

  it.each([
    [add(-1), 'refused'],
    [EXPLODE, 'Boom'],
  ])('stops at the action %j and says why', (action, why) => {
    const replay = { ...after(add(1), add(2)).replay(), actions: [add(1), action] };
    expect(new Playback(engine, replay).divergence).toEqual({
      action: 2,
      message: expect.stringContaining(why),
    });
  });

  it('names a missing pack', () => {
    expect(rejection(() => new Playback(toyEngine(0, []), after().replay())).code).toBe(
      'missingPack',
    );
  });
});
