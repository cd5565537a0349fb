import { refuse, type LoadedGame } from '@game/kernel';
import type { InputOptions } from './options.ts';
import { readRules } from './rules.ts';

/** The flags that only some games know. */
export interface GameFlags {
  readonly character?: string;
  readonly difficulty?: string;
  readonly rules?: string;
  readonly narrator?: string;
  readonly narratorModel?: string;
  readonly narratorTimeout?: number;
}

export function flagName(key: string): string {
  return `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** The game whose stories a narrator tells. */
export const NARRATED_GAME = 'rpg';

/** The start options that the flags ask for. A flag for which the game has no `choices` is an error. */
export function optionsFromFlags(
  input: InputOptions,
  game: LoadedGame,
  flags: GameFlags,
): Record<string, unknown> {
  const { engine, choices = {} } = game;
  const unusable = (key: string): never =>
    refuse(`${flagName(key)} does not apply to ${engine.game}.`, 'Leave it out.');
  for (const key of ['narrator', 'narratorModel', 'narratorTimeout'] as const)
    if (flags[key] !== undefined && engine.game !== NARRATED_GAME) unusable(key);
  const options: Record<string, unknown> = {};
  for (const key of ['character', 'difficulty', 'rules'] as const) {
    const given = flags[key];
    if (given === undefined) continue;
    const values = (choices[key] ?? unusable(key)).map(({ value }) => value);
    // The engine checks the value, since it may take more than a menu lists, such as a bare ID.
    const isNumber = typeof values[0] === 'number' && /^\d+$/.test(given);
    options[key] = isNumber ? Number(given) : given;
    if (key === 'rules' && game.ruleSet) options[key] = readRules(input, given, game);
  }
  return options;
}
