import { LANGUAGES, preferredLanguage, type Language } from '@game/kernel';
import { create } from 'zustand';

export const PACES = ['normal', 'fast', 'instant'] as const;

export interface Settings {
  readonly language: Language;
  readonly muted: boolean;
  readonly pace: (typeof PACES)[number];
  /** The games whose opening hints the player has been through. */
  readonly taught: readonly string[];
}

const KEY = 'triptych.settings';

/** Only what the player changed is stored, so the language follows the system until then. */
function stored(): Partial<Settings> {
  try {
    return { ...(JSON.parse(localStorage.getItem(KEY) ?? '{}') as object) };
  } catch {
    return {};
  }
}

function initial(): Settings {
  const { language, muted, pace, taught } = stored();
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
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), ...changes, format: 1 }));
  } catch {
    // With storage blocked or full, the change still holds for this visit.
  }
}

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
