import { describe, expect, it } from 'vitest';
import type { EnemyData } from '../src/authoring/index.ts';
import { enemy, run, type Staging } from './stage.ts';

const won = (staging: Staging = {}, battles = 1) => run(staging).go('reef').win(battles);
const ending = (staging: Staging) => won(staging).told('battleEnded')[0]!;

describe('a victory', () => {
  it('is graded, and the grade scales what it pays', () => {
    expect(won({ hero: { gold: 0 } }).hero).toMatchObject({ exp: 15, gold: 30 });
    expect(ending({}).score).toMatchObject({ score: 200, grade: 'S' });
    const slow = run({ hero: { hp: 300 } })
      .go('reef')
      .explore()
      .defend(5)
      .finish();
    expect(slow.told('battleEnded')).toMatchObject([
      { rounds: 6, score: { score: 120, grade: 'B' }, spoils: { exp: 10, gold: 20 } },
    ]);
  });

  it('counts the difficulty once', () => {
    const pack = { enemies: [enemy('crab', {}, { hp: 10 })] };
    expect(ending({ pack, difficulty: 'nightmare' }).spoils).toMatchObject({ exp: 30, gold: 60 });
  });

  it('gives less experience for outgrown enemies', () => {
    const play = run({ hero: { level: 4 } })
      .go('reef')
      .explore();
    expect(play.view.battle!.outgrown).toBe(true);
    expect(play.finish().told('battleEnded')[0]!.spoils).toMatchObject({ levelGap: 0.8, exp: 12 });
  });

  it('adds to a streak, which has a limit and ends with a rest', () => {
    const play = won({ rules: { campaign: { streakBonus: 1, longestStreak: 2 } } }, 4);
    play.go('town').act({ type: 'rest' }).go('reef').win();
    expect(play.told('battleEnded').map(({ spoils }) => spoils!.exp)).toEqual([15, 30, 45, 45, 15]);
  });
});

it('a defeat sends the hero to town, rested and a tenth poorer', () => {
  const pack = { enemies: [enemy('crab', {}, { attack: 5000 })] };
  expect(won({ pack, hero: { gold: 200, mp: 0 } }).view).toMatchObject({
    outcome: 'ongoing',
    place: { at: 'town' },
    hero: { hp: 1000, mp: 100, gold: 180, exp: 0 },
  });
});

describe('loot', () => {
  const piece = { name: 'piece', realm: 'ocean', slot: 'weapon', stats: {} } as const;
  const packWith = (loot: EnemyData['loot']) => ({
    items: [{ id: 'shell', name: 'shell' }],
    equipment: [
      { ...piece, id: 'oar' },
      { ...piece, id: 'charm', unique: true, luck: 1000 },
    ],
    enemies: [enemy('crab', { loot }, { hp: 1 })],
  });

  it('follows the table', () => {
    const { hero, world } = won({
      pack: packWith([
        { item: 'shell', dropRate: 1, quantity: [2, 2] },
        { item: 'potion', dropRate: 0 },
        { equipment: 'charm', dropRate: 1, qualityWeights: { epic: 1 } },
      ]),
    });
    expect(hero.items).toEqual({ 't:shell': 2 });
    expect(world.bag).toMatchObject([{ equipment: 't:charm', quality: 'epic' }]);
  });

  it('is likelier with luck', () => {
    const pack = packWith([{ item: 'shell', dropRate: 0.5 }]);
    expect(won({ pack }, 20).hero.items['t:shell']).toBeLessThan(16);
    expect(won({ pack, hero: { gear: [{ equipment: 'charm' }] } }, 20).hero.items['t:shell']).toBe(
      20,
    );
  });

  it("has the realm's pieces by the enemy's type, and a full bag sells one", () => {
    const rules = { enemyTypes: { normal: { equipmentDrops: [1] } }, campaign: { bagSize: 2 } };
    const play = won({ pack: packWith([]), rules }, 3);
    expect(play.world.bag.map(({ equipment }) => equipment)).toEqual(['t:oar', 't:oar']);
    const [sold] = play.told('gearSold');
    const price = play.game.balance.equipmentPrice({ realm: 'ocean', quality: sold!.gear.quality });
    expect(play.world.bag.filter((kept) => kept.price < price)).toEqual([]);
  });
});

describe('the codex', () => {
  it('lists an enemy once met, and keeps the best grade', () => {
    const play = run().go('reef').explore();
    expect(play.view.codex).toEqual({ 't:crab': null });
    expect(play.finish().explore().defend(5).finish().view.codex).toEqual({ 't:crab': 'S' });
  });

  it('gives luck for each enemy, and stats for a realm beaten and then beaten well', () => {
    const play = run({ hero: { level: 4, hp: 500 } })
      .go('wood')
      .explore()
      .defend(5)
      .finish();
    expect([play.world.luck, play.hero.attack]).toEqual([2, 101]);
    expect([play.win().world.luck, play.hero.attack]).toEqual([2, 102]);
    expect(play.told('codexFilled')).toHaveLength(2);
  });
});
