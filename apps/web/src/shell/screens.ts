import type { GameId } from '@game/catalog';
import type { Id } from '@game/kernel';
import { lazy, type ComponentType } from 'react';
import { Home } from './Home.tsx';

export type ScreenId = Id<'screen'>;

export interface ScreenProps {
  /** What follows the `?` in the address, such as a shared seed. */
  readonly query: URLSearchParams;
}

/** A game's screen has the game's ID, and its code is fetched when it is first opened. */
const GAME_SCREENS: Readonly<Record<GameId, ComponentType<ScreenProps>>> = {
  cards: lazy(async () => ({ default: (await import('../salu/SaluScreen.tsx')).SaluScreen })),
  defense: lazy(async () => ({
    default: (await import('../warrior/WarriorScreen.tsx')).WarriorScreen,
  })),
  rpg: lazy(async () => ({ default: (await import('../saga/SagaScreen.tsx')).SagaScreen })),
};

const lab = lazy(async () => ({ default: (await import('../lab/LabScreen.tsx')).LabScreen }));
const packs = lazy(async () => ({
  default: (await import('../packs/PacksScreen.tsx')).PacksScreen,
}));

const dev = lazy(async () => ({ default: (await import('../dev/DevScreen.tsx')).DevScreen }));

const SCREENS = new Map(Object.entries({ ...GAME_SCREENS, lab, packs, dev }));

/** An unknown address leads home. */
export function screenFor(id: ScreenId): ComponentType<ScreenProps> {
  return SCREENS.get(id) ?? Home;
}
