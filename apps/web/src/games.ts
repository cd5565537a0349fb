import { GAMES } from '@game/catalog';
import * as cards from '@game/content-cards/art';
import * as defense from '@game/content-defense/art';
import * as enemies from '@game/content-enemies/art';
import * as rpg from '@game/content-rpg/art';
import type { HostedGame, Soundtrack } from '@game/ui';
import { synthesize, type Score } from '@game/ui/music';
import { SagaPoster } from './posters/SagaPoster.tsx';
import { SaluPoster } from './posters/SaluPoster.tsx';
import { WarriorPoster } from './posters/WarriorPoster.tsx';

const music = async (scores: () => Promise<Record<string, Score>>): Promise<Soundtrack> =>
  synthesize(await scores());

/** Each stock game, joined to its art and its screens. */
export const HOSTED: readonly HostedGame[] = [
  {
    ...GAMES.cards,
    emblem: '🔔',
    theme: cards.theme,
    Poster: SaluPoster,
    pictures: () =>
      Promise.all([cards.pictures(), enemies.pictures()]).then(([a, b]) => ({ ...a, ...b })),
    music: () => music(cards.scores),
    screens: async () => (await import('./screens/cards.ts')).default,
  },
  {
    ...GAMES.defense,
    emblem: '🥔',
    theme: defense.theme,
    Poster: WarriorPoster,
    pictures: defense.pictures,
    music: () => music(defense.scores),
    screens: async () => (await import('./screens/defense.ts')).default,
  },
  {
    ...GAMES.rpg,
    emblem: '🐉',
    theme: rpg.theme,
    Poster: SagaPoster,
    pictures: rpg.pictures,
    music: () => music(rpg.scores),
    screens: async () => (await import('./screens/rpg.ts')).default,
  },
];
