import { isRecord, refuse } from '@game/kernel';
import { readDocument } from './files.ts';
import type { InputOptions } from './options.ts';

/** JSON if it is that, and otherwise text. */
function valueOf(text: string, pair: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (!/^\s*[[{]/.test(text)) return text;
    return refuse(`The value in "${pair}" is no JSON.`, 'Quote it for your shell, or use a file.');
  }
}

function entryOf(pair: string): [string, unknown] {
  const cut = pair.indexOf('=');
  const name = pair.slice(0, cut).trim();
  if (cut < 0 || !name) refuse(`"${pair}" sets no option.`, 'Write it like hp=30.');
  if (name.includes('.'))
    refuse(
      `"${name}" is only a part of an option.`,
      'Give the whole option as JSON, or in a file.',
    );
  return [name, valueOf(pair.slice(cut + 1), pair)];
}

/** The start options in some files, and in `NAME=VALUE` pairs. Later ones override earlier ones. */
export function readStartOptions(
  input: InputOptions,
  files: readonly string[] = [],
  pairs: readonly string[] = [],
): Record<string, unknown> {
  const written = files.flatMap((file) => {
    const { data } = readDocument(input, file);
    if (isRecord(data)) return Object.entries(data);
    return refuse('The file holds no options.', 'Write an object, such as { "hp": 30 }.', file);
  });
  return Object.fromEntries([...written, ...pairs.map(entryOf)]);
}
