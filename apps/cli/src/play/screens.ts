import type { CardGame } from '@game/battle-engine';
import type { LoadedGame } from '@game/kernel';
import type { DefenseGame } from '@game/realtime-defense';
import type { RpgGame } from '@game/rpg-engine';
import { plainScreens, type GameScreens } from '@game/terminal/play';
import type { Narrator } from '@game/terminal/rpg';

/** The initials of Salu's rooms clash in English. */
const roomSigns = {
  'cards:battle': ['x'],
  'cards:elite': ['E', 'red'],
  'cards:rest': ['R', 'green'],
  'cards:shop': ['$', 'yellow'],
  'cards:event': ['?', 'cyan'],
  'cards:treasure': ['T', 'yellow'],
  'cards:boss': ['B', 'magenta'],
} as const;

/** The screens for what the user named: a stock game's own, and plain ones for a module. */
export async function screensFor(
  name: string,
  game: LoadedGame,
  narrator?: Narrator,
): Promise<GameScreens> {
  switch (name) {
    case 'cards':
      return (await import('@game/terminal/cards')).cardScreens(game as CardGame, { roomSigns });
    case 'defense':
      return (await import('@game/terminal/defense')).defenseScreens(game as DefenseGame);
    case 'rpg':
      return (await import('@game/terminal/rpg')).rpgScreens(game as RpgGame, { narrator });
    default:
      return plainScreens(game);
  }
}
