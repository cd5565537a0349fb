import { greedyBot, randomBot, type Run, type RunView } from '@game/battle-engine';
import type { Pack } from '@game/battle-engine/authoring';
import { Seat, Session } from '@game/kernel';
import { simulate } from '@game/sim';
import { describe, expect, it } from 'vitest';
import { loadSalu } from '../src/cards/index.ts';
import { modded, stock, throughJson } from './helpers.ts';
import { salu } from './positions.ts';

const engine = stock.engines.run;

function atFirstReward(seed: number): Session<Run> {
  const session = Session.start(engine, seed, {});
  const seat = new Seat<Run>(session, seed);
  while (!session.view().reward) session.apply(seat.ask(greedyBot));
  return session;
}

/** The view after each battle of a whole run. */
function afterEachBattle(run: Run, seed: number): RunView[] {
  const seat = new Seat<Run>(run, seed);
  const views: RunView[] = [];
  while (run.outcome() === 'ongoing') {
    run.apply(seat.ask(randomBot));
    if (run.battle.outcome() !== 'ongoing') views.push(run.view());
  }
  return views;
}

describe('a reward', () => {
  it('is rolled once: neither undo nor a reload rolls it again', () => {
    const session = atFirstReward(1);
    expect(session.canUndo).toBe(false);
    expect(Session.load(engine, throughJson(session.save())).view()).toEqual(session.view());
    expect(session.sample('other').view().reward).toEqual(session.view().reward);
    expect(atFirstReward(2).view().reward).not.toEqual(session.view().reward);
  });

  it('adds the card taken, and the next fight starts with the HP that was left', () => {
    const session = atFirstReward(1);
    const { deck, reward, battle } = session.view();
    session.apply({ type: 'takeCard', index: 2 });
    expect(session.view()).toMatchObject({
      floor: 2,
      reward: undefined,
      deck: [...deck, { id: reward?.cards[2] }],
      battle: { turn: 1, player: { hp: battle.player.hp, statuses: [] } },
    });
    expect(session.canUndo).toBe(false);
  });

  it('can be skipped, which does not change the next enemies', () => {
    const [skipped, taken] = [atFirstReward(1), atFirstReward(1)];
    skipped.apply({ type: 'skipCard' });
    taken.apply({ type: 'takeCard', index: 0 });
    expect(skipped.view().deck).toHaveLength(13);
    expect(skipped.view().battle.enemies).toEqual(taken.view().battle.enemies);
  });

  it('must be answered with one of its cards or a skip', () => {
    const session = atFirstReward(1);
    for (const action of [
      { type: 'takeCard', index: 3 },
      { type: 'takeCard', index: -1 },
      { type: 'endTurn' },
    ] as const) {
      expect(session.apply(action)).toMatchObject({ ok: false, code: 'invalidChoice' });
    }
  });
});

describe('whole runs', () => {
  const start = salu.engines.run.prepare!({ character: 'veteran' });
  const played = Array.from({ length: 40 }, (_, seed) => afterEachBattle(start(seed), seed));
  const views = played.flat();

  it('offer three different cards that are neither starters nor statuses', () => {
    for (const { cards } of views.flatMap(({ reward }) => reward ?? [])) {
      expect(new Set(cards.map((id) => id.replace('+', ''))).size).toBe(3);
      for (const id of cards)
        expect(['common', 'uncommon', 'rare']).toContain(salu.content.cards.get(id).rarity);
    }
  });

  it('give a relic that is not held yet after an elite, and only then', () => {
    for (const { floor, floors, reward, relics, outcome } of views) {
      expect(reward?.relic !== undefined).toBe(
        floors[floor - 1] === 'elite' && outcome !== 'defeat',
      );
      expect(new Set(relics.map(({ id }) => id)).size).toBe(relics.length);
    }
  });

  it('are won at the boss, with no reward after it', () => {
    expect(played[0]?.at(-1)).toMatchObject({
      outcome: 'victory',
      floor: 6,
      reward: undefined,
      battle: { enemies: [{ id: 'enemies:bellkeeper' }] },
    });
  });

  it("meet a pack's cards, relics and enemies without being told to", () => {
    expect(views.flatMap(({ reward }) => reward?.cards ?? [])).toEqual(
      expect.arrayContaining(['frost:ice_lance', 'echo:call_out']),
    );
    expect(views.map(({ reward }) => reward?.relic)).toContain('frost:snow_globe');
    expect(views.map(({ battle }) => battle.enemies[0]?.id)).toContain('echo:cave_bat');
  });

  it.each(['aaa', 'zzz'])(
    'keep the stock act and character beside those of a pack named %s',
    (id) => {
      const pack: Pack = {
        format: 1,
        id,
        version: '1.0.0',
        game: 'cards',
        acts: [{ id: 'detour', name: 'Detour', floors: ['boss'] }],
        characters: [{ id: 'monk', name: 'Monk', deck: [] }],
      };
      expect(loadSalu([pack]).engines.run.start(1, {}).view()).toMatchObject({
        act: 'enemies:act1',
        character: 'cards:ironclad',
      });
    },
  );
});

describe('the greedy bot', () => {
  it.each([
    ['the stock packs', stock],
    ['packs that it has never seen', modded],
  ])('wins clearly more runs than the random one with %s', (_what, { engines }) => {
    const batch = { engine: engines.run, options: {}, runs: 100, seed: 1 };
    const [greedy, random] = [
      simulate({ ...batch, bot: greedyBot }),
      simulate({ ...batch, bot: randomBot }),
    ];
    expect([greedy.faults.count, random.faults.count]).toEqual([0, 0]);
    expect(greedy.ci95[0]).toBeGreaterThan(random.ci95[1]);
  });
});
