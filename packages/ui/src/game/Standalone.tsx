import type { Game, LoadedGame, Session } from '@game/kernel';
import { useEffect, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { Shell, type ShellProps } from '../host/Shell.tsx';
import { DriverContext, GameContext, KitContext } from './context.ts';
import type { Driver } from './driver.ts';
import { createDriver, optionsOf, type GameKit } from './kit.ts';

/** What each single part of a game takes. */
export interface PartProps<L extends LoadedGame = LoadedGame> extends Pick<
  ShellProps,
  'theme' | 'storage'
> {
  readonly game: L;
  /** For its box, such as another height. */
  readonly style?: CSSProperties;
}

export interface RunPartProps<L extends LoadedGame, G extends Game> extends PartProps<L> {
  /** The run that it shows and plays. Parts that are given the same one work together. */
  readonly session: Session<G>;
}

interface Shared {
  readonly driver: Driver;
  parts: number;
  stop?(): void;
}

const drivers = new WeakMap<Session<Game>, Shared>();

function sharedBy(kit: GameKit, game: LoadedGame, session: Session<Game>): Shared {
  const shared = drivers.get(session) ?? {
    driver: createDriver(kit, game, session, optionsOf(session, false)),
    parts: 0,
  };
  drivers.set(session, shared);
  return shared;
}

interface Props extends PartProps {
  readonly kit: GameKit;
  readonly session?: Session<Game>;
  readonly className?: string;
  readonly children: ReactNode;
}

/** Gives a part of a game all that it needs outside the shell. Nothing is saved. */
export function Standalone({
  kit,
  game,
  session,
  theme,
  storage,
  children,
  ...box
}: Props): ReactElement {
  const shared = session && sharedBy(kit, game, session);
  useEffect(() => {
    if (!shared) return undefined;
    if (shared.parts++ === 0) shared.stop = shared.driver.start();
    return () => void (--shared.parts === 0 && shared.stop?.());
  }, [shared]);
  return (
    <Shell theme={theme} storage={storage}>
      <KitContext value={kit}>
        <GameContext value={game}>
          <DriverContext value={shared?.driver}>
            <div {...box}>{children}</div>
          </DriverContext>
        </GameContext>
      </KitContext>
    </Shell>
  );
}
