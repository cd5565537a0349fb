import { useState, type ReactElement } from 'react';
import { KeyScope } from '../components/keys.tsx';
import { HostContext, type HostedGame } from '../host/host.ts';
import { Shell, type ShellProps } from '../host/Shell.tsx';
import { GameScreen, Guarded } from './screens.tsx';

export interface EmbeddedGameProps extends Omit<ShellProps, 'children'> {
  /** It is read again only when its `id` changes. */
  readonly game: HostedGame;
}

const NO_QUERY = new URLSearchParams();

function Hosted({ game, theme }: EmbeddedGameProps): ReactElement {
  const [entry] = useState(game);
  const [host] = useState({ games: [entry], routed: false });
  return (
    <HostContext value={host}>
      <Guarded slot={entry.id}>
        <GameScreen entry={entry} query={NO_QUERY} theme={theme} />
      </Guarded>
    </HostContext>
  );
}

/** One whole game in a box of the host's page. It lays itself out by the box, and leaves the address alone. */
export function EmbeddedGame({ game, className = '', ...shell }: EmbeddedGameProps): ReactElement {
  return (
    <Shell {...shell} className={`triptych-box ${className}`}>
      <KeyScope>
        <Hosted key={game.id} game={game} theme={shell.theme} />
      </KeyScope>
    </Shell>
  );
}
