import { resolve } from 'node:path';
import type { LoadedGame } from '@game/kernel';
import envPaths from 'env-paths';
import type { TerminalHost } from '../output/terminal.ts';

/** A game's file in the user's data folder. Its ID is escaped, so that it cannot name another folder. */
export function dataFile(
  { cwd, env }: TerminalHost,
  { engine, saveName = engine.game }: LoadedGame,
  ending: string,
): string {
  const folder = env.TRIPTYCH_HOME || envPaths('triptych', { suffix: '' }).data;
  return resolve(cwd, folder, encodeURIComponent(saveName) + ending);
}
