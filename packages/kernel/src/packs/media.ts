// Pictures and sounds that a pack names by their paths.
import { field, type Field } from '../fields/field.ts';
import { quote } from '../fields/spelling.ts';
import { isRecord } from '../json.ts';

/** A schema's pattern has no flags, so each letter is written in both cases. */
const endingIn = (endings: string): string =>
  `.+\\.(${endings.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`)})`;

export const PICTURE_FILE = /* @__PURE__ */ endingIn('svg|png|jpe?g|webp');
export const SOUND_FILE = /* @__PURE__ */ endingIn('mp3|ogg|wav|m4a');

/** `art\a.png` and `./art/a.png` as `art/a.png`. Nothing for a path that leaves its folder. */
export function innerPath(written: string): string | undefined {
  if (/^([\\/~]|[a-z][a-z\d+.-]*:)|\p{Cc}/iu.test(written)) return undefined;
  const parts: string[] = [];
  for (const part of written.normalize().split(/[\\/]/)) {
    if (part === '..' && parts.pop() === undefined) return undefined;
    if (!/^\.{0,2}$/.test(part)) parts.push(part);
  }
  return parts.join('/');
}

/** What a definition holds for a file of a pack, and what a host knows the file by. */
export const mediaKey = (pack: string, path: string): string => `${pack}/${path}`;

/** Whether a definition's `art` is a file, and not the name of a drawing. */
export const isFile = (art: string | undefined): art is string => art?.includes('/') === true;

/** A name is read as it is, and a path as its `mediaKey`. In a patch, the path is one of the patching pack. */
export function mediaField(pattern: string, fix: string): Field<string, string> {
  const written = field.string({ pattern: new RegExp(`^(${pattern})$`), fix });
  return field.map(written, (name, place) => {
    if (!name.includes('.')) return name;
    const path =
      innerPath(name) ??
      place.refuse(`${quote(name)} lies outside the pack.`, 'Move the file into its folder.');
    const { data } = place.document;
    return mediaKey(isRecord(data) ? String(data.id) : '', path);
  });
}
