// A game that a program plays. The lab knows it only by its results.
import { completeGame, refuse, type LoadedGame } from '@game/kernel';
import type { Setup, Target } from '@game/sim';
import type { Loader } from './loader.ts';
import type { Recipe } from './recipe.ts';

/** What reports call the bot of a program. */
export const PROGRAM_BOT = 'program';
const USE_OPTIONS = 'Have the program read an option that says what to play.';

function programGame(command: string): LoadedGame {
  const unplayable = (): never => refuse('Only the program can play its runs.');
  const about = { game: command, mode: 'run', rulesVersion: 0, packs: [] };
  return completeGame({ engine: { ...about, start: unplayable, restore: unplayable } });
}

/** A loader to which each of these commands is the name of a game. No other name is ever run. */
export function withPrograms(loader: Loader, commands: readonly string[]): Loader {
  return {
    ...loader,
    async game(name, packs) {
      if (!commands.includes(name)) return loader.game(name, packs);
      if (packs.length > 0) refuse('A program takes no packs.', USE_OPTIONS);
      return { game: programGame(name), external: true };
    },
  };
}

export function programSetup({ engine, bots }: LoadedGame, recipe: Recipe): Setup {
  const { options = {}, perPlayer } = recipe;
  const bot = recipe.bot ?? recipe.bots?.[0];
  if (bot !== undefined)
    refuse(`A program plays with its own bots, so it cannot be given "${bot}".`, USE_OPTIONS);
  if (recipe.scenario) refuse('A program takes no scenario.', USE_OPTIONS);
  const listed = perPlayer?.[0] === undefined ? undefined : options[perPlayer[0]];
  return {
    engine: Array.isArray(listed) ? { ...engine, seats: listed.length } : engine,
    options,
    ...(perPlayer && { perPlayer }),
    bot: bots.random as Setup['bot'],
    botName: PROGRAM_BOT,
    external: true,
  };
}

/** Follows the runs of a tuning. The search only avoids values that break, but a program's fault must be told. */
export class ProgramFaults {
  /** With the values that it came under. */
  first: string | undefined = undefined;
  private anyEnded = false;
  private isUnrepeatable = false;

  /** Whether no values could give a result that can be trusted. */
  get isHopeless(): boolean {
    return this.isUnrepeatable || (this.first !== undefined && !this.anyEnded);
  }

  follow(targets: readonly Target[], values: Readonly<Record<string, number>>): Target[] {
    // Targets share their runs by sharing a setup.
    const followed = new Map<Setup, Setup>();
    const of = (setup: Setup): Setup =>
      followed.get(setup) ?? (followed.set(setup, this.noting(setup, values)).get(setup) as Setup);
    return targets.map((target) => ({
      ...target,
      setup: of(target.setup),
      versus: target.versus && of(target.versus),
    }));
  }

  private noting(setup: Setup, values: Readonly<Record<string, number>>): Setup {
    const { executor, external } = setup;
    if (!external || !executor) return setup;
    const under = Object.entries(values).map(([name, value]) => `${name} = ${value}`);
    const note = (failure?: { readonly code: string; readonly message: string }): void => {
      if (failure) this.first ??= `${under.join(', ')}: ${failure.message}`;
      this.anyEnded ||= !failure;
      this.isUnrepeatable ||= failure?.code === 'unrepeatable';
    };
    return {
      ...setup,
      async *executor(span, watch) {
        for await (const results of executor(span, watch)) {
          for (const { failure } of results) note(failure);
          yield results;
        }
      },
    };
  }
}
