import { Document, packsFor } from '@game/kernel';
import type { CodePack } from '@game/realtime-defense/authoring';
import { expect, it } from 'vitest';
import { GAMES } from '../src/index.ts';
import { echoPack } from './echo-pack.ts';

const IDS = Object.keys(GAMES);
const HEAD = { format: 1, id: 'mine', version: '1.0.0' } as const;
const cards = { ...HEAD, game: 'cards' };
const defense = new Document({ ...HEAD, game: 'defense' }, 'mine.json');
const code: CodePack = ({ field, ability }) => ({
  ...HEAD,
  id: 'coded',
  game: 'defense',
  abilities: {
    idle: ability({
      fields: { time: field.orElse(field.seconds(), 1) },
      run() {},
      describe: () => [],
    }),
  },
});

it('each game gets its own packs, be they data, files or code', async () => {
  const packs = [cards, defense, code, echoPack];
  expect(packsFor('cards', packs, IDS)).toEqual([cards, echoPack]);
  expect(packsFor('defense', packs, IDS)).toEqual([defense, code]);
  const loaded = await GAMES.defense.load(packsFor('defense', packs, IDS));
  expect(loaded.packs.map(({ id }) => id).sort()).toEqual(['coded', 'defense', 'mine']);
});

it.each([
  ['names an unknown game', { ...HEAD, game: 'chess' }],
  ['names no game', HEAD],
  ['is not an object', null],
  [
    'throws',
    () => {
      throw new Error('Broken.');
    },
  ],
])('a pack that %s is kept, for loading to report', async (_name, pack) => {
  await expect(GAMES.defense.load(packsFor('defense', [pack], IDS))).rejects.toMatchObject({
    name: 'InputError',
  });
});
