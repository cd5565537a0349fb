import { LANGUAGES, preferredLanguage, StoredFormat, type Language } from '@game/kernel';
import { create } from 'zustand';
import { LocalRecord } from '../storage/local-record.ts';

const PACES = ['normal', 'fast', 'instant'] as const;

/** What each pace multiplies the length of an animation by. */
export const TIME_SCALE = { normal: 1, fast: 0.45, instant: 0 };

export interface Settings {
  readonly language: Language;
  readonly muted: boolean;
  readonly pace: (typeof PACES)[number];
  /** The games whose opening hints the player has been through. */
  readonly taught: readonly string[];
}

/** Only what the player changed is stored, so the language follows the system until then. */
const stored = new LocalRecord('triptych.settings', new StoredFormat('record of settings'));

function settingsIn({ language, muted, pace, taught }: Record<string, unknown>): Settings {
  return {
    language: LANGUAGES.find((each) => each === language) ?? preferredLanguage(navigator.languages),
    muted: muted === true,
    pace: PACES.find((each) => each === pace) ?? 'normal',
    taught: Array.isArray(taught) ? taught : [],
  };
}

export const useSettings = create<Settings>(() => settingsIn(stored.read()));

const refresh = (): void => useSettings.setState(settingsIn(stored.read()));
stored.onChangeElsewhere(refresh);

/** `taught` is added to, so that it keeps what other tabs have added. */
export function changeSettings({ taught, ...changes }: Partial<Settings>): void {
  stored.update((record) => ({
    ...changes,
    ...(taught && { taught: [...new Set([...settingsIn(record).taught, ...taught])] }),
  }));
  refresh();
}

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
