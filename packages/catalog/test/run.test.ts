import { greedyBot, randomBot, type Run, type RunView } from '@game/battle-engine';
import type { Pack } from '@game/battle-engine/authoring';
import { plainText, Seat, Session } from '@game/kernel';
import { simulate } from '@game/sim';
import { describe, expect, it } from 'vitest';
import { loadSalu } from '../src/cards/index.ts';
import { modded, stock, throughJson } from './helpers.ts';
import { salu } from './positions.ts';

const engine = stock.engines.run;

function atFirstReward(seed: number): Session<Run> {
  const session = Session.start(engine, seed, {});
  const seat = new Seat<Run>(session, seed);
  while (session.view().stage === 'battle') session.apply(seat.ask(greedyBot));
  return session;
}

const optionsOf = ({ offers }: RunView, kind: 'card' | 'relic'): (readonly string[])[] =>
  offers.flatMap((offer) => (offer.kind === kind ? [offer.options] : []));

describe('a reward', () => {
  it('is rolled once: neither undo nor a reload rolls it again', () => {
    const session = atFirstReward(1);
    expect(session.canUndo).toBe(false);
    expect(Session.load(engine, throughJson(session.save())).view()).toEqual(session.view());
    expect(session.sample('other').view().offers).toEqual(session.view().offers);
    expect(atFirstReward(2).view().offers).not.toEqual(session.view().offers);
  });

  it('adds the card taken, and the climb goes on with the HP that was left', () => {
    const session = atFirstReward(1);
    const before = session.view();
    session.apply({ type: 'take', offer: 1, option: 2 });
    session.apply({ type: 'leave' });
    expect(session.view()).toMatchObject({
      stage: 'map',
      offers: [],
      deck: [...before.deck, { id: optionsOf(before, 'card')[0]?.[2] }],
      battle: { player: { hp: before.battle.player.hp, statuses: [] } },
    });
  });

  it('must be taken or left before the climb goes on', () => {
    const session = atFirstReward(1);
    for (const [action, code] of [
      [{ type: 'take', offer: 1, option: 3 }, 'notOnOffer'],
      [{ type: 'take', offer: 0 }, 'notOnOffer'],
      [{ type: 'go', column: 0 }, 'noSuchPath'],
      [{ type: 'endTurn' }, 'notNow'],
    ] as const) {
      expect(session.apply(action)).toMatchObject({ ok: false, code });
    }
  });
});

describe('whole runs', () => {
  const start = salu.engines.run.prepare!({ character: 'veteran' });
  /** The view on first coming to each stage of each room. */
  const stops = Array.from({ length: 30 }, (_, seed) => {
    const run = start(seed);
    const seat = new Seat<Run>(run, seed);
    const views: { view: RunView; options?: string[] }[] = [];
    while (run.outcome() === 'ongoing') {
      const action = seat.ask(randomBot);
      run.apply(action);
      if (run.actions().at(-1)?.type === 'endTurn' && action.type !== 'go') continue;
      const [view, last] = [run.view(), views.at(-1)?.view];
      if (view.stage === last?.stage && view.floor === last.floor) continue;
      views.push({ view, options: run.battle.describeChoice('en')?.options?.map(plainText) });
    }
    return views;
  }).flat();
  const views = stops.map(({ view }) => view);
  const rewardsIn = (room: string): RunView[] => {
    const found = views.filter(
      (view) =>
        view.stage === 'offers' &&
        view.room === room &&
        view.offers.every(({ kind, taken }) => kind === 'gold' || !taken),
    );
    expect(found).not.toEqual([]);
    return found;
  };
  const rarityOf = (id: string): string => salu.content.relics.get(id).rarity;

  it('cross maps of 15 rows that open with a battle and end in a rest and a boss', () => {
    for (const { map } of views) {
      const kinds = (row: number) => [...new Set(map.at(row)?.map(({ room }) => room))];
      expect([map.length, ...kinds(0), ...kinds(-2), ...kinds(-1)]).toEqual([
        15,
        'cards:battle',
        'cards:rest',
        'cards:boss',
      ]);
    }
  });

  it('give gold and three cards for a battle, and sometimes a potion', () => {
    const rewards = rewardsIn('cards:battle');
    expect(new Set(rewards.map(({ offers }) => offers.map(({ kind }) => kind).join()))).toEqual(
      new Set(['gold,card', 'gold,card,potion']),
    );
    for (const cards of rewards.flatMap((view) => optionsOf(view, 'card'))) {
      expect(new Set(cards.map((id) => id.replace('+', ''))).size).toBe(3);
      for (const id of cards)
        expect(['common', 'uncommon', 'rare']).toContain(salu.content.cards.get(id).rarity);
    }
  });

  it.each(['cards:elite', 'cards:treasure'])('offer a relic that is not held yet in %s', (room) => {
    for (const view of rewardsIn(room)) {
      const [relic] = optionsOf(view, 'relic').flat();
      expect(['common', 'uncommon', 'rare']).toContain(rarityOf(relic!));
      expect(view.battle.relics.map(({ id }) => id)).not.toContain(relic);
    }
  });

  it('offer three boss relics after a boss', () => {
    for (const view of rewardsIn('cards:boss'))
      expect(optionsOf(view, 'relic').flat().map(rarityOf)).toEqual(['boss', 'boss', 'boss']);
  });

  it('offer sleep or an upgrade at a rest site', () => {
    const rests = stops.filter(({ view }) => view.room === 'cards:rest' && view.stage === 'choice');
    expect(rests.map(({ options }) => options)).toContainEqual(['Sleep', 'Practise']);
  });

  it("are won at the third act's boss, with no reward after it", () => {
    expect(views.find(({ outcome }) => outcome === 'victory')).toMatchObject({
      floor: 45,
      room: 'cards:boss',
      act: 'enemies:act3',
      offers: [],
    });
  });

  it("meet a pack's cards, relics and enemies without being told to", () => {
    expect(views.flatMap((view) => optionsOf(view, 'card')).flat()).toEqual(
      expect.arrayContaining(['frost:ice_lance', 'echo:call_out']),
    );
    expect(views.flatMap((view) => optionsOf(view, 'relic')).flat()).toContain('frost:snow_globe');
    expect(views.map(({ battle }) => battle.enemies[0]?.id)).toContain('echo:cave_bat');
  });

  it.each(['aaa', 'zzz'])(
    'keep the stock act and character first beside those of a pack named %s',
    (id) => {
      const pack: Pack = {
        format: 2,
        id,
        version: '1.0.0',
        game: 'cards',
        acts: [{ id: 'detour', name: 'Detour' }],
        enemies: [{ id: 'troll', name: 'Troll', hp: 9, moves: {} }],
        encounters: (['weak', 'medium', 'elite', 'boss'] as const).map((pool) => ({
          id: pool,
          pool,
          act: 'detour',
          enemies: ['troll'],
        })),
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
  ])('climbs higher than the random one with %s', { tags: 'slow' }, (_what, { engines }) => {
    const batch = { engine: engines.run, options: {}, runs: 3, seed: 1 };
    const [greedy, random] = [
      simulate({ ...batch, bot: greedyBot }),
      simulate({ ...batch, bot: randomBot }),
    ];
    expect([greedy.faults.count, random.faults.count]).toEqual([0, 0]);
    expect(greedy.metrics.floor!.mean).toBeGreaterThan(random.metrics.floor!.mean);
  });
});
