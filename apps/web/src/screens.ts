import type { GameId } from '@game/catalog';
import type { Id } from '@game/kernel';
import { Home } from '@game/ui';
import { lazy, type ComponentType } from 'react';

export type ScreenId = Id<'screen'>;

export interface ScreenProps {
  /** What follows the `?` in the address, such as a shared seed. */
  readonly query: URLSearchParams;
}

/** A game's screen has the game's ID, and its code is fetched when it is first opened. */
const GAME_SCREENS: Readonly<Record<GameId, ComponentType<ScreenProps>>> = {
  cards: lazy(async () => ({
    default: (await import('../../../packages/ui-cards/src/SaluScreen.tsx')).SaluScreen,
  })),
  defense: lazy(async () => ({
    default: (await import('../../../packages/ui-defense/src/WarriorScreen.tsx')).WarriorScreen,
  })),
  rpg: lazy(async () => ({
    default: (await import('../../../packages/ui-rpg/src/SagaScreen.tsx')).SagaScreen,
  })),
};

const lab = lazy(async () => ({
  default: (await import('../../../packages/ui-lab/src/LabScreen.tsx')).LabScreen,
}));
const packs = lazy(async () => ({
  default: (await import('../../../packages/ui/src/packs/PacksScreen.tsx')).PacksScreen,
}));

const dev = lazy(async () => ({
  default: (await import('../../../packages/ui/src/dev/DevScreen.tsx')).DevScreen,
}));

const SCREENS = new Map(Object.entries({ ...GAME_SCREENS, lab, packs, dev }));

/** An unknown address leads home. */
export function screenFor(id: ScreenId): ComponentType<ScreenProps> {
  return SCREENS.get(id) ?? Home;
}
