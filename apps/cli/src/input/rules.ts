import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { ruleSetField } from '@game/balance';
import { refuse, type LoadedGame } from '@game/kernel';
import { readInput } from '@game/kernel/engine';
import { readDocument } from './files.ts';
import type { InputOptions } from './options.ts';

type RuleSets = Pick<LoadedGame, 'choices' | 'ruleSet'>;

/** The rule sets of `game balance`, which loads no game. */
const FORMULAS: RuleSets = {
  choices: { rules: ['classic', 'tuned'].map((value) => ({ value, name: value })) },
  ruleSet: (rules) => readInput(ruleSetField(), rules),
};

/**
 * What `--rules` gives: one of the game's named rule sets, or the data of a file as it was written.
 * The file is checked here, while its problems can still be given a line.
 */
export function readRules(input: InputOptions, flag: string, game: RuleSets = FORMULAS): unknown {
  const names = game.choices?.rules?.map(({ value }) => value) ?? [];
  if (names.includes(flag)) return flag;
  if (!/[./\\]/.test(flag) && !(flag && existsSync(resolve(input.cwd, flag))))
    refuse(
      `There is no rule set ${JSON.stringify(flag)}.`,
      `Use ${names.toSorted().join(', ')}, or a JSON or YAML file.`,
    );
  const document = readDocument(input, flag);
  game.ruleSet?.(document);
  return document.data;
}
