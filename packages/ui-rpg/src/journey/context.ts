import type { ChaosSaga } from '@game/catalog/rpg';
import type { Saga, WorldView } from '@game/rpg-engine';
import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import type { Journey, JourneyState } from './journey.ts';

export const ChaosSagaContext = createContext<ChaosSaga | undefined>(undefined);
export const JourneyContext = createContext<Journey | undefined>(undefined);

export function useChaosSaga(): ChaosSaga {
  const saga = useContext(ChaosSagaContext);
  if (!saga) throw new Error('This component needs the game around it.');
  return saga;
}

export function useJourney(): Journey {
  const journey = useContext(JourneyContext);
  if (!journey) throw new Error('This component needs a journey around it.');
  return journey;
}

export function useJourneyState<T>(select: (state: JourneyState) => T): T {
  return useStore(useJourney().store, select);
}

export function useGame(): Saga {
  return useJourneyState((state) => state.game);
}

/** For what is only shown outside battle. */
export interface WorldProps {
  readonly world: WorldView;
}
