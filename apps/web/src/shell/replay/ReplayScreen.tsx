import type { LoadedGame } from '@game/catalog';
import type { Engine, Game } from '@game/kernel';
import { useEffect, useState, type ReactElement } from 'react';
import { useT } from '../../settings/language.ts';
import { Notice } from '../../ui/Notice.tsx';
import type { GameKit } from '../kit.ts';
import { Loading } from '../Loading.tsx';
import { Tape } from './tape.ts';

interface Props<L extends LoadedGame, G extends Game> {
  readonly kit: GameKit<L, G>;
  readonly game: L;
  /** Gives a replay or a save, or a promise of one. It keeps its identity. */
  readonly read: () => unknown;
  readonly onClose: () => void;
}

/** Opens a replay in its game's viewer. Watching touches no saved run. */
export function ReplayScreen<L extends LoadedGame, G extends Game>({
  kit,
  game,
  read,
  onClose,
}: Props<L, G>): ReactElement {
  const t = useT();
  const [opened, setOpened] = useState<Tape<G> | Error | number>();
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const show = (state: Tape<G> | Error | number): void =>
      void (signal.aborted || setOpened(state));
    const engines = kit.engines(game);
    // Given a replay of some other mode, the first engine says what is wrong.
    const engineFor = (mode: string): Engine<G, never> =>
      engines.find((engine) => engine.mode === mode) ?? engines[0];
    Promise.resolve()
      .then(read)
      .then((input) => Tape.open(engineFor, input, { signal, onProgress: show }))
      .then(show, show);
    return () => {
      leaving.abort();
      setOpened(undefined);
    };
  }, [kit, game, read]);
  if (opened === undefined || typeof opened === 'number') return <Loading share={opened} />;
  if (opened instanceof Tape) return <kit.Viewer tape={opened} onClose={onClose} />;
  return (
    <Notice
      title={t({ en: 'This replay cannot be opened', zh: '无法打开这个回放' })}
      detail={opened.message}
    >
      <button type="button" className="button button-primary" onClick={onClose}>
        {t({ en: 'Back', zh: '返回' })}
      </button>
    </Notice>
  );
}
