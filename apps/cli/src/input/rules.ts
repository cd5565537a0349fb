import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { ruleSetField, type WrittenRules } from '@game/balance';
import { readInput } from '@game/kernel/engine';
import { readDocument, refuse } from './files.ts';
import type { InputOptions } from './options.ts';

/**
 * What `--rules` names: a stock rule set, or the data of a file as it was written. The file is
 * checked here, while its problems can still be given a line.
 */
export function readRules(input: InputOptions, flag = 'tuned'): 'classic' | 'tuned' | WrittenRules {
  if (flag === 'classic' || flag === 'tuned') return flag;
  if (!/[./\\]/.test(flag) && !(flag && existsSync(resolve(input.cwd, flag)))) {
    refuse(
      `There is no rule set ${JSON.stringify(flag)}.`,
      'Use classic, tuned, or a JSON or YAML file.',
    );
  }
  const document = readDocument(input, flag);
  readInput(ruleSetField(), document);
  return document.data as WrittenRules;
}
