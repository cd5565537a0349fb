// In a browser this entry point is the browser's own decoder, so no tables are bundled.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { InputError, refuse } from '../errors.ts';
import { quote } from '../fields/spelling.ts';

function decoderOf(encoding: string): InstanceType<typeof TextDecoder> {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    const fix = 'Use a name such as gbk, big5, shift_jis, windows-1252 or utf-16le.';
    return refuse(`There is no encoding ${quote(encoding)}.`, fix);
  }
}

/**
 * Decodes a file in the encoding of its byte-order mark, or else in `encoding`, which is a label of the
 * WHATWG Encoding Standard. Other bytes throw an `InputError`: a code page cannot be told from them.
 */
export function decodeText(bytes: Uint8Array, file: string, encoding = 'utf-8'): string {
  const decoder = decoderOf(getBOMEncoding(bytes) ?? encoding);
  const message = `It is not text in ${decoder.encoding.toUpperCase()}.`;
  const refusal = new InputError('unreadable', [{ file, message, fix: 'Save it as UTF-8.' }]);
  let text: string;
  try {
    text = decoder.decode(bytes);
  } catch {
    throw refusal;
  }
  // UTF-16 without its mark can be valid UTF-8, with a NUL beside each letter.
  if (/\0[^\0]\0/.test(text)) throw refusal;
  return text;
}
