// What a pack brings to the page beside its content: pictures, sounds and languages.
import { addTranslations, isRecord, languageTag, LANGUAGES, type Translations } from '@game/kernel';
import { addMedia } from '../components/Picture.tsx';
import { offerLanguages } from '../settings/settings.ts';
import type { PackSource } from '../storage/pack-source.ts';

/** Those of its definitions' names. */
function languagesIn(data: Record<string, unknown>): string[] {
  const names = Object.values(data)
    .flat()
    .map((each) => isRecord(each) && each.name);
  const tags = new Set(names.flatMap((name) => (isRecord(name) ? Object.keys(name) : [])));
  // A site that leaves out one of the toolkit's own languages has its reason.
  return [...tags].filter((tag) => !LANGUAGES.some((own) => own === tag));
}

/** Returns the pack without its media, which are large, and of no use to a worker. */
export function adopt({ media = {}, ...source }: PackSource): PackSource {
  addMedia(media);
  const { data } = source;
  if (!isRecord(data)) return source;
  const translations = (isRecord(data.translations) ? data.translations : {}) as Translations;
  addTranslations(translations);
  offerLanguages(
    [...Object.keys(translations), ...languagesIn(data)].filter((tag) => languageTag(tag) === tag),
  );
  return source;
}
