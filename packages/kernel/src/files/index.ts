import { InputError } from '../errors.ts';
import type { Document } from '../fields/document.ts';
import { tooLarge } from '../json.ts';
import { LIMITS } from '../limits.ts';
import { decodeText } from './decode.ts';
import { parseJson } from './jsonc.ts';
import { lineFinder } from './lines.ts';
import { parsePoFile } from './po.ts';
import { parseYaml } from './yaml.ts';

export { decodeText };

/**
 * Parses a file's contents: YAML if its name ends in `.yaml` or `.yml`, a pack of translations if
 * in `.po`, and otherwise JSON, with
 * comments and trailing commas allowed. Bytes are UTF-8, or what their byte-order mark says; for
 * another encoding, pass them through `decodeText`. Throws an `InputError` that names the line.
 */
export function parseFile(contents: Uint8Array | string, file: string): Document {
  if (contents.length > LIMITS.fileBytes) throw tooLarge(file);
  const decoded = typeof contents === 'string' ? contents : decodeText(contents, file);
  const text = decoded.replace(/^\uFEFF/, '');
  if (text.trim() === '')
    throw new InputError('unreadable', [{ file, message: 'The file is empty.' }]);
  if (/\.po$/i.test(file)) return parsePoFile(text, file);
  try {
    return /\.ya?ml$/i.test(file) ? parseYaml(text, file) : parseJson(text, file);
  } catch (error) {
    // An indented one may be part of a description, unless it opens the file.
    const fence = text.search(/(?<=\n)(```|~~~)|^\s*(```|~~~)/);
    if (fence < 0 || !(error instanceof InputError) || error.code !== 'unreadable') throw error;
    const message = 'This line is a Markdown code fence.';
    const fix = 'Keep only what stands between the two fences.';
    throw new InputError('unreadable', [{ file, line: lineFinder(text)(fence), message, fix }]);
  }
}
