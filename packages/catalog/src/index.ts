import type { GameEntry } from '@game/kernel';
import { TITLES } from './titles.ts';

/** Every game's module, by the ID that packs, scenarios and saves name it with. None is imported until it is loaded. */
export const GAMES = {
  cards: {
    ...TITLES.cards,
    load: async (packs) => (await import('./cards/index.ts')).loadSalu(packs),
  },
  defense: {
    ...TITLES.defense,
    load: async (packs) => (await import('./defense/index.ts')).loadKeyboardWarrior(packs),
  },
  rpg: {
    ...TITLES.rpg,
    load: async (packs) => (await import('./rpg/index.ts')).loadChaosSaga(packs),
  },
} as const satisfies Readonly<Record<string, GameEntry>>;

export type GameId = keyof typeof GAMES;
