import { loadLanguage, preferredLanguage, StoredFormat, type Language } from '@game/kernel';
import { create } from 'zustand';
import { LocalRecord } from '../storage/local-record.ts';
import { site } from '../storage/site.ts';

const PACES = ['normal', 'fast', 'instant'] as const;
const USUAL_MUSIC = 0.5;

export interface Settings {
  /** The one that is shown. A newly chosen one takes its place when it has been fetched. */
  readonly language: Language;
  /** Silences the music too. */
  readonly muted: boolean;
  /** Its volume, from 0 to 1. */
  readonly music: number;
  readonly pace: (typeof PACES)[number];
  /** The games whose opening hints the player has been through. */
  readonly taught: readonly string[];
  /** Opens all that goals would keep locked. */
  readonly unlockAll: boolean;
}

/** Only what the player changed is stored, so the language follows the system until then. */
const stored = new LocalRecord('settings', new StoredFormat('record of settings'));

const fromPacks = new Set<Language>();

/** The site's languages, and then its packs'. */
export const useLanguages = create<readonly Language[]>(() => site().languages);

function settingsIn({
  language,
  muted,
  music,
  pace,
  taught,
  unlockAll,
}: Record<string, unknown>): Settings {
  const offered = useLanguages.getState();
  return {
    language:
      offered.find((each) => each === language) ?? preferredLanguage(navigator.languages, offered),
    muted: muted === true,
    music: typeof music === 'number' && music >= 0 && music <= 1 ? music : USUAL_MUSIC,
    pace: PACES.find((each) => each === pace) ?? 'normal',
    taught: Array.isArray(taught) ? taught : [],
    unlockAll: unlockAll === true,
  };
}

export const useSettings = create<Settings>(() => ({
  language: 'en',
  muted: false,
  music: USUAL_MUSIC,
  pace: 'normal',
  taught: [],
  unlockAll: false,
}));

/** Whether some of the chosen language could not be fetched, and so is shown in English. */
export const useLanguageFailed = create<boolean>(() => false);

export function noteLanguageFailed(): void {
  useLanguageFailed.setState(true, true);
}

async function refresh(): Promise<void> {
  useLanguages.setState([...new Set([...site().languages, ...fromPacks])], true);
  const { language, ...others } = settingsIn(stored.read());
  useSettings.setState(others);
  const fetching = loadLanguage(language);
  const failed =
    fetching !== undefined &&
    (await fetching.then(
      () => false,
      () => true,
    ));
  // Another may have been chosen meanwhile.
  if (language !== settingsIn(stored.read()).language) return;
  useLanguageFailed.setState(failed, true);
  useSettings.setState({ language });
}

export function offerLanguages(languages: readonly Language[]): void {
  if (languages.every((each) => useLanguages.getState().includes(each))) return;
  for (const each of languages) fromPacks.add(each);
  void refresh();
}

let opening: Promise<void> | undefined;

/** Reads the stored settings and fetches their language, once for the page. */
export function openSettings(): Promise<void> {
  if (!opening) stored.onChangeElsewhere(() => void refresh());
  return (opening ??= refresh());
}

/** `taught` is added to, so that it keeps what other tabs have added. */
export function changeSettings({ taught, ...changes }: Partial<Settings>): void {
  stored.update((record) => ({
    ...changes,
    ...(taught && { taught: [...new Set([...settingsIn(record).taught, ...taught])] }),
  }));
  void refresh();
}
