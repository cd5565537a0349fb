import { dirname, resolve } from 'node:path';
import { loadGame, refuse, type Bot, type Game } from '@game/kernel';
import type { Files } from '@game/lab/node';
import { findModule, importNamed, requireConsent } from '../input/code.ts';
import { readDocument } from '../input/files.ts';
import { findGame, GAME_IDS } from '../input/games.ts';
import type { InputOptions } from '../input/options.ts';
import { readPacks } from '../input/packs.ts';
import { findProject } from '../project/find.ts';

/** The user's file that a game comes from, so that workers read it afresh for each command. */
function moduleOf(cwd: string, name: string): string | undefined {
  if (GAME_IDS.includes(name)) return undefined;
  const project = findProject(cwd, name);
  if (!project) return findModule(cwd, name);
  const { file, game } = project;
  return findModule(resolve(cwd, dirname(file)), String(game)) ?? resolve(cwd, file);
}

/** How the lab reads what a request names, in the command and in each of its threads. */
export function filesOf(input: InputOptions): Files {
  return {
    readFile: (file) => readDocument(input, file),
    readPacks: (files) => readPacks(input, files),
    async loadGame(name, packs) {
      const entry = await findGame(input, name);
      const game = await loadGame(entry, packs);
      return { game, documents: entry.documents, module: moduleOf(input.cwd, name) };
    },
    async loadBot(name) {
      const bot = await importNamed(input, name, 'bot');
      if (bot === undefined) return undefined;
      if (typeof bot !== 'function')
        refuse('The module holds no bot.', 'Export a function as its default.', name);
      return { bot: bot as Bot<Game>, module: findModule(input.cwd, name) };
    },
    checkBot(name, file) {
      if (findModule(input.cwd, name)) requireConsent(input, file, `Its bot "${name}" is code`);
    },
  };
}
