import { readFileSync } from 'node:fs';
import { rpgPack } from '@game/content-rpg';
import { LANGUAGES, localize, plainText, Seat, type Text } from '@game/kernel';
import {
  biggestHitBot,
  describe as rulesText,
  describeGoal,
  hintsIn,
  type EnemyDefinition,
} from '@game/rpg-engine';
import { describe, expect, it } from 'vitest';
import { loadChaosSaga } from '../src/rpg/index.ts';

const { content, engines } = loadChaosSaga();
const game = engines.run.start(1, {});
const { balance } = game;
const REALMS = balance.realms.map((realm) => ({
  ...realm,
  definition: content.realms.get(`rpg:${realm.id}`),
  holds: ({ level }: { level: number }) => level >= realm.firstLevel && level <= realm.lastLevel,
}));
const WORDS = { en: /[a-z]/i, zh: /\p{Script=Han}/u };

/** Every object in some data. */
function within(data: unknown): Record<string, unknown>[] {
  if (typeof data !== 'object' || data === null) return [];
  return [data as Record<string, unknown>, ...Object.values(data).flatMap(within)];
}

describe('the stock pack', () => {
  it.each([
    ['enemies', content.enemies.all, 80],
    ['skills for the hero', content.skills.all.filter(({ level }) => level), 30],
    ['areas', content.areas.all, 30],
    ['quests', content.quests.all, 40],
    ['adventures', content.adventures.all, 24],
  ])('has enough %s', (_what, all, least) => {
    expect(all.length).toBeGreaterThanOrEqual(least);
  });

  it('has nothing that can never act', () => {
    expect(content.packs.flatMap(({ ineffective }) => ineffective)).toEqual([]);
  });

  it.each(REALMS)('fills the realm $id', ({ definition, holds }) => {
    const types = content.enemies.all.filter(holds).map(({ type }) => type);
    const gear = content.equipment.all.filter(
      ({ realm, unique }) => realm === definition && !unique,
    );
    expect(new Set(types)).toEqual(new Set(['normal', 'elite', 'miniboss', 'boss']));
    expect(new Set(gear.map(({ slot }) => slot))).toEqual(
      new Set(['weapon', 'armor', 'accessory']),
    );
    expect(content.dungeons.all.some(holds)).toBe(true);
    expect(content.skills.all.some(({ level }) => level && holds({ level }))).toBe(true);
    expect(definition.twists).not.toHaveLength(0);
  });

  it.each(REALMS)(
    'gives the realm $id a service, and a boss with three hinted phases',
    ({ definition, holds }) => {
      expect(content.adventures.all.filter(({ town }) => town === definition)).toHaveLength(1);
      const boss = content.enemies.all.find((enemy) => holds(enemy) && enemy.type === 'boss')!;
      const hero = { level: boss.level, items: { 'healing-potion': 20 } };
      const rules = { extends: 'tuned', enemyTypes: { boss: { attack: 0.1 } } } as const;
      const fight = engines.skirmish.start(1, { rules, hero, fights: [[boss.id]] });
      const seat = new Seat(fight, 1);
      const phases = new Set<string>();
      for (let { battle } = fight.view(); battle; { battle } = fight.view()) {
        phases.add(hintsIn(content, battle).find(({ innate }) => innate)?.id ?? '');
        fight.apply(seat.ask(biggestHitBot));
      }
      phases.delete('');
      expect([fight.outcome(), phases.size]).toEqual(['victory', 3]);
    },
  );

  it('has companions of five roles, each with a joint move and a piece of its own', () => {
    const companions = content.allies.all.filter(({ quest }) => quest);
    expect(new Set(companions.map(({ role }) => localize(role!, 'en'))).size).toBe(5);
    expect(companions.map(({ bond, gear }) => [bond!.skills.length, gear.length])).toEqual(
      Array(5).fill([1, 1]),
    );
  });

  it('gives each of ten realms a look and a twist of its own', () => {
    const traits = REALMS.map(({ definition: { icon, scene, twists } }) => [
      icon,
      scene.sky.join(),
      scene.ground,
      plainText(twists.flatMap(({ passive }) => rulesText(game, passive, 'en'))),
    ]);
    expect(new Set(traits.flat()).size).toBe(40);
  });
});

describe('the fixed content', () => {
  const sheet = readFileSync(new URL('cases/ocean-enemies.csv', import.meta.url), 'utf8');
  const rows = sheet.trim().split(/\r?\n/).slice(1);

  it("has the sheet's eleven Ocean enemies, with its numbers under classic", () => {
    const played = rows.map((row) => {
      const enemy = content.enemies.all.find(({ name }) =>
        row.startsWith(`${localize(name, 'en')},`),
      )!;
      const battle = engines.skirmish.start(1, { rules: 'classic', fights: [[enemy.id]] });
      const { fighters } = battle.serialize() as {
        fighters: { enemy: { numbers: Record<string, number> } }[];
      };
      const { maxHp, attack, defense, speed, exp, gold } = fighters[1]!.enemy.numbers;
      const names = LANGUAGES.map((language) => localize(enemy.name, language));
      return [
        ...names,
        enemy.level,
        enemy.type,
        maxHp,
        attack,
        defense,
        speed,
        enemy.element.key,
        exp,
        gold,
      ].join();
    });
    expect(played).toHaveLength(11);
    expect(played).toEqual(rows);
  });

  it.each([
    ['ice-arrow', 'Ice Arrow', '冰箭术', 'water', 1.3, 0, 25],
    ['shadow-arrow', 'Shadow Arrow', '暗影箭', 'dark', 1.8, 30, 35],
  ])('has %s', (id, en, zh, key, ratio, pierce, cost) => {
    expect(content.skills.get(`rpg:${id}`)).toMatchObject({
      name: { en, zh },
      element: { key },
      cost,
      effects: { steps: [{ params: { type: 'damage', ratio, pierce, hits: 1 } }] },
    });
  });

  it('sells a potion for 30 gold in the Ocean', () => {
    expect(game.view().world!.shop.potions[0]!.price).toBe(30);
  });
});

describe('its text', () => {
  it('is all in both languages', () => {
    const texts = within(rpgPack).flatMap((each) =>
      ['name', 'description', 'ending', 'label', 'text', 'lines', 'role']
        .concat('scene' in each ? 'town' : [])
        .flatMap((key) => (each[key] as Text | Text[] | undefined) ?? []),
    );
    // A line of the grammar may be nothing but slots.
    const lacking = texts.filter(
      (text) =>
        typeof text === 'string' ||
        LANGUAGES.some(
          (language) =>
            !WORDS[language].test(text[language] ?? '') && !text[language]?.includes('{'),
        ),
    );
    expect(texts.length).toBeGreaterThan(1000);
    expect(lacking).toEqual([]);
  });

  it.each(LANGUAGES)('has rules text in %s for all that has rules', (language) => {
    const ruled = [
      ...[
        content.skills,
        content.statuses,
        content.passives,
        content.quests,
        content.dungeons,
      ].flatMap(({ all }) => [...all]),
      ...content.items.all.filter(({ effects }) => effects),
      ...content.equipment.all.filter(({ perk }) => perk),
    ];
    const texts = [
      ...ruled.map((entry) => rulesText(game, entry, language)),
      ...content.quests.all.flatMap(({ goals }) =>
        goals.map((goal) => describeGoal(game, goal, language)),
      ),
    ].map(plainText);
    const stray = language === 'zh' ? /[{}a-z]/ : /[{}\p{Script=Han}]|undefined|NaN|Infinity/u;
    expect(texts.filter((text) => !WORDS[language].test(text) || stray.test(text))).toEqual([]);
  });

  it('tells a story of each area, in both languages', () => {
    const traveller = engines.run.start(1, { hero: { level: 100 } });
    for (const { id } of content.areas.all) traveller.apply({ type: 'travel', to: id });
    const stories = traveller.view().world!.areas.map(({ story }) => story!);
    for (const language of LANGUAGES) {
      const told = stories.map((story) => localize(story, language));
      expect(new Set(told).size).toBe(content.areas.all.length);
      expect(
        told.filter((story) => !WORDS[language].test(story) || /[{}]| {2}/.test(story)),
      ).toEqual([]);
    }
  });
});

describe.each(REALMS)('by the end of the realm $id', ({ id, definition, holds, lastLevel }) => {
  const quests = rpgPack.quests!.filter(holds);
  const rewards = within([quests, rpgPack.dungeons!.filter(holds)]);
  const gives = (key: string, wanted: string) =>
    rewards.some((effect) => effect.type && `rpg:${String(effect[key])}` === wanted);

  it('every goal of its quests and trials has a route', () => {
    const state = engines.run.start(1, { hero: { level: lastLevel } }).serialize() as {
      progress: object;
    };
    const taken = quests.map((quest) => ({ id: quest.id, from: [] }));
    const { world } = engines.run
      .restore({ ...state, progress: { ...state.progress, quests: taken } })
      .view();
    const goals = [...world!.quests.flatMap((quest) => quest.goals), ...world!.breakthrough.trials];
    const lost = goals.filter(({ kind, subject, way }) => {
      if (kind === 'awaken') return !gives('passive', subject);
      // The town is where these are done.
      return !way && subject !== 'enhance' && subject !== 'bounty';
    });
    expect(goals.length).toBeGreaterThan(3);
    expect(lost).toEqual([]);
  });

  it("its rewards hold the next realm's pill, and its codex can be filled", () => {
    const next = REALMS[REALMS.findIndex((realm) => realm.id === id) + 1]?.definition;
    expect(next ? gives('item', next.pill!.id) : definition.trials.length > 0).toBe(true);
    const placed = new Set<EnemyDefinition | undefined>([
      ...content.areas.all.filter(holds).flatMap(({ enemies, lair }) => [...enemies, lair]),
      ...content.dungeons.all.filter(holds).flatMap(({ rooms }) => rooms.flat()),
    ]);
    expect(
      content.enemies.all
        .filter((enemy) => holds(enemy) && !placed.has(enemy))
        .map((enemy) => enemy.id),
    ).toEqual([]);
  });
});
