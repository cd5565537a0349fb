import { LANGUAGES, preferredLanguage, StoredFormat, type Language } from '@game/kernel';
import { create } from 'zustand';
import { LocalRecord } from '../storage/local-record.ts';

const PACES = ['normal', 'fast', 'instant'] as const;

export interface Settings {
  readonly language: Language;
  readonly muted: boolean;
  readonly pace: (typeof PACES)[number];
  /** The games whose opening hints the player has been through. */
  readonly taught: readonly string[];
}

/** Only what the player changed is stored, so the language follows the system until then. */
const stored = new LocalRecord('triptych.settings', new StoredFormat('record of settings'));

function initial(): Settings {
  const { language, muted, pace, taught } = stored.read();
  return {
    language: LANGUAGES.find((each) => each === language) ?? preferredLanguage(navigator.languages),
    muted: muted === true,
    pace: PACES.find((each) => each === pace) ?? 'normal',
    taught: Array.isArray(taught) ? taught : [],
  };
}

export const useSettings = create<Settings>(initial);

export function changeSettings(changes: Partial<Settings>): void {
  useSettings.setState(changes);
  // If storage refuses it, the change still holds for this visit.
  stored.write(changes);
}

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
