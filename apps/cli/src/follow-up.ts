// Commands that are printed for the user to paste.
import type { InputOptions } from './input/options.ts';

/** Double quotes work in every shell, but leave some characters active. */
function quoted(word: string): string {
  if (/^[\p{L}\p{N}_@:./-]+$/u.test(word)) return word;
  if (process.platform === 'win32')
    return /[$`]/.test(word) ? `'${word.replaceAll("'", "''")}'` : `"${word}"`;
  return /["$`!\\]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

export function shellWords(words: readonly string[]): string {
  return words.map(quoted).join(' ');
}

/** A `game` command that loads the same packs as this one, and in the same way. */
export function followUp(
  args: readonly string[],
  packs: readonly string[] | undefined = [],
  { allowCode, encoding }: InputOptions,
): string {
  return shellWords([
    'game',
    ...args,
    ...packs.flatMap((pack) => ['--pack', pack]),
    ...(allowCode ? ['--allow-code'] : []),
    ...(encoding === undefined || packs.length === 0 ? [] : ['--encoding', encoding]),
  ]);
}
