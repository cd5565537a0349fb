import { readFileSync } from 'node:fs';
import { loadSalu } from '@game/catalog/cards';
import { loadKeyboardWarrior } from '@game/catalog/defense';
import { loadChaosSaga } from '@game/catalog/rpg';
import * as cardsArt from '@game/content-cards/art';
import * as enemiesArt from '@game/content-enemies/art';
import * as rpgArt from '@game/content-rpg/art';
import { bareName } from '@game/kernel';
import { expect, test } from 'vitest';
import { PICTURE_FILES, picturesIn, picturesUnder } from '../../scripts/pictures.ts';

test('every stock character, card, enemy, status and relic has a bundled picture of its own', async () => {
  const { characters, cards, enemies, statuses, relics } = loadSalu().content;
  const all = [
    ...characters.all,
    ...cards.all.filter((card) => !card.isUpgrade),
    ...enemies.all,
    ...statuses.all,
    ...relics.all,
  ];
  const bundled = { ...(await cardsArt.pictures()), ...(await enemiesArt.pictures()) };
  const pictures = all.map(({ art, icon }) => bundled[art ?? icon ?? '']);
  expect(all.filter((_, index) => pictures[index] === undefined).map(({ id }) => id)).toEqual([]);
  const isShared = (picture?: string) => pictures.indexOf(picture) < pictures.lastIndexOf(picture);
  expect(all.filter((_, index) => isShared(pictures[index])).map(({ id }) => id)).toEqual([]);
});

test('every stock piece, item, troll and character has a bundled emoji', () => {
  const { weapons, items, enemies, characters, bonuses } = loadKeyboardWarrior().content;
  const all = [weapons, items, enemies, characters, bonuses].flatMap((registry) => [
    ...registry.all,
  ]);
  expect(all.filter(({ icon = '' }) => !(icon in picturesIn(icon))).map(({ id }) => id)).toEqual(
    [],
  );
});

test("each of ChaosSaga's backdrops has a town, a dungeon, a tower and a landmark for three areas", async () => {
  const { realms, areas } = loadChaosSaga().content;
  const bundled = await rpgArt.pictures();
  for (const { id } of realms.all) {
    const svg = bundled[`rpg/art/realm-${bareName(id)}.svg`] ?? '';
    const places = [...svg.matchAll(/class="place" id="([^"]+)"/g)].map(([, name]) => name);
    const others = places.filter((name) => !areas.all.some((area) => bareName(area.id) === name));
    expect([id, places.length, others]).toEqual([id, 6, ['town', 'dungeon', 'tower']]);
  }
});

test('a misspelt drawing stops the build', () => {
  expect(() => picturesIn("art: 'braodsword'")).toThrow('no drawing named "braodsword"');
});

test.each(Object.entries(PICTURE_FILES))(
  '%s has what its source names; `npm run pictures` writes it',
  (file, folders) => {
    const [stored, named] = [JSON.parse(readFileSync(file, 'utf8')), picturesUnder(folders)];
    expect(Object.keys(stored)).toEqual(Object.keys(named));
    expect(Object.keys(named).filter((name) => stored[name] !== named[name])).toEqual([]);
  },
);
