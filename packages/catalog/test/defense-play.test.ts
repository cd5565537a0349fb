import { hashData, LANGUAGES, plainText, Playback, Seat, Session } from '@game/kernel';
import {
  describeEnemy,
  describeItem,
  describeWeapon,
  greedyBot,
  loadScenarios,
} from '@game/realtime-defense';
import { describe, expect, it } from 'vitest';
import { loadKeyboardWarrior } from '../src/defense/index.ts';

const warrior = loadKeyboardWarrior();
const { content, engines } = warrior;
const throughText = (data: unknown): unknown => JSON.parse(JSON.stringify(data));

describe('the fixed enemies', () => {
  const alone = (id: string, seconds: number) =>
    loadScenarios(content, {
      stats: { maxHp: 1e6 },
      enemies: [{ id, row: 2, x: 600 }],
      seconds,
    })[0]!.run();

  it.each(['baby_alien', 'chaser', 'charger'])('%s hits the line once and is gone', (id) => {
    const { damage } = content.enemies.get(`defense:${id}`);
    expect(alone(id, 60)).toMatchObject({ hp: 1e6 - damage, kills: 0, enemiesLeft: 0 });
  });

  it.each(['spitter', 'rhino', 'predator'])('%s stays, and keeps attacking', (id) => {
    const later = alone(id, 120);
    expect(later.enemiesLeft).toBeGreaterThan(0);
    expect(later.hp).toBeLessThan(alone(id, 60).hp);
  });

  it('loot_goblin escapes without attacking', () => {
    expect(alone('loot_goblin', 60)).toMatchObject({ hp: 1e6, kills: 0, enemiesLeft: 0 });
  });
});

it('all stock content at once goes on exactly from a save', () => {
  const small = content.weapons.all.filter(({ shape }) => !shape);
  const large = content.weapons.all.filter(({ shape }) => shape);
  const game = engines.drill.start(1, {
    stats: { maxHp: 1e6 },
    items: content.items.all.map(({ id }) => id),
    field: { lanes: 36 },
    // The small pieces fill twelve rows. Below them, each large one has a space of two rows by three columns.
    bay: [
      ...small.map(({ id }, n) => ({ row: n % 12, col: Math.floor(n / 12), weapon: id })),
      ...large.map(({ id }, n) => ({ row: 12 + n - (n % 2), col: 3 * (n % 2), weapon: id })),
    ],
    enemies: content.enemies.all.map(({ id }, n) => ({ id, row: n, x: 800, hp: 3000 })),
    seconds: 20,
  });
  while (game.outcome() === 'ongoing') {
    const loaded = engines.drill.restore(throughText(game.serialize()));
    for (const each of [game, loaded]) each.apply({ type: 'advance', ticks: 131 });
    expect(hashData(loaded.serialize())).toBe(hashData(game.serialize()));
  }
  expect(game.metrics().seconds).toBe(20);
});

it("the greedy bot's first waves can be saved, loaded and replayed", () => {
  const session = Session.start(engines.run, 1, {});
  const seat = new Seat(session, 1);
  while (session.view().wave < 4 && session.outcome() === 'ongoing')
    expect(session.apply(seat.ask(greedyBot)).ok).toBe(true);
  const save = throughText(session.save());
  expect(Session.load(engines.run, save).view()).toEqual(session.view());
  expect(new Playback(engines.run, save).divergence).toBeUndefined();
});

it('a run can start with, or without, each piece that the lab is told of', () => {
  const pieces = warrior.pieces!();
  expect(pieces).toContainEqual({
    id: 'defense:fist',
    kind: 'weapons',
    rarity: 'common',
    price: content.weapons.get('defense:fist').price,
  });
  expect(pieces).toHaveLength(content.weapons.all.length + content.items.all.length);
  for (const { id, kind } of pieces) {
    const holds = (change: string) =>
      JSON.stringify(engines.run.start(1, { [change]: { [kind]: [id] } }).view().build).includes(
        `"${id}"`,
      );
    expect([id, holds('add'), holds('remove')]).toEqual([id, true, false]);
  }
});

it.each(LANGUAGES)('all stock rules text is whole, and in %s', (language) => {
  const lines = [
    ...[...content.items.all, ...content.characters.all].flatMap((each) =>
      describeItem(each, language),
    ),
    ...content.weapons.all.flatMap((each) => describeWeapon(each, 2, content.rules, language)),
    ...content.enemies.all.flatMap((each) => describeEnemy(each, language)),
  ].map(({ text }) => plainText(text));
  const foreign = language === 'zh' ? /[a-z]{2}/i : /\p{Script=Han}/u;
  expect(lines.length).toBeGreaterThan(content.items.all.length);
  expect(lines.filter((line) => /^$|[{}]|undefined|NaN/.test(line) || foreign.test(line))).toEqual(
    [],
  );
});

it('a run can start with all pieces at once, twice over', () => {
  const twice = (kind: string) =>
    warrior.pieces!().flatMap((piece) => (piece.kind === kind ? [piece.id, piece.id] : []));
  const game = engines.run.start(1, { add: { weapons: twice('weapons'), items: twice('items') } });
  const seat = new Seat(game, 1);
  while (game.view().wave < 3) expect(game.apply(seat.ask(greedyBot)).ok).toBe(true);
  expect(engines.run.restore(throughText(game.serialize())).view()).toEqual(game.view());
});
