import type { GameId } from '@game/catalog';
import { useEffect, useState, type ReactNode } from 'react';
import { loadWithPacks, type LoadedWithPacks } from '../packs/load.ts';
import { useT } from '../settings/language.ts';
import { Notice } from '../components/Notice.tsx';
import { Loading } from '../app/Loading.tsx';

interface Props<L> {
  readonly id: GameId;
  /** It keeps its identity. */
  readonly load: (packs: readonly unknown[]) => L;
  readonly children: (game: L) => ReactNode;
}

/** Loads a game with the site's packs and the player's. One of the player's that fails can be left out. */
export function WithPacks<L>({ id, load, children }: Props<L>): ReactNode {
  const t = useT();
  const [sifted, setSifted] = useState<LoadedWithPacks>();
  const [broken, setBroken] = useState<{ error: unknown }>();
  useEffect(() => {
    let wanted = true;
    loadWithPacks({ id, load } as never, [])
      .then((loaded) => wanted && setSifted(loaded))
      .catch((error: unknown) => setBroken({ error }));
    return () => void (wanted = false);
  }, [id, load]);
  if (broken) throw broken.error;
  if (!sifted) return <Loading />;
  const { game, failed } = sifted;
  if (failed.size === 0) return children(game as L);
  return (
    <Notice
      title={t({ en: 'A pack that you added no longer loads', zh: '你添加的内容包已无法载入' })}
      detail={[...failed.values()].map((error) => (error as Error).message).join('\n')}
    >
      <button
        type="button"
        className="button button-primary"
        onClick={() => setSifted({ game, failed: new Map() })}
      >
        {t({ en: 'Play without it', zh: '不用它，继续游戏' })}
      </button>
      <a href="#/packs" className="button">
        {t({ en: 'Packs', zh: '内容包' })}
      </a>
    </Notice>
  );
}
