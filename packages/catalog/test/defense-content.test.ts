import { defensePack } from '@game/content-defense';
import { LANGUAGES, plainText, type Bot, type Game } from '@game/kernel';
import { describeItem, describeWeapon, STAT_NAMES, type Line } from '@game/realtime-defense';
import { simulate, type Report } from '@game/sim';
import { describe, expect, it } from 'vitest';
import { loadKeyboardWarrior } from '../src/defense/index.ts';

const { content, engines, bots } = loadKeyboardWarrior();
const {
  weapons = [],
  items = [],
  enemies = [],
  characters = [],
  bonuses = [],
  difficulties = [],
  waves = [],
} = defensePack;
const SHOWN = Object.entries({ weapons, items, enemies, characters, bonuses, difficulties });

const weapon = (id: string) => weapons.find((each) => each.id === id)!;
const enemy = (id: string) => enemies.find((each) => each.id === id)!;
const abilitiesOf = (id: string) => enemy(id).abilities?.map(({ type }) => type);

it('has nothing that can never act', () => {
  expect(content.packs.flatMap(({ ineffective }) => ineffective)).toEqual([]);
});

describe('the fixed content', () => {
  it.each([
    ['fist', '👊', '重拳', 'linear', 'melee', 8, 0.76],
    ['stick', '🥢', '树枝', 'linear', 'melee', 8, 1.25],
    ['pistol', '🔫', '手枪', 'linear', 'ranged', 12, 1.2],
    ['shotgun', '💥', '霰弹', 'pierce', 'ranged', 3, 1.37],
    ['lightning', '⚡', '闪电', 'homing', 'magic', 3, 1.01],
    ['wrench', '🔧', '扳手', 'engineering', 'engineering', 12, 1.74],
  ])('has the plain piece %s', (id, icon, zh, trajectory, kind, damage, cooldown) => {
    const piece = weapon(id);
    expect(piece).toMatchObject({ icon, name: { zh }, trajectory, class: kind, damage, cooldown });
    expect(piece.range).toBeGreaterThanOrEqual(200);
    expect(piece.speed).toBeGreaterThanOrEqual(600);
    expect((piece.knockback ?? 0) > 0).toBe(id === 'fist');
    for (const extra of ['auras', 'synergies', 'critChance', 'lifeSteal', 'splash', 'slow', 'burn'])
      expect(piece).not.toHaveProperty(extra);
  });

  it('gives those pieces their traits', () => {
    expect(weapon('shotgun').pellets).toBeGreaterThan(2);
    expect(weapon('lightning')).toMatchObject({ range: 1100, hits: 1 });
    expect(weapon('wrench').builds?.kind).toBe('turret');
  });

  it.each([
    ['baby_alien', '👾', '外星幼崽'],
    ['chaser', '🐛', '追逐者'],
    ['spitter', '🐡', '喷吐者'],
    ['charger', '🐗', '冲锋者'],
    ['loot_goblin', '💰', '寻宝哥'],
    ['rhino', '🦏', '犀牛'],
    ['predator', '☠️', '掠食者'],
  ])('has the troll %s', (id, icon, zh) => {
    expect(enemy(id)).toMatchObject({ icon, name: { zh } });
  });

  it('gives those trolls their behaviour', () => {
    const walker = enemy('baby_alien');
    expect(enemy('chaser').speed).toBeGreaterThan(walker.speed);
    expect(enemy('chaser').hp).toBeLessThan(walker.hp);
    expect(enemy('charger').speed).toBeGreaterThan(walker.speed);
    expect(enemy('charger').hp).toBeGreaterThan(walker.hp);
    expect(enemy('spitter').stopsAt).toBeGreaterThan(0);
    expect(abilitiesOf('spitter')).toContain('shoot');
    expect(enemy('loot_goblin')).toMatchObject({ damage: 0, chest: true });
    expect(enemy('loot_goblin').fleesAt).toBeGreaterThan(0);
    expect(enemy('rhino').rank).toBe('elite');
    expect(abilitiesOf('rhino')).toEqual(expect.arrayContaining(['charge', 'shoot']));
    expect(enemy('predator').rank).toBe('boss');
    expect(enemy('predator').phases?.length).toBeGreaterThan(1);
  });
});

describe('the stock pack', () => {
  it('has ammo of every trajectory and class, and support pieces', () => {
    const firing = weapons.filter(({ trajectory }) => trajectory);
    expect(weapons.length).toBeGreaterThanOrEqual(34);
    expect(weapons.length - firing.length).toBeGreaterThanOrEqual(8);
    expect(new Set(firing.map(({ trajectory }) => trajectory))).toEqual(
      new Set(['linear', 'pierce', 'homing', 'engineering']),
    );
    expect(new Set(firing.map((each) => each.class))).toEqual(
      new Set(['melee', 'ranged', 'magic', 'engineering']),
    );
    expect(new Set(firing.flatMap(({ builds }) => builds?.kind ?? []))).toEqual(
      new Set(['turret', 'mine', 'healer']),
    );
  });

  it('has items of every rarity, a third of them with hooks', () => {
    expect(items.length).toBeGreaterThanOrEqual(52);
    expect(new Set(content.items.all.map(({ rarity }) => rarity)).size).toBe(4);
    expect(items.filter(({ hooks }) => hooks).length).toBeGreaterThanOrEqual(items.length / 3);
  });

  it('has three elites and two bosses, which drop chests and keep walking', () => {
    const ranked = (wanted: string) => enemies.filter(({ rank }) => rank === wanted);
    expect(enemies.length).toBeGreaterThanOrEqual(18);
    expect(ranked('elite')).toHaveLength(3);
    expect(ranked('boss')).toHaveLength(2);
    for (const { chest, stopsAt } of [...ranked('elite'), ...ranked('boss')])
      expect({ chest, stopsAt }).toEqual({ chest: true, stopsAt: undefined });
    for (const { id } of ranked('boss')) expect(abilitiesOf(id)).toContain('hop');
  });

  it('has an all-rounder and a character for each class, with every lane covered', () => {
    expect(characters.map(({ favours }) => favours)).toEqual([
      undefined,
      'melee',
      'ranged',
      'magic',
      'engineering',
    ]);
    for (const { bay } of characters) expect(new Set(bay.map(({ row }) => row)).size).toBe(5);
  });

  it('pairs each tag with one of every other class', () => {
    const classOf = (tag?: string) =>
      weapons.find(({ trajectory, tags }) => trajectory && tags?.includes(tag!))!.class;
    const pairs = content.combinations.all.map(({ between }) => between.map(({ tag }) => tag));
    for (const tag of Object.keys(defensePack.tags!)) {
      const met = pairs.filter((pair) => pair.includes(tag)).flat();
      expect([...new Set(met)].map(classOf).sort(), tag).toEqual([
        'engineering',
        'magic',
        'melee',
        'ranged',
      ]);
    }
  });

  it('has one bonus for each stat', () => {
    expect(bonuses.map(({ stat }) => stat).sort()).toEqual([...STAT_NAMES].sort());
  });

  it('has four difficulties, from the base one up', () => {
    const toughness = difficulties.map(({ hp = 1 }) => hp);
    expect(new Set(toughness).size).toBe(4);
    expect(toughness).toEqual([...toughness].sort((a, b) => a - b));
    expect(toughness[0]).toBe(1);
  });

  it('has twenty waves of 20 to 60 seconds, with bosses in the tenth and the last', () => {
    expect(waves.map(({ number }) => number)).toEqual(
      Array.from({ length: 20 }, (_, index) => index + 1),
    );
    for (const { seconds } of waves) {
      expect(seconds).toBeGreaterThanOrEqual(20);
      expect(seconds).toBeLessThanOrEqual(60);
    }
    const bosses = waves.flatMap(({ number, spawns }) =>
      spawns
        .filter((spawn) => enemy(spawn.enemy).rank === 'boss')
        .map((spawn) => [number, spawn.enemy]),
    );
    expect(bosses).toEqual([
      [10, 'troll_king'],
      [20, 'predator'],
    ]);
  });

  it('sends every troll in some wave', () => {
    const sent = new Set(waves.flatMap(({ spawns }) => spawns.map((spawn) => spawn.enemy)));
    expect(sent).toEqual(new Set(enemies.map(({ id }) => id)));
  });
});

describe('its text', () => {
  it.each(SHOWN)('names and describes all %s in both languages', (_section, entries) => {
    const both = {
      en: expect.stringMatching(/[a-z]/i),
      zh: expect.stringMatching(/\p{Script=Han}/u),
    };
    for (const entry of entries) expect(entry).toMatchObject({ name: both, description: both });
  });

  it.each(SHOWN)('gives all %s an icon of their own', (_section, entries) => {
    expect(new Set(entries.flatMap(({ icon }) => icon ?? [])).size).toBe(entries.length);
  });

  it.each(LANGUAGES)('has rules text in %s for every entry', (language) => {
    const described: (readonly [string, Line[]])[] = [
      ...content.weapons.all.map(
        (each) => [each.id, describeWeapon(each, 1, content.rules, language)] as const,
      ),
      ...[...content.items.all, ...content.characters.all].map(
        (each) => [each.id, describeItem(each, language)] as const,
      ),
    ];
    for (const [id, lines] of described) {
      expect(lines, id).not.toHaveLength(0);
      for (const { text } of lines) {
        expect(plainText(text), id).toMatch(language === 'zh' ? /\p{Script=Han}/u : /[a-z]/i);
        expect(plainText(text), id).not.toMatch(/[{}]|undefined|NaN/);
      }
    }
  });
});

describe('its balance', { timeout: 120_000 }, () => {
  function play(bot: Bot<Game>, seed: number, character = 'keyboard_warrior'): Report {
    const report = simulate({ engine: engines.run, options: { character }, bot, runs: 1, seed });
    expect(report.faults.first).toEqual([]);
    return report;
  }

  it(
    'lets the greedy bot beat the Predator on some seeds and not on others',
    { tags: 'slow' },
    () => {
      const results = new Set<number>();
      for (let seed = 1; seed <= 12 && results.size < 2; seed++)
        results.add(play(bots.greedy!, seed).wins);
      expect(results).toEqual(new Set([0, 1]));
    },
  );

  it.each(characters.map(({ id }) => id))('stops a %s who buys nothing by wave 6', (character) => {
    // In the shop, the first action is to start the wave.
    const miser: Bot<Game> = ({ actions }) => actions[0]!;
    for (const seed of [1, 2, 3])
      expect(play(miser, seed, character).metrics.wave!.mean).toBeLessThan(6);
  });
});
