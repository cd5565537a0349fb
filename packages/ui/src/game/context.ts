import type { EventOf, Game, LoadedGame, Session } from '@game/kernel';
import { createContext, useContext, useEffect, useEffectEvent } from 'react';
import { useStore } from 'zustand';
import { useHost } from '../host/host.ts';
import type { Autosave } from '../storage/autosave.ts';
import type { Driver } from './driver.ts';
import type { GameKit } from './kit.ts';

/** Opens the replay viewer. `read` gives a replay or a save, or a promise of one. */
export type Watch = (read: () => unknown) => void;

/** A run that is played, and not only watched. */
export interface Play {
  readonly session: Session<Game>;
  /** None in a trial. */
  readonly autosave: Autosave | undefined;
  /** Whether the run has ended, and the history would not take it. */
  readonly unrecorded: boolean;
  readonly onNewRun: () => void;
  readonly onReplace: (session: Session<Game>) => void;
  readonly onWatch: Watch;
}

export const KitContext = createContext<GameKit>({});
export const GameContext = createContext<LoadedGame | undefined>(undefined);
export const DriverContext = createContext<Driver | undefined>(undefined);
export const PlayContext = createContext<Play | undefined>(undefined);
/** A trial's packs and options are its own, so its saves and links would mean nothing elsewhere. */
export const InTrial = createContext(false);

/** Whether a link to this game would open it. */
export function useSharing(): boolean {
  const { routed } = useHost();
  return !useContext(InTrial) && routed;
}

interface GameHooks<L, D extends Driver, Skin> {
  useLoadedGame(): L;
  useSkin(): Skin;
  useDriver(): D;
  /** It renders again when the selection changes, so select the least that will do. */
  useDriverState<T>(select: (state: D['state']) => T): T;
  /** Calls back at the moment that each staged event is shown. */
  useShownEvents(onEvent: (event: D extends Driver<infer G> ? EventOf<G> : never) => void): void;
}

export function useLoadedGame(): LoadedGame {
  const game = useContext(GameContext);
  if (!game) throw new Error('This component needs a game around it.');
  return game;
}

export function useDriver(): Driver {
  const driver = useContext(DriverContext);
  if (!driver) throw new Error('This component needs a run around it.');
  return driver;
}

export function useDriverState<T>(select: (state: Driver['state']) => T): T {
  return useStore(useDriver().store, select);
}

function useSkin(): object {
  return useContext(KitContext).skin ?? {};
}

export function useShownEvents(onEvent: (event: unknown) => void): void {
  const driver = useDriver();
  const handle = useEffectEvent(onEvent);
  useEffect(() => driver.listen((event) => handle(event)), [driver]);
}

/** The hooks of a game's own components, with the types of its loaded game, driver and skin. */
export function gameHooks<L, D extends Driver, Skin = object>(): GameHooks<L, D, Skin> {
  const hooks = { useLoadedGame, useSkin, useDriver, useDriverState, useShownEvents };
  return hooks as GameHooks<L, D, Skin>;
}
