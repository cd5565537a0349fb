import { use } from 'react';
import { addPictures } from '../components/Picture.tsx';
import type { GameKit } from '../game/kit.ts';
import type { HostedGame } from './host.ts';

function oncePerGame<T>(load: (entry: HostedGame) => Promise<T>): typeof load {
  const started = new WeakMap<HostedGame, Promise<T>>();
  return (entry) => {
    const loading = started.get(entry) ?? load(entry);
    started.set(entry, loading);
    return loading;
  };
}

/** Fetches a game's pictures, for `Picture` to find. */
export const loadPictures = oncePerGame(async (entry) =>
  addPictures((await entry.pictures?.()) ?? {}),
);

const loadScreens = oncePerGame(
  async (entry) => (await Promise.all([entry.screens?.(), loadPictures(entry)]))[0],
);

/** A game's own screens, if it has any. Suspends until they and its pictures have come. */
export function useScreens(entry: HostedGame): GameKit | undefined {
  return use(loadScreens(entry));
}
