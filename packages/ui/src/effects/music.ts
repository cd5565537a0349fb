import { createContext, use, useEffect } from 'react';
import { mediaUrl } from '../components/Picture.tsx';
import { useSettings } from '../settings/settings.ts';

/** A piece that loops. */
export interface Track {
  /** Called again at each gesture and each change of `volume`, which is above 0 and at most 1. */
  play(volume: number): void;
  pause(): void;
}

/** By cue. The shell asks for `main`, and the stock screens for `battle` and `boss` too. */
export type Soundtrack = Readonly<Record<string, Track>>;

type Fetch = () => Promise<Soundtrack>;

export const SoundtrackContext = createContext<Fetch | undefined>(undefined);

interface Claim {
  readonly rank: number;
  /** Nothing while it is being fetched. */
  track(): Track | undefined;
}

const claims = new Set<Claim>();
const soundtracks = new WeakMap<Fetch, Soundtrack>();
let playing: Track | undefined;
let isListening = false;

// One element for all files, because iOS lets only an element that a gesture has started play again.
let element: HTMLAudioElement | undefined;
let file: { url: string; track: Track } | undefined;

function fileTrack(url: string): Track {
  if (file?.url === url) return file.track;
  const audio = Object.assign((element ??= new Audio()), { loop: true, src: url });
  const play = (volume: number): void => {
    audio.volume = volume;
    if (audio.paused) audio.play().catch(() => undefined);
  };
  return (file = { url, track: { play, pause: () => audio.pause() } }).track;
}

function cueTrack(fetch: Fetch, cue: string): Track | undefined {
  // A synthesizer opens an audio context when imported, which browsers allow only after a gesture.
  if (!soundtracks.has(fetch) && navigator.userActivation?.hasBeenActive !== false) {
    soundtracks.set(fetch, {});
    // If it cannot be fetched, the game goes on without music.
    fetch()
      .then((soundtrack) => soundtracks.set(fetch, soundtrack) && update())
      .catch(() => undefined);
  }
  const soundtrack = soundtracks.get(fetch);
  return soundtrack?.[cue] ?? soundtrack?.main;
}

function update(): void {
  const { muted, music } = useSettings.getState();
  const isOn = !muted && music > 0 && !document.hidden;
  const track = isOn
    ? [...claims]
        .toSorted((a, b) => a.rank - b.rank)
        .at(-1)
        ?.track()
    : undefined;
  if (track !== playing) playing?.pause();
  (playing = track)?.play(music);
}

function listen(): void {
  if (isListening) return;
  isListening = true;
  useSettings.subscribe(update);
  // Browsers start sound only after a gesture.
  for (const type of ['touchend', 'click', 'keydown']) addEventListener(type, update, true);
  document.addEventListener('visibilitychange', update);
}

/** A cue gives way to any file. */
const CUE_RANKS = { main: -2, other: -1 };

/**
 * Loops a definition's `sound`, or a cue of the game's soundtrack, while the component is shown.
 * Of several files, the highest `rank` plays.
 */
export function useMusic(sound: string | undefined, rank = 1): void {
  const fetch = use(SoundtrackContext);
  const url = mediaUrl(sound);
  useEffect(() => {
    const cueRank = sound === 'main' ? CUE_RANKS.main : CUE_RANKS.other;
    const claim = url
      ? { rank, track: () => fileTrack(url) }
      : sound && fetch && { rank: cueRank, track: () => cueTrack(fetch, sound) };
    if (!claim) return undefined;
    claims.add(claim);
    listen();
    update();
    return () => {
      claims.delete(claim);
      // The next screen may want the same piece, which then plays on.
      queueMicrotask(update);
    };
  }, [fetch, sound, url, rank]);
}
