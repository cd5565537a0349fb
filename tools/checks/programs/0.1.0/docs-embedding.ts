import { battleEngine, greedyBot, loadContent } from '@game/battle-engine';
import { block, damage, type Pack } from '@game/battle-engine/authoring';
import { InputError, plainText, Playback, Seat, Session } from '@game/kernel';
import { simulate } from '@game/sim';

const reef: Pack = {
  format: 1,
  id: 'reef',
  version: '1.0.0',
  game: 'cards',
  rules: { maxHp: 20 },
  cards: [
    { id: 'harpoon', name: 'Harpoon', type: 'attack', cost: 1, effects: [damage(7)] },
    { id: 'shell', name: 'Shell', type: 'skill', cost: 1, effects: [block(6)] },
  ],
  enemies: [{ id: 'crab', name: 'Crab', hp: 26, moves: { pinch: { effects: [damage(9)] } } }],
};

const engine = battleEngine(loadContent([reef]));
const dive = { deck: ['harpoon', 'harpoon', 'shell'], enemies: [{ id: 'crab' }] };

const session = Session.start(engine, 'monday', dive);
session.subscribe(() => console.log(`The crab has ${session.view().enemies[0]?.hp} HP`));

const harpoon = session.view().hand.find(({ id }) => id === 'reef:harpoon')!;
console.log(plainText(session.sample().describeCard(harpoon.uid, 'en', 0))); // → Deal 7 damage.
session.apply({ type: 'play', card: harpoon.uid, target: 0 }); // → The crab has 19 HP

const stored = JSON.stringify(session.save());
const resumed = Session.load(engine, JSON.parse(stored));

try {
  Session.load(engine, { ...JSON.parse(stored), format: 99 });
} catch (error) {
  if (error instanceof InputError) console.log(error.code); // → laterFormat
}

const seat = new Seat(resumed, 'bot');
while (resumed.outcome() === 'ongoing') resumed.apply(seat.ask(greedyBot));

const playback = new Playback(engine, resumed.replay());
if (!playback.divergence) console.log(playback.at(playback.length).game.outcome()); // → victory

const { winRate } = simulate({ engine, options: dive, bot: greedyBot, runs: 100, seed: 1 });
console.log(winRate); // → 1
