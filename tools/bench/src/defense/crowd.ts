// A field that stays crowded: enemies too tough to die, walking slowly, under a steady hail of shots.
import { loadKeyboardWarrior } from '@game/catalog/defense';
import { createRandom } from '@game/kernel';
import { drillEngine, type Defense } from '@game/realtime-defense';
import type { Pack } from '@game/realtime-defense/authoring';

export const ENEMIES = 2000;
export const SHOTS = 5000;

const LENGTH = 20_000;
const OPEN_GROUND = 4000;
const SHOT_SPEED = 1000;

/** Fifteen pieces, firing five pellets each, at the rate that keeps just over `SHOTS` over the open ground. */
const hail = (
  id: string,
  trajectory: 'linear' | 'homing',
): NonNullable<Pack['weapons']>[number] => ({
  id,
  name: id,
  class: 'ranged',
  price: 0,
  trajectory,
  damage: 1,
  range: LENGTH,
  speed: SHOT_SPEED,
  pellets: 5,
  cooldown: (15 * 5 * OPEN_GROUND) / SHOT_SPEED / (SHOTS * 1.1),
});

const pack: Pack = {
  format: 1,
  id: 'bench',
  version: '1.0.0',
  game: 'defense',
  weapons: [hail('straight', 'linear'), hail('seeker', 'homing')],
};

/**
 * A drill that has run until about 5,000 shots are in the air, a third of them homing. At another
 * `scale` the field is that much longer, and as densely filled.
 */
export function crowdedField(scale = 1): Defense {
  const [length, open] = [LENGTH * scale, OPEN_GROUND * scale];
  const random = createRandom(1, 'crowd');
  const game = drillEngine(loadKeyboardWarrior([pack]).content).start(1, {
    field: { length },
    seconds: 3600,
    bay: [0, 1, 2, 3, 4].flatMap((row) =>
      [0, 1, 2].map((col) => ({ row, col, weapon: col === 0 ? 'seeker' : 'straight' })),
    ),
    enemies: Array.from({ length: ENEMIES * scale }, (_, index) => ({
      row: index % 5,
      x: open + 100 * scale + random.next() * (length - open - 100 * scale),
      hp: 1e12,
      speed: (1 + random.next() * 4) * scale,
    })),
  });
  game.apply({ type: 'advance', ticks: 300 });
  return game;
}
