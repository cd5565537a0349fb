// Prints the replay of a whole run, so that there is something to submit.
import { greedyBot } from '@game/battle-engine';
import { Seat, Session } from '@game/kernel';
import { engine } from './verify.ts';

const { SEED = 'contest' } = process.env;

const session = Session.start(engine, SEED, {});
const seat = new Seat(session, SEED);
while (session.outcome() === 'ongoing') {
  const played = session.apply(seat.ask(greedyBot));
  if (!played.ok) throw new Error(played.message);
}
console.log(JSON.stringify(session.replay()));
