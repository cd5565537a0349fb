import type { KeyboardWarrior } from '@game/catalog/defense';
import type { Content } from '@game/realtime-defense';
import { createContext, useContext, useEffect, useEffectEvent } from 'react';
import { useStore } from 'zustand';
import type { Desk, DeskState, Watcher } from './desk.ts';

export const WarriorContext = createContext<KeyboardWarrior | undefined>(undefined);
export const DeskContext = createContext<Desk | undefined>(undefined);

export function useWarrior(): KeyboardWarrior {
  const game = useContext(WarriorContext);
  if (!game) throw new Error('This component needs the game around it.');
  return game;
}

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error('This component needs a desk around it.');
  return desk;
}

/** The view changes with every tick, so select the least that will do. */
export function useDeskState<T>(select: (state: DeskState) => T): T {
  return useStore(useDesk().store, select);
}

export function useContent(): Content {
  return useWarrior().content;
}

export function useWatcher(watcher: Watcher): void {
  const desk = useDesk();
  const events = useEffectEvent<NonNullable<Watcher['events']>>((all) => watcher.events?.(all));
  const draw = useEffectEvent<NonNullable<Watcher['draw']>>((alpha, elapsed) =>
    watcher.draw?.(alpha, elapsed),
  );
  useEffect(
    () =>
      desk.watch({ events: (all) => events(all), draw: (alpha, elapsed) => draw(alpha, elapsed) }),
    [desk],
  );
}
