// Faults that similar games have shipped, looked for in the same way in each of ours.
import { bareName, hashData, Playback, Seat, Session } from '@game/kernel';
import type { Game, LoadedGame } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import { GAMES, type GameId } from '../src/index.ts';
import { randomActions, throughJson } from './helpers.ts';

const SEED = 'a-seed-to-look-for';

function* momentsOf(game: LoadedGame, most: number): Generator<Session<Game>> {
  const session = Session.start(game.engines.run, SEED, {});
  for (const action of randomActions(session, 1, most)) {
    yield session;
    session.apply(action);
  }
}

describe.each(Object.keys(GAMES) as GameId[])('in %s', async (id) => {
  const game = await GAMES[id].load([]);
  const engine = game.engines.run;
  const enemy = game.content.definitions.find(({ section }) => section === 'enemies')!;
  const own = game.content.written(enemy.id, 'enemies').data as object;
  const requires = Object.fromEntries(game.packs.map((pack) => [pack.id, '*']));
  const twin = {
    format: 2,
    id: 'twin',
    version: '1.0.0',
    game: id,
    requires,
    enemies: [{ ...own, id: bareName(enemy.id), name: { zh: '双生' } }],
  };

  it('what can be undone would have shown the same whatever is hidden', () => {
    let undoable = 0;
    for (const session of momentsOf(game, 80)) {
      for (const action of session.actions().slice(0, 6)) {
        const [one, other] = [session.sample(1), session.sample(2)];
        const result = one.apply(action);
        if (!result.ok || result.revealed) continue;
        other.apply(action);
        expect(other.view()).toEqual(one.view());
        undoable++;
      }
    }
    expect(undoable).toBeGreaterThan(10);
  });

  it(
    'no view or event holds the seed, and looking, asking a bot and reloading change nothing',
    { tags: 'slow' },
    () => {
      for (const session of momentsOf(game, 60)) {
        const before = hashData(session.save());
        const action = new Seat(session, 1).ask(game.bots.greedy!);
        const reloaded = Session.load(engine, throughJson(session.save()));
        expect([hashData(session.save()), hashData(reloaded.save())]).toEqual([before, before]);
        expect(JSON.stringify([reloaded.apply(action), reloaded.view()])).not.toContain(SEED);
      }
    },
  );

  it("a pack's enemy with a stock name, and no English, replaces nothing", async () => {
    const modded = await GAMES[id].load([twin]);
    expect(modded.content.written(enemy.id, 'enemies').data).toEqual(own);
    expect(modded.content.written(`twin:${bareName(enemy.id)}`, 'enemies').data).toMatchObject({
      name: { zh: '双生' },
    });
  });

  it('a save whose pack is gone names it, and stays whole', async () => {
    const modded = (await GAMES[id].load([twin])).engines.run;
    const save = throughJson(Session.start(modded, 1, {}).save());
    const before = hashData(save);
    expect(() => Session.load(engine, save)).toThrow(
      expect.objectContaining({ code: 'missingPack', message: expect.stringContaining('"twin"') }),
    );
    expect(hashData(Session.load(modded, save).save())).toBe(before);
    expect(Session.load(engine, save, { dropPacks: true }).save().packs).toEqual(
      Session.start(engine, 1, {}).save().packs,
    );
  });

  it('a save that met a pack only in passing goes on without it, and so does its replay', async () => {
    const modded = (await GAMES[id].load([twin])).engines.run;
    const session = Session.load(modded, Session.start(engine, 1, {}).save());
    session.apply(session.actions()[0]);
    const without = Session.load(engine, throughJson(session.save()));
    expect(without.view()).toEqual(session.view());
    expect(new Playback(engine, without.save()).divergence).toBeUndefined();
  });
});
