import { describe, expect, it } from 'vitest';
import type { Effect } from '../src/authoring/index.ts';
import { cast, caster, damage, enemy, fight, run, skill, status, type Staging } from './stage.ts';

const MARK = { type: 'status', status: 'mark' } as const;
const held = ({ statuses }: { statuses: readonly { id: string }[] }) =>
  statuses.map(({ id }) => id);

describe('damage', () => {
  it('hits several times, and all foes', () => {
    const play = cast([{ ...damage(0.5), hits: 3, target: 'foes' }], { foes: ['dummy', 'dummy'] });
    expect(play.enemyHp).toEqual([850, 850]);
  });

  it('pierces defense', () => {
    const pack = { enemies: [enemy('dummy', {}, { defense: 100 })] };
    expect(cast([damage(1), { ...damage(1), pierce: 75 }], { pack }).hitsBy(0)).toEqual([50, 80]);
  });

  it('drains only what it took', () => {
    const play = cast([{ ...damage(5), drain: 50 }], { foes: ['crab'], hero: { hp: 1 } });
    expect(play.hero.hp).toBe(51);
  });

  it("has the skill's element, unless it names its own", () => {
    const effects = [damage(1), { ...damage(1), element: 'none' }];
    const pack = {
      enemies: [enemy('dummy', { element: 'fire' })],
      skills: [skill('wave', effects, { element: 'water' })],
    };
    expect(fight({ pack }).cast('wave').hitsBy(0)).toEqual([130, 100]);
  });
});

describe('HP and MP', () => {
  it('heal stops at max HP', () => {
    const play = cast([{ type: 'heal', percent: 50 }], { hero: { hp: 800 } });
    expect(play.told('hpChanged')).toMatchObject([{ by: 200, hp: 1000 }]);
  });

  it.each([
    ['weakestAlly', [1000, 950]],
    ['allies', [1000, 950]],
    ['self', [1000, 900]],
  ] as const)("an enemy's heal for %s", (target, hp) => {
    const pack = {
      skills: [skill('mend', [{ type: 'heal', percent: 5, target }])],
      enemies: [caster('nurse', 'mend')],
    };
    expect(fight({ pack, foes: ['nurse', 'dummy'] }).attack(2).enemyHp).toEqual(hp);
  });

  it("loseHp counts no more max HP than the hero's", () => {
    const pack = { enemies: [enemy('giant', {}, { hp: 5000 })] };
    const play = cast([{ type: 'loseHp', percent: 10, target: 'foes' }], {
      pack,
      foes: ['giant', 'crab'],
    });
    expect(play.enemyHp).toEqual([4900, 90]);
  });

  it.each([
    [30, 80],
    [90, 100],
    [-30, 20],
    [-90, 0],
  ])('mp %i takes 50 MP to %i', (percent, mp) => {
    expect(cast([{ type: 'mp', percent }], { hero: { mp: 50 } }).hero.mp).toBe(mp);
  });
});

describe('ending statuses', () => {
  const pack = { statuses: [status('curse', { positive: false })] };
  const both = (target: 'self' | 'target'): Effect[] =>
    ['mark', 'curse'].map((name) => ({ type: 'status', status: name, target }));

  it.each<[Effect, string[], string[]]>([
    [{ type: 'cleanse' }, ['t:mark'], ['t:mark', 't:curse']],
    [{ type: 'dispel' }, ['t:mark', 't:curse'], ['t:curse']],
    [{ type: 'removeStatus', status: 'mark' }, ['t:curse'], ['t:mark', 't:curse']],
  ])('%j', (effect, heros, enemys) => {
    const play = cast([...both('self'), ...both('target'), effect], { pack });
    expect([held(play.hero), held(play.enemy)]).toEqual([heros, enemys]);
  });
});

it('attune lasts the battle, and weather beyond it', () => {
  const effects: Effect[] = [
    { type: 'attune', element: 'fire' },
    { type: 'weather', weather: 'rain' },
  ];
  const play = cast(effects, { foes: ['crab'] });
  expect(play.hero.element).toBe('t:fire');
  expect(play.finish().view).toMatchObject({
    hero: { element: 't:none' },
    sky: { weather: 't:rain' },
  });
});

describe('control', () => {
  it.each([
    [1, [100, 300]],
    [2, [200, 300]],
  ])('if takes one branch, before what follows', (round, hits) => {
    const when = { value: 'round', equals: round } as const;
    const play = cast([
      { type: 'if', when, effects: [damage(1)], otherwise: [damage(2)] },
      damage(3),
    ]);
    expect(play.hitsBy(0)).toEqual(hits);
  });

  it.each<Effect>([
    { type: 'chance', percent: 25, effects: [MARK] },
    { ...MARK, chance: 25 },
  ])('%j happens a quarter of the time', (effect) => {
    const { game } = fight({ pack: { skills: [skill('it', [effect])] } });
    const tries = Array.from({ length: 400 }, (_, seed) => game.sample(seed));
    for (const each of tries) each.apply({ type: 'skill', skill: 't:it' });
    const marked = tries.filter((each) => each.view().hero.statuses.length > 0);
    expect(marked.length / tries.length).toBeCloseTo(0.25, 1);
  });

  const options = [1, 2].map((ratio) => ({ label: `×${ratio}`, effects: [damage(ratio)] }));

  it('choose holds the round until the player answers', () => {
    const play = cast([{ type: 'choose', options }]);
    expect(play.view.choice!.options.map(({ label }) => label)).toEqual(['×1', '×2']);
    expect([play.hero.hp, play.refusal({ type: 'attack' })]).toEqual([1000, 'choiceWaiting']);
    expect(play.refusal({ type: 'choose', option: 2 })).toBe('noSuchOption');
    play.act({ type: 'choose', option: 1 });
    expect([play.enemy.hp, play.hero.hp, play.view.choice]).toEqual([800, 990, undefined]);
  });

  it('a choice of one makes itself', () => {
    expect(cast([{ type: 'choose', options: options.slice(1) }]).enemy.hp).toBe(800);
  });
});

describe('outside battle', () => {
  function gift(effects: Effect[], { pack, hero }: Staging = {}) {
    const items = [{ id: 'gift', name: 'gift', effects }];
    return run({ pack: { ...pack, items }, hero: { gold: 50, ...hero, items: { gift: 1 } } }).act({
      type: 'use',
      item: 't:gift',
    });
  }

  it('gold and experience count in plain enemies, and stones in the breakthrough', () => {
    const effects: Effect[] = [
      { type: 'gold', times: 2 },
      { type: 'exp', times: 3 },
      { type: 'stones', percent: 25 },
    ];
    expect(gift(effects, { hero: { level: 2 } }).hero).toMatchObject({
      gold: 130,
      exp: 60,
      stones: 25,
    });
  });

  it.each([
    [-99, 0],
    [9e15, Number.MAX_SAFE_INTEGER],
  ])('gold × %d leaves %i', (times, gold) => {
    expect(gift([{ type: 'gold', times }]).hero.gold).toBe(gold);
  });

  it('loseHp leaves 1 HP', () => {
    expect(gift([{ type: 'loseHp', percent: 500 }]).hero.hp).toBe(1);
  });

  it('potions that there is no room for are sold', () => {
    const { hero } = gift([{ type: 'item', item: 'potion', count: 5 }]);
    expect([hero.items, hero.gold]).toEqual([{ 't:potion': 3 }, 62]);
  });

  it("equipment is the realm's, or the one named", () => {
    const piece = { name: 'piece', slot: 'weapon', stats: { attack: 1 } } as const;
    const equipment = [
      { ...piece, id: 'oar', realm: 'ocean' },
      { ...piece, id: 'axe', realm: 'land' },
      { ...piece, id: 'trident', realm: 'ocean', unique: true },
    ];
    const any = Array<Effect>(9).fill({ type: 'equipment' });
    const { bag } = gift([{ type: 'equipment', equipment: 'trident', quality: 'epic' }, ...any], {
      pack: { equipment },
    }).world;
    expect(bag[0]).toMatchObject({ equipment: 't:trident', quality: 'epic' });
    expect(bag.slice(1).map((gear) => gear.equipment)).toEqual(Array(9).fill('t:oar'));
  });

  it('learn and awaken work once', () => {
    const effects: Effect[] = [
      { type: 'learn', skill: 'bolt' },
      { type: 'awaken', passive: 'calm' },
    ];
    const pack = { skills: [skill('bolt', [])], passives: [status('calm')] };
    const { hero } = gift([...effects, ...effects], { pack });
    expect(hero).toMatchObject({ skills: [{ id: 't:bolt' }], passives: ['t:calm'] });
  });

  it('fight begins a battle once the other effects are done', () => {
    const pack = { enemies: [enemy('shark', { type: 'elite' })] };
    const play = gift(
      [
        { type: 'fight', enemyType: 'elite', count: 2 },
        { type: 'gold', times: 1 },
      ],
      { pack },
    );
    expect(play.enemies.map((each) => each.enemy)).toEqual(['t:shark', 't:shark']);
    expect(play.hero.gold).toBe(70);
  });

  it('a status waits for the next battle', () => {
    const play = gift([{ ...MARK, rounds: 2 }])
      .go('reef')
      .explore();
    expect([held(play.defend().hero), held(play.defend().hero)]).toEqual([['t:mark'], []]);
  });
});
