import { isFile } from '@game/kernel';
import { mediaUrl } from '../components/Picture.tsx';
import { useSettings } from '../settings/settings.ts';
import { bytesAt } from '../storage/bytes.ts';

/** ZzFX parameters: volume, randomness, frequency, attack, sustain, release, shape, and so on. */
const SOUNDS = {
  flick: [0.35, 0.2, 900, 0, 0.005, 0.04, 4, 1, -20],
  swish: [0.5, 0.1, 320, 0.02, 0.02, 0.09, 4, 1.4, 14],
  hit: [1.1, 0.1, 150, 0, 0.03, 0.16, 3, 1.8, -7, 0, 0, 0, 0, 1.2],
  clang: [0.7, 0.05, 740, 0, 0.01, 0.2, 1, 2.4, 0, 0, 0, 0, 0, 0.1, 31],
  guard: [0.6, 0.05, 260, 0.01, 0.04, 0.14, 1, 1.5, 3],
  boon: [0.5, 0, 440, 0.02, 0.08, 0.2, 0, 1, 0, 0, 220, 0.07],
  bane: [0.5, 0, 300, 0.02, 0.08, 0.2, 2, 1, -2, 0, -70, 0.08],
  fall: [0.9, 0.1, 110, 0.02, 0.12, 0.45, 4, 1.2, -2],
  tap: [0.12, 0.3, 620, 0, 0.003, 0.02, 1, 1, -12],
  pop: [0.3, 0.3, 380, 0, 0.01, 0.06, 0, 1.6, 30],
  thud: [0.45, 0.2, 80, 0, 0.03, 0.16, 4, 1.4, -3],
  coin: [0.3, 0.05, 990, 0, 0.02, 0.09, 1, 1.4, 0, 0, 330, 0.04],
  refuse: [0.4, 0, 130, 0, 0.05, 0.06, 2],
  gong: [0.8, 0, 147, 0.005, 0.1, 2.6, 1, 0.9, 0, 0, 0, 0, 0.3, 0, 0, 0, 0.05, 0.6, 0.2, 0.2],
  victory: [0.6, 0, 392, 0.02, 0.35, 0.5, 1, 1, 0, 0, 131, 0.11, 0.12],
  defeat: [0.7, 0, 147, 0.02, 0.4, 1.2, 1, 1, -0.15, 0, -24, 0.3],
} as const;

type Synthesized = keyof typeof SOUNDS;

/** One of the shell's sounds, or a definition's `sound`. */
export type Sound = Synthesized | (string & {});

const LATE_MS = 300;

let audio: AudioContext | undefined;

/** iOS suspends or interrupts audio for a call or a locked screen, and lets only a gesture resume it. */
function resumeOnGestures(): void {
  const resume = (): void => {
    if (audio && audio.state !== 'running') audio.resume().catch(() => undefined);
  };
  for (const type of ['touchend', 'click', 'keydown']) addEventListener(type, resume, true);
}

const decoded = new Map<string, Promise<AudioBuffer>>();

/** What starts a file's sound. It is decoded once. */
async function recording(context: AudioContext, url: string): Promise<() => void> {
  const decoding = decoded.get(url) ?? bytesAt(url).then((bytes) => context.decodeAudioData(bytes));
  decoded.set(url, decoding);
  const source = new AudioBufferSourceNode(context, { buffer: await decoding });
  source.connect(context.destination);
  return () => source.start();
}

/** The synthesizer opens an audio context when imported, which browsers allow only after a gesture. */
export function playSound(sound: Sound): void {
  if (useSettings.getState().muted || navigator.userActivation?.hasBeenActive === false) return;
  const url = mediaUrl(sound);
  if (isFile(sound) && !url) return;
  // A device without audio just stays silent.
  import('zzfx')
    .then(async ({ ZZFX, zzfx }) => {
      if (!audio) resumeOnGestures();
      const context = (audio = ZZFX.audioContext);
      const play = url
        ? await recording(context, url)
        : () => zzfx(...SOUNDS[sound as Synthesized]);
      // Sounds started while it is suspended would all play at once later.
      if (context.state === 'running') return play();
      const asked = performance.now();
      await context.resume();
      return performance.now() - asked < LATE_MS && play();
    })
    .catch(() => undefined);
}
