import { loadSalu } from '@game/catalog/cards';
import { expect, test } from 'vitest';
import { picturesIn } from '../build/pictures.ts';

test('every stock card, enemy, status and relic has a bundled picture of its own', () => {
  const { cards, enemies, statuses, relics } = loadSalu().content;
  const all = [
    ...cards.all.filter((card) => !card.isUpgrade),
    ...enemies.all,
    ...statuses.all,
    ...relics.all,
  ];
  const pictures = all.map(
    ({ art, icon }) => Object.values(picturesIn(art ? `art: '${art}'` : (icon ?? '')))[0],
  );
  expect(all.filter((_, index) => pictures[index] === undefined).map(({ id }) => id)).toEqual([]);
  expect(new Set(pictures).size).toBe(all.length);
});

test('a misspelt drawing stops the build', () => {
  expect(() => picturesIn("art: 'braodsword'")).toThrow('no drawing named "braodsword"');
});
