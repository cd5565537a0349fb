import type { GameEntry } from './entry.ts';

export type { CatalogScenario, GameEntry, LoadedGame, ScenarioOutcome } from './entry.ts';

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
} as const satisfies Readonly<Record<string, GameEntry>>;

export type GameId = keyof typeof GAMES;
