import { rpgPack } from '@game/content-rpg';
import { rpgModule, type RpgGame } from '@game/rpg-engine';
import { withReleases } from '../released.ts';
import { TITLES } from '../titles.ts';

export type ChaosSaga = RpgGame;

/** The role-playing game with its stock pack, and any others on top. Throws an `InputError`. */
export function loadChaosSaga(packs: readonly unknown[] = []): ChaosSaga {
  return withReleases([rpgPack], (stock) => ({
    ...rpgModule.load(packs, stock),
    title: TITLES.rpg.title,
    targets: async () => (await import('./targets.json')).default,
  }));
}
