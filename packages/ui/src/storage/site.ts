import { LANGUAGES, type Language } from '@game/kernel';

/** Where a page keeps and finds its data. */
export interface Site {
  /** Names its database, and begins its keys in local storage and the files that it saves. */
  readonly storage: string;
  /** The address of a JSON list of packs that every player gets. */
  readonly packList: string | undefined;
  /** The languages that players can choose, the usual one first. Packs add theirs. */
  readonly languages: readonly Language[];
  /** The address of a folder with every Game Icons drawing, for the packs that players add. */
  readonly drawings: string | undefined;
}

let opened: Site | undefined;

export function site(): Site {
  return (
    opened ?? {
      storage: 'triptych',
      packList: undefined,
      languages: LANGUAGES,
      drawings: undefined,
    }
  );
}

/** All the games on a page share its settings and database, so the first to be mounted decides. */
export function openSite(wanted: Partial<Site>): void {
  const { storage = site().storage, packList = site().packList } = wanted;
  const { languages = site().languages, drawings = site().drawings } = wanted;
  if (opened && storage !== opened.storage)
    throw new Error(`This page stores its data as "${opened.storage}", and not as "${storage}".`);
  opened = { storage, packList, languages, drawings };
}
