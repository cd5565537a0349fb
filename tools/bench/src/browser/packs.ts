import { loadKeyboardWarrior } from '@game/catalog/defense';
import type { Pack } from '@game/realtime-defense/authoring';

export const ENTITIES = 2000;

/** Puts a crowd of harmless enemies in place of every wave's own. They all come within its first second. */
function packOf(seconds: number, count: number, speed: number, hp: number): Pack {
  const { waves, enemies } = loadKeyboardWarrior().content;
  return {
    format: 1,
    id: 'bench',
    version: '1.0.0',
    game: 'defense',
    requires: { defense: '*' },
    enemies: [
      { id: 'lurker', name: 'Lurker', icon: '👾', hp, speed, damage: 0, xp: 0, stopsAt: 100 },
    ],
    patches: [
      ...waves.all.map(({ id }) => ({
        target: id,
        in: 'waves',
        set: { seconds, spawns: [{ enemy: 'lurker', count, to: 1 }] },
      })),
      // Enemies that no wave names would join by themselves, and a level-up would stop the wave.
      ...enemies.all.map(({ id }) => ({ target: id, in: 'enemies', set: { firstWave: 20 } })),
      { target: 'keyboard_warrior', in: 'characters', set: { modifiers: [] } },
    ],
  };
}

export const crowdPack = packOf(600, ENTITIES, 60, 1e9);
export const wavesPack = packOf(1, 100, 600, 1);
