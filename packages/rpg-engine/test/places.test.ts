import { describe, expect, it } from 'vitest';
import type { AdventureData, DungeonData } from '../src/authoring/index.ts';
import { enemy, run, type Play } from './stage.ts';

const weak = (id: string, more = {}) => enemy(id, more, { hp: 1, attack: 0, exp: 0 });
const met = (play: Play) => play.told('battleBegan').map(({ enemies }) => enemies.join());

describe('an area', () => {
  it('has a lone enemy first, then groups, and elites alone', () => {
    const pack = { enemies: [weak('crab'), weak('shark', { type: 'elite' })] };
    const play = run({
      pack,
      rules: { campaign: { groupWeights: [1, 99_999], eliteChance: 0.2 } },
    });
    const [first, ...rest] = met(play.go('reef').win(25));
    expect(first).not.toContain(',');
    expect(new Set(rest)).toEqual(new Set(['t:crab,t:crab', 't:shark']));
  });

  it('keeps back enemies more than a level above the hero', () => {
    const pack = { enemies: [weak('crab'), weak('eel', { level: 3 })] };
    expect(met(run({ pack }).go('reef').win(15))).not.toContain('t:eel');
    expect(
      met(
        run({ pack, hero: { level: 2 } })
          .go('reef')
          .win(15),
      ),
    ).toContain('t:eel');
  });

  it('opens its lair once it has been explored enough, for good', () => {
    const areas = [
      { id: 'reef', name: 'reef', level: 1, enemies: ['crab'], lair: 'queen', depth: 2 },
    ];
    const play = run({ pack: { areas, enemies: [weak('queen')] } })
      .go('reef')
      .win();
    const CHALLENGE = { type: 'challenge' } as const;
    expect(play.refusal(CHALLENGE)).toBe('notNow');
    play.win().act(CHALLENGE).finish().act(CHALLENGE);
    expect(met(play)).toEqual(['t:crab', 't:crab', 't:queen', 't:queen']);
    expect(play.told('lairFound')).toHaveLength(1);
  });
});

describe('an adventure', () => {
  const well: AdventureData = {
    id: 'well',
    name: 'well',
    realms: ['ocean'],
    choices: [
      {
        label: 'toss',
        cost: 5,
        outcomes: [{ text: 'luck', effects: [{ type: 'stones', percent: 10 }] }],
      },
      { label: 'leave', outcomes: [{ text: 'nothing' }] },
    ],
  };
  const rules = { campaign: { adventureChance: 0.9 } };
  const atWell = (gold: number) =>
    run({ pack: { adventures: [well] }, rules, hero: { gold } })
      .go('reef')
      .win()
      .explore();

  it('costs and pays', () => {
    const play = atWell(100);
    expect(play.view.choice).toMatchObject({
      adventure: 't:well',
      options: [{ cost: 100 }, { cost: 0 }],
    });
    expect(play.act({ type: 'choose', option: 0 }).hero).toMatchObject({ gold: 30, stones: 10 });
  });

  it('must be answered, and leaves the poor a way out', () => {
    const play = atWell(0);
    expect(play.refusal({ type: 'travel', to: 'town' })).toBe('choiceWaiting');
    expect(play.refusal({ type: 'choose', option: 0 })).toBe('notEnoughGold');
    expect([play.game.actions(), play.world.leads]).toEqual([[{ type: 'choose', option: 1 }], []]);
  });

  it('keeps to its realms', () => {
    const play = run({ pack: { adventures: [well] }, rules, hero: { level: 4 } })
      .go('wood')
      .win(5);
    expect(met(play)).toHaveLength(5);
  });
});

describe('a dungeon', () => {
  const cave: DungeonData = {
    id: 'cave',
    name: 'cave',
    level: 2,
    rooms: [['crab'], ['crab', 'crab']],
    rewards: [{ type: 'stones', percent: 40 }],
  };
  const enter = (level: number) =>
    run({ pack: { dungeons: [cave] }, hero: { level }, rules: { enemy: { hp: 0.1 } } }).go('cave');

  it('pays each time that its last room is cleared', () => {
    const play = enter(2);
    expect([1, 1, 2].map((battles) => play.win(battles).hero.stones)).toEqual([0, 40, 80]);
  });

  it('starts over for a hero who leaves', () => {
    expect(enter(2).win().go('town').go('cave').view.place).toMatchObject({ room: 0 });
  });

  it.each([
    [1, 2],
    [3, 3],
    [6, 3],
  ])('meets a hero of level %i at level %i', (level, expected) => {
    expect(enter(level).explore().enemy.level).toBe(expected);
  });
});

describe('the tower', () => {
  const rules = { enemy: { hp: 0.1 }, campaign: { tower: { hp: 1, growth: 0.5, stones: 0.05 } } };

  it('has a floor for each level, then ever harder ones, and pays stones', () => {
    const play = run({ rules, hero: { level: 6 } }).go('tower');
    const floors = Array.from({ length: 8 }, () => {
      const shown = play.world.tower;
      const guardian = play.explore().enemy;
      expect(guardian).toMatchObject({ enemy: shown.enemy, level: shown.level });
      play.finish();
      return guardian;
    });
    expect(floors.map(({ level }) => level)).toEqual([1, 2, 3, 4, 5, 6, 6, 6]);
    expect(floors.slice(5).map(({ maxHp }) => maxHp)).toEqual([300, 450, 600]);
    expect(play.hero.stones).toBe(40);
  });

  it('keeps a hero who flees on the same floor', () => {
    const play = run({ rules: { flee: { min: 1, max: 1 } } })
      .go('tower')
      .explore();
    expect(play.act({ type: 'flee' }).world.tower.floor).toBe(1);
  });
});
