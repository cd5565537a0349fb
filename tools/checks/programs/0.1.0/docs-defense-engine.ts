import { Playback, Session } from '@game/kernel';
import { loadContent, Pacer, runEngine } from '@game/realtime-defense';
import type { Pack } from '@game/realtime-defense/authoring';

const garden: Pack = {
  format: 1,
  id: 'garden',
  version: '1.0.0',
  game: 'defense',
  weapons: [
    {
      id: 'pea',
      name: 'Pea',
      class: 'ranged',
      price: 5,
      trajectory: 'linear',
      damage: 5,
      cooldown: 0.5,
    },
  ],
  characters: [{ id: 'gnome', name: 'Gnome', bay: [{ row: 0, col: 0, weapon: 'pea' }] }],
  enemies: [{ id: 'slug', name: 'Slug', icon: '🐌', hp: 10, speed: 60, damage: 5 }],
  waves: [{ id: 'dusk', number: 1, seconds: 20, spawns: [{ enemy: 'slug', count: 3 }] }],
};

const engine = runEngine(loadContent([garden]));
const session = Session.start(engine, 'a seed', { field: { lanes: 1 } });
session.apply({ type: 'startWave' });

const pacer = new Pacer();
let picture: string[] = [];

function onFrame(milliseconds: number, speed: number): void {
  if (session.view().phase === 'wave') {
    const ticks = pacer.ticksFor(milliseconds, speed);
    if (ticks > 0) session.apply({ type: 'advance', ticks });
  }
  const { enemies } = session.frame();
  picture = enemies.items
    .slice(0, enemies.count)
    .map(({ definition, prevX, x }) => `${definition.icon} ${prevX + (x - prevX) * pacer.alpha}`);
}

for (let frame = 0; frame < 41; frame++) onFrame(25, 1);
console.log(session.view().tick, picture.join()); // → 61 🐌 861.5

let kills = 0;
session.subscribe((events) => (kills += events.filter(({ type }) => type === 'killed').length));

const resumed = Session.load(engine, JSON.parse(JSON.stringify(session.save())));
resumed.apply({ type: 'advance', ticks: 3600 });
while (session.view().phase === 'wave') onFrame(1000 / 144, 4);

console.log(kills, session.view().phase); // → 3 won
console.log(session.replay().hashes.at(-1) === resumed.replay().hashes.at(-1)); // → true
console.log(new Playback(engine, session.replay()).divergence === undefined); // → true
