import { cardsPack } from '@game/content-cards';
import { enemiesPack } from '@game/content-enemies';
import { cardsModule, greedyBot, type CardGame } from '@game/battle-engine';
import { withReleases } from '../released.ts';
import { TITLES } from '../titles.ts';
import calibrations from './calibrations.json';

export type Salu = CardGame;

/** The card game with its stock packs, and any others on top. Throws an `InputError`. */
export function loadSalu(packs: readonly unknown[] = []): Salu {
  // They spare the bots ten seconds. Their keys name the packs, so they cannot serve other content.
  greedyBot.calibrations?.preload(calibrations);
  return withReleases([cardsPack, enemiesPack], (stock) => ({
    ...cardsModule.load(packs, stock),
    title: TITLES.cards.title,
    targets: async () => (await import('./targets.json')).default,
  }));
}
