import { readRecord, type LoadedGame, type Engine, type Game } from '@game/kernel';
import { useContext, useEffect, useState, type ReactElement } from 'react';
import { Button } from '../../components/Button.tsx';
import { m } from '../../messages/index.ts';
import { withRecordedPacks } from '../../packs/recorded.ts';
import { useT } from '../../settings/language.ts';
import { ErrorText } from '../../components/ErrorText.tsx';
import { Notice } from '../../components/Notice.tsx';
import { useHost, type HostedGame } from '../../host/host.ts';
import { GameContext, InTrial, KitContext, useLoadedGame } from '../context.ts';
import { enginesOf } from '../kit.ts';
import { Loading } from '../../app/Loading.tsx';
import { LazyPlayback } from './lazy-playback.ts';
import { ReplayViewer } from './ReplayViewer.tsx';

interface Opened {
  readonly recording: LazyPlayback<Game>;
  /** With the packs that the replay was made with. */
  readonly recorded: LoadedGame;
}

interface Props {
  readonly entry: HostedGame;
  /** Gives a replay or a save, or a promise of one. It keeps its identity. */
  readonly read: () => unknown;
  readonly onClose: () => void;
}

/** Opens a replay in its game's viewer. Watching touches no saved run. */
export function ReplayScreen({ entry, read, onClose }: Props): ReactElement {
  const t = useT();
  const kit = useContext(KitContext);
  const game = useLoadedGame();
  const { games } = useHost();
  const inTrial = useContext(InTrial);
  const [opened, setOpened] = useState<Opened | Error | number>();
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const show = (state: typeof opened): void => void (signal.aborted || setOpened(state));
    const open = async (): Promise<typeof opened> => {
      const input = await read();
      const record = readRecord(input);
      const { packs } = record.type === 'save' ? record.replay : record;
      const playOn = async (loaded: LoadedGame): Promise<Opened> => {
        const recorded = (await loaded.asRecorded?.(packs)) ?? loaded;
        const engines = enginesOf(kit, recorded);
        // Given a replay of some other mode, the whole game's engine says what is wrong.
        const engineFor = (mode: string): Engine => engines.get(mode) ?? recorded.engines.run;
        return {
          recorded,
          recording: await LazyPlayback.open(engineFor, input, { signal, onProgress: show }),
        };
      };
      const asBegun = inTrial ? undefined : await withRecordedPacks(entry, games, game, packs);
      const first = asBegun && (await playOn(asBegun).catch(() => undefined));
      if (first && !first.recording.divergence) return first;
      // A pack that was added in the middle of the run is not among those that it names.
      const second = await playOn(game).catch((error: unknown) => first ?? Promise.reject(error));
      return first && first.recording.length > second.recording.length ? first : second;
    };
    open().then(show, show);
    return () => {
      leaving.abort();
      setOpened(undefined);
    };
  }, [entry, games, kit, game, read, inTrial]);
  if (opened === undefined || typeof opened === 'number') return <Loading share={opened} />;
  if ('recording' in opened) {
    return (
      <GameContext value={opened.recorded}>
        <ReplayViewer recording={opened.recording} onClose={onClose} />
      </GameContext>
    );
  }
  return (
    <Notice title={t(m.replayScreen.cannotOpen)} detail={<ErrorText error={opened} />}>
      <Button primary onClick={onClose}>
        {t(m.common.back)}
      </Button>
    </Notice>
  );
}
