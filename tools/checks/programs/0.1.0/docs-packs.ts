import { battleEngine, describe, loadContent } from '@game/battle-engine';
import type { CodePack } from '@game/battle-engine/authoring';
import { plainText } from '@game/kernel';

const gambler: CodePack = ({ field, effectKind }) => ({
  format: 1,
  id: 'gambler',
  version: '1.0.0',
  game: 'cards',
  effectKinds: {
    wager: effectKind({
      fields: { stake: field.amount() },
      run({ stake }, battle) {
        // The first call asks. The effect then runs again, after a save and load too.
        const card = battle.chooseCards(battle.pile('hand'), 1, 1)?.[0];
        if (!card) return;
        battle.moveCard(card, 'discard');
        battle.gainBlock(battle.self, battle.number(stake) * card.cost);
      },
      describe: ({ stake }, words) =>
        words.say('discard a card for {n} {Block} a point of its cost', { n: words.number(stake) }),
    }),
  },
  cards: [
    {
      id: 'bet',
      name: 'Bet',
      type: 'skill',
      cost: 1,
      effects: [{ type: 'gambler:wager', stake: 4 }],
    },
  ],
});

const content = loadContent([gambler]);
console.log(plainText(describe(content.cards.get('gambler:bet'), 'en')));
// → Discard a card for 4 Block a point of its cost.

const battle = battleEngine(content).start(1, { deck: ['bet', 'bet'], enemies: [{ hp: 5 }] });
battle.apply({ type: 'play', card: 0 });
console.log(battle.view().player.block); // → 4
