import { peekAtPack, type Document, type Translations } from '@game/kernel';

/** A pack's `translations`, as they are written. */
export function translationsOf(pack: Document): Translations {
  return (peekAtPack(pack).translations ?? {}) as Translations;
}
