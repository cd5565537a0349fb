import { defensePack } from '@game/content-defense';
import { defenseModule, type DefenseGame } from '@game/realtime-defense';
import { withReleases } from '../released.ts';
import { TITLES } from '../titles.ts';

export type KeyboardWarrior = DefenseGame;

/** The real-time game with its stock pack, and any others on top. Throws an `InputError`. */
export function loadKeyboardWarrior(packs: readonly unknown[] = []): KeyboardWarrior {
  return withReleases([defensePack], (stock) => ({
    ...defenseModule.load(packs, stock),
    title: TITLES.defense.title,
    targets: async () => (await import('./targets.json')).default,
  }));
}
