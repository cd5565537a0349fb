import { readRecord, type LoadedGame, type Engine, type Game } from '@game/kernel';
import { useEffect, useState, type ReactElement } from 'react';
import { withRecordedPacks } from '../../packs/recorded.ts';
import { useT } from '../../settings/language.ts';
import { ErrorText } from '../../components/ErrorText.tsx';
import { Notice } from '../../components/Notice.tsx';
import { useInTrial } from '../in-trial.ts';
import type { GameKit } from '../kit.ts';
import { Loading } from '../../app/Loading.tsx';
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
  const inTrial = useInTrial();
  const [opened, setOpened] = useState<{ tape: Tape<G>; recorded: L } | Error | number>();
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const show = (state: typeof opened): void => void (signal.aborted || setOpened(state));
    const open = async (): Promise<typeof opened> => {
      const input = await read();
      const record = readRecord(input);
      const { packs } = record.type === 'save' ? record.replay : record;
      const playOn = async (loaded: L): Promise<{ tape: Tape<G>; recorded: L }> => {
        const recorded = (await loaded.asRecorded?.(packs)) ?? loaded;
        const engines = kit.engines(recorded);
        // Given a replay of some other mode, the first engine says what is wrong.
        const engineFor = (mode: string): Engine<G, never> =>
          engines.find((engine) => engine.mode === mode) ?? engines[0];
        return { recorded, tape: await Tape.open(engineFor, input, { signal, onProgress: show }) };
      };
      const asBegun = inTrial ? undefined : ((await withRecordedPacks(kit, [], game, packs)) as L);
      const first = asBegun && (await playOn(asBegun).catch(() => undefined));
      if (first && !first.tape.divergence) return first;
      // A pack that was added in the middle of the run is not among those that it names.
      const second = await playOn(game).catch((error: unknown) => first ?? Promise.reject(error));
      return first && first.tape.length > second.tape.length ? first : second;
    };
    open().then(show, show);
    return () => {
      leaving.abort();
      setOpened(undefined);
    };
  }, [kit, game, read, inTrial]);
  if (opened === undefined || typeof opened === 'number') return <Loading share={opened} />;
  if ('tape' in opened) {
    return (
      <kit.Loaded value={opened.recorded}>
        <kit.Viewer tape={opened.tape} onClose={onClose} />
      </kit.Loaded>
    );
  }
  return (
    <Notice
      title={t({ en: 'This replay cannot be opened', zh: '无法打开这个回放' })}
      detail={<ErrorText error={opened} />}
    >
      <button type="button" className="button button-primary" onClick={onClose}>
        {t({ en: 'Back', zh: '返回' })}
      </button>
    </Notice>
  );
}
