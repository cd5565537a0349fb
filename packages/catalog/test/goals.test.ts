import { readdirSync, readFileSync } from 'node:fs';
import { bareName, goalsOf, loadGame, Locks, type GameModule } from '@game/kernel';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../src/index.ts';

const RELEASED = new URL('../released/', import.meta.url);

/** `section pack:name` for all that the first release had. */
const released = readdirSync(RELEASED)
  .filter((file) => file.endsWith('-1.0.0.json'))
  .map((file) => JSON.parse(readFileSync(new URL(file, RELEASED), 'utf8')))
  .flatMap((pack) =>
    Object.entries(pack).flatMap(([section, list]) =>
      Array.isArray(list) ? list.map(({ id }) => `${section} ${pack.id}:${id}`) : [],
    ),
  );

describe.each(Object.keys(GAMES) as (keyof typeof GAMES)[])('the goals of %s', async (id) => {
  const game = await loadGame(GAMES[id] as GameModule);
  const newcomer = new Locks(game, () => false);

  test('lock nothing that the first release had', () => {
    expect(released).toContain('characters cards:ironclad');
    const earlier = newcomer.all.filter(
      ({ definition }) =>
        !definition || released.includes(`${definition.section} ${definition.id}`),
    );
    expect(earlier.map(({ value }) => value)).toEqual([]);
  });

  test('share no name with other content, which a patch without "in" would stumble on', () => {
    const others = game.content.definitions.filter(({ section }) => section !== 'goals');
    const taken = new Set(others.map(({ id }) => bareName(id)));
    const names = goalsOf(game).map(({ id }) => bareName(id));
    expect(names.filter((name) => taken.has(name))).toEqual([]);
  });

  test('take nothing from what a run starts with', () => {
    const seed = newcomer.mark('00000000');
    const heldAtStart = (options: object): unknown => {
      const { deck, battle, build, hero } = game.engine.start(seed, options).view() as Record<
        string,
        { relics?: unknown }
      >;
      return { deck, relics: battle?.relics, build, hero };
    };
    for (const options of game.choices?.character?.map(({ value }) => ({ character: value })) ?? [
      {},
    ])
      expect(heldAtStart(newcomer.startOptions(seed, options))).toEqual(heldAtStart(options));
  });
});
