import { battleEngine, greedyBot, loadContent } from '@game/battle-engine';
import { cardsPack } from '@game/content-cards';
import { enemiesPack } from '@game/content-enemies';
import { Seat } from '@game/kernel';

const engine = battleEngine(loadContent([cardsPack, enemiesPack]));
const battle = engine.start('any seed', {
  deck: ['strike', 'strike', 'strike', 'defend', 'defend', 'bash'],
  enemies: [{ id: 'jaw_worm' }],
});
battle.listen((event) => {
  if (event.type === 'damaged') console.log(`${event.who} loses ${event.lost} HP`);
});

const seat = new Seat(battle, 'bot seed');
while (battle.outcome() === 'ongoing') battle.apply(seat.ask(greedyBot));
console.log(battle.outcome()); // → victory
