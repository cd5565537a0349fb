import { loadKeyboardWarrior } from '@game/catalog/defense';
import type { Pack } from '@game/realtime-defense/authoring';

export const ENTITIES = 2000;

/** Puts a crowd of harmless enemies, too tough to die, in place of every wave's own. */
function packOf(seconds: number, count: number, speed: number, within: number): Pack {
  return {
    format: 1,
    id: 'bench',
    version: '1.0.0',
    game: 'defense',
    requires: { defense: '*' },
    enemies: [{ id: 'lurker', name: 'Lurker', icon: '👾', hp: 1e9, speed, damage: 0 }],
    patches: loadKeyboardWarrior().content.waves.all.map(({ id }) => ({
      target: id,
      in: 'waves',
      set: { seconds, spawns: [{ enemy: 'lurker', count, to: within }] },
    })),
  };
}

export const crowdPack = packOf(600, ENTITIES, 60, 5);
export const wavesPack = packOf(1, 100, 600, 0.5);
