import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '../components/Button.tsx';
import { Loading } from '../app/Loading.tsx';
import { Notice } from '../components/Notice.tsx';
import { SoundtrackContext, useMusic } from '../effects/music.ts';
import { useHost, type HostedGame } from '../host/host.ts';
import { Link } from '../host/Link.tsx';
import { m } from '../messages/index.ts';
import { loadWithPacks } from '../packs/load.ts';
import { useT } from '../settings/language.ts';
import { GameContext } from './context.ts';

interface Props {
  readonly entry: HostedGame;
  readonly children: ReactNode;
}

function MainTheme(): undefined {
  useMusic('main');
}

/** Loads a game with the site's packs and the player's. One of the player's that fails can be left out. */
export function WithPacks({ entry, children }: Props): ReactElement {
  const t = useT();
  const { games } = useHost();
  const [loaded, setLoaded] = useState<Awaited<ReturnType<typeof loadWithPacks>>>();
  const [broken, setBroken] = useState<{ error: unknown }>();

  useEffect(() => {
    let wanted = true;
    loadWithPacks(entry, games).then(
      (result) => wanted && setLoaded(result),
      (error: unknown) => setBroken({ error }),
    );
    return () => void (wanted = false);
  }, [entry, games]);

  if (broken) throw broken.error;
  if (!loaded) return <Loading />;
  const { game, failed } = loaded;
  if (failed.size === 0)
    return (
      <GameContext value={game}>
        <SoundtrackContext value={entry.music}>
          <MainTheme />
          {children}
        </SoundtrackContext>
      </GameContext>
    );
  return (
    <Notice
      title={t(m.withPacks.packFailed)}
      detail={[...failed.values()].map((error) => (error as Error).message).join('\n')}
    >
      <Button primary onClick={() => setLoaded({ game, failed: new Map() })}>
        {t(m.withPacks.playWithoutIt)}
      </Button>
      <Link to="packs" className="button">
        {t(m.common.packs)}
      </Link>
    </Notice>
  );
}
