/** @module-tag slow */
import { cardsModule } from '@game/battle-engine';
import type { Pack, RelicData } from '@game/battle-engine/authoring';
import { cardsPack } from '@game/content-cards';
import { enemiesPack } from '@game/content-enemies';
import { expect, test } from 'vitest';

const MINUTES = 60_000;

// The pack is too large for every set of cards to be tried. The smallest sets come first.
function loopsIn(pack: Pack): string[] {
  const { combos } = cardsModule.load([], [pack, enemiesPack]).combos!({ pack: 'cards' });
  return combos.map(({ pieces }) => pieces.join(' '));
}

test('the stock cards and relics make no endless loop', { timeout: 5 * MINUTES }, () => {
  expect(loopsIn(cardsPack)).toEqual([]);
});

test('the search gets as far as the last relic', { timeout: 5 * MINUTES }, () => {
  const discount: RelicData = {
    id: 'discount',
    name: 'Discount',
    modifiers: [{ of: 'cardCost', add: -1 }],
  };
  const loops = loopsIn({ ...cardsPack, relics: [...cardsPack.relics!, discount] });
  expect(loops.filter((loop) => loop.includes('cards:discount'))).not.toEqual([]);
});
