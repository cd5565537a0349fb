import { loadContent, runEngine } from '@game/realtime-defense';
import { defensePack } from '@game/content-defense';
import { Playback, Session } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import { withReleases } from '../src/released.ts';

describe('after a stock pack is retuned', () => {
  const characters = defensePack.characters!.map((each) => ({ ...each, gold: 500 }));
  const retuned = { ...defensePack, version: '99.0.0', characters };
  const archive = new Map([
    [loadContent([defensePack]).packs[0]!.hash, async () => ({ default: defensePack })],
  ]);
  const load = (stock: readonly (typeof defensePack)[]) => ({
    engine: runEngine(loadContent(stock)),
  });
  const today = withReleases([retuned], load, archive);
  const earlier = Session.start(load([defensePack]).engine, 1, {});
  earlier.apply({ type: 'reroll' });

  it('an earlier replay plays as recorded, with the released pack', async () => {
    const replay = earlier.replay();
    expect(new Playback(today.engine, replay).divergence).toBeDefined();
    const { engine } = await today.asRecorded(replay.packs);
    const { divergence, changedPacks } = new Playback(engine, replay);
    expect([divergence, changedPacks]).toEqual([undefined, []]);
  });

  it("today's replay needs nothing fetched", async () => {
    expect(await today.asRecorded(today.engine.packs)).toBe(today);
  });

  it("an earlier save opens under today's numbers", () => {
    expect(Session.load(today.engine, earlier.save()).view().gold).toBe(earlier.view().gold);
  });

  it('a save from earlier rules goes through the engine’s migration, and one from later rules is refused', () => {
    const { gold, ...rest } = earlier.save().state as { gold: number };
    const old = { ...earlier.save(), undo: undefined, state: { ...rest, coins: gold } };
    const next = {
      ...today.engine,
      rulesVersion: old.rulesVersion + 1,
      migrate: (state: unknown) => {
        const { coins, ...others } = state as { coins: number };
        return { ...others, gold: coins };
      },
    };
    const session = Session.load(next, old);
    expect(session.view().gold).toBe(gold);
    expect(() => Session.load(today.engine, session.save())).toThrow('from a later release');
  });
});
