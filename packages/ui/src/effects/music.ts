import { useEffect } from 'react';
import { mediaUrl } from '../components/Picture.tsx';
import { useSettings } from '../settings/settings.ts';

interface Claim {
  readonly url: string;
  readonly rank: number;
}

const VOLUME = 0.5;

const claims = new Set<Claim>();
let player: HTMLAudioElement | undefined;
let loaded: string | undefined;

function update(): void {
  const url = [...claims].toSorted((a, b) => a.rank - b.rank).at(-1)?.url;
  if (!player) {
    player = Object.assign(new Audio(), { loop: true, volume: VOLUME });
    useSettings.subscribe(update);
    // Browsers start sound only after a gesture.
    for (const type of ['touchend', 'click', 'keydown']) addEventListener(type, update, true);
    document.addEventListener('visibilitychange', update);
  }
  if (!url || useSettings.getState().muted || document.hidden) return player.pause();
  if (url !== loaded) player.src = loaded = url;
  if (player.paused) player.play().catch(() => undefined);
}

/** Loops a definition's `sound` while the component is shown. Of several, the highest `rank` plays. */
export function useMusic(sound: string | undefined, rank = 1): void {
  const url = mediaUrl(sound);
  useEffect(() => {
    if (!url) return undefined;
    const claim = { url, rank };
    claims.add(claim);
    update();
    return () => {
      claims.delete(claim);
      // The next screen may want the same piece, which then plays on.
      queueMicrotask(update);
    };
  }, [url, rank]);
}
