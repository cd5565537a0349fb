import { packsFor, type GameId } from '@game/catalog';
import { useEffect, useState, type ReactNode } from 'react';
import { servedPacks } from '../storage/served-packs.ts';
import { Loading } from './Loading.tsx';

interface Props<L> {
  readonly id: GameId;
  /** It keeps its identity. */
  readonly load: (packs: readonly unknown[]) => L;
  readonly children: (game: L) => ReactNode;
}

/** Loads a game with the site's packs. */
export function WithPacks<L>({ id, load, children }: Props<L>): ReactNode {
  const [game, setGame] = useState<L>();
  const [broken, setBroken] = useState<{ error: unknown }>();
  useEffect(() => {
    let wanted = true;
    servedPacks()
      .then((packs) => wanted && setGame(load(packsFor(id, packs))))
      .catch((error: unknown) => setBroken({ error }));
    return () => void (wanted = false);
  }, [id, load]);
  if (broken) throw broken.error;
  return game ? children(game) : <Loading />;
}
