import type { GameEntry } from './entry.ts';
import { gameOfPack } from './pack-game.ts';

export { seedOfDay } from './daily-seed.ts';
export { gameOfPack } from './pack-game.ts';
export type { CatalogScenario, GameEntry, LoadedGame, Piece } from './entry.ts';

/** Every game, by the ID that packs, scenarios and saves name it with. None is imported until it is loaded. */
export const GAMES = {
  cards: {
    title: 'Salu',
    tagline: {
      en: 'Build a deck, read your foes, and climb to the bell.',
      zh: '构筑牌组，看穿敌意，一路登上钟楼。',
    },
    load: async (packs) => (await import('./cards/index.ts')).loadSalu(packs),
  },
  defense: {
    title: { en: 'Keyboard Warrior vs. Trolls', zh: '键盘侠大战喷子' },
    tagline: {
      en: 'Arrange your emoji. Hold the line. Never log off.',
      zh: '摆好你的表情包，守住防线，永不下线。',
    },
    load: async (packs) => (await import('./defense/index.ts')).loadKeyboardWarrior(packs),
  },
  rpg: {
    title: { en: 'ChaosSaga', zh: '混沌传说' },
    tagline: {
      en: 'Ten realms, from the sea floor to the origin of all things.',
      zh: '十重境界，从海底一路修到万物之初。',
    },
    load: async (packs) => (await import('./rpg/index.ts')).loadChaosSaga(packs),
  },
} as const satisfies Readonly<Record<string, GameEntry>>;

export type GameId = keyof typeof GAMES;

/** Leaves out the packs of the other games. One that names no known game stays, so that loading reports it. */
export function packsFor<P>(game: string, packs: readonly P[]): P[] {
  return packs.filter((pack) => {
    const own = gameOfPack(pack);
    return own === game || !Object.keys(GAMES).some((known) => known === own);
  });
}
