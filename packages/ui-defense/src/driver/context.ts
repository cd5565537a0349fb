import type { Content, DefenseGame } from '@game/realtime-defense';
import { addPictures, gameHooks } from '@game/ui';
import { useEffect, useEffectEvent } from 'react';
import pictures from '../pictures.json';
import { sceneryOf } from '../run/scenery.ts';
import { PLAIN_WORDING, type DefenseSkin, type Wording } from '../skin.ts';
import type { DefenseDriver, Watcher } from './driver.ts';

// Every component imports this file, so none is drawn without its pictures.
addPictures(pictures);

export const { useLoadedGame, useSkin, useDriver, useDriverState } = gameHooks<
  DefenseGame,
  DefenseDriver,
  DefenseSkin
>();

export function useContent(): Content {
  return useLoadedGame().content;
}

export function useScenery(kind: 'art' | 'sound'): string | undefined {
  const waveId = useDriverState(({ view }) => view.waveId);
  const isWon = useDriverState(({ view }) => view.wave > view.waves && !view.endless);
  const waves = useContent().waves.all;
  // A won run already holds the first endless wave.
  const last = isWon ? waves.toSorted((a, b) => a.number - b.number).at(-1) : undefined;
  return sceneryOf(waves, last?.id ?? waveId, kind);
}

export function useWording(): Wording {
  return { ...PLAIN_WORDING, ...useSkin().wording };
}

export function useWatcher(watcher: Watcher): void {
  const driver = useDriver();
  const events = useEffectEvent<NonNullable<Watcher['events']>>((all) => watcher.events?.(all));
  const draw = useEffectEvent<NonNullable<Watcher['draw']>>((alpha, elapsed) =>
    watcher.draw?.(alpha, elapsed),
  );
  useEffect(
    () =>
      driver.watch({
        events: (all) => events(all),
        draw: (alpha, elapsed) => draw(alpha, elapsed),
      }),
    [driver],
  );
}
