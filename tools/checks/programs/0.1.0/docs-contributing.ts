import { battleEngine, describe, loadContent } from '@game/battle-engine';
import { block, damage, type Pack } from '@game/battle-engine/authoring';
import { plainText } from '@game/kernel';

const forge: Pack = {
  format: 1,
  id: 'forge',
  version: '1.0.0',
  game: 'cards',
  cards: [
    {
      id: 'poker',
      name: { en: 'Poker', zh: '拨火棍' },
      type: 'attack',
      rarity: 'common',
      cost: 1,
      effects: [damage(5), block(3)],
    },
  ],
};

const content = loadContent([forge]);
console.log(plainText(describe(content.cards.get('forge:poker'), 'en')));
// → Deal 5 damage. Gain 3 Block.

const battle = battleEngine(content).start(1, { deck: ['poker'], enemies: [{ hp: 5 }] });
battle.apply({ type: 'play', card: 0, target: 0 });
console.log(battle.outcome()); // → victory
