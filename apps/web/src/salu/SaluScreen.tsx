import { recordOf, type Run } from '@game/battle-engine';
import { loadSalu, type Salu } from '@game/catalog/cards';
import type { Session } from '@game/kernel';
import { useState, type ReactElement } from 'react';
import pictures from 'virtual:pictures/salu';
import { SavedGame, type Sitting } from '../shell/SavedGame.tsx';
import type { ScreenProps } from '../shell/screens.ts';
import { keepRun } from '../storage/history.ts';
import { readReplayLink } from '../storage/replay-link.ts';
import { addPictures } from '../ui/Picture.tsx';
import { ReplayScreen } from './archive/ReplayScreen.tsx';
import { RunScreen } from './run/RunScreen.tsx';
import { StartScreen } from './run/StartScreen.tsx';
import './salu.css';
import { SaluContext } from './table/context.ts';

addPictures(pictures);

function Seated({
  game,
  run,
  offeredSeed,
  replace,
  replayCode,
}: Sitting<Salu, Run> & { replayCode: string | null }): ReactElement {
  const [choosing, setChoosing] = useState(offeredSeed !== undefined);
  const [watched, setWatched] = useState<{ read: () => unknown } | undefined>(
    replayCode ? { read: () => readReplayLink(replayCode) } : undefined,
  );
  const watch = (read: () => unknown): void => setWatched({ read });
  const unfinished = run?.session.outcome() === 'ongoing' ? run.session : undefined;
  const start = (session: Session<Run>): void => {
    if (unfinished && unfinished.view().battles.length > 0) {
      const replay = unfinished.replay();
      void keepRun(recordOf(unfinished.view(), replay.seed), replay);
    }
    replace(session);
  };
  const stopWatching = (): void => {
    history.replaceState(null, '', '#/cards');
    setWatched(undefined);
  };
  return (
    <SaluContext value={game}>
      {watched ? (
        <ReplayScreen read={watched.read} onClose={stopWatching} />
      ) : !run || choosing ? (
        <StartScreen
          initialSeed={offeredSeed}
          onStart={start}
          onImport={replace}
          onWatch={watch}
          onBack={unfinished && (() => setChoosing(false))}
        />
      ) : (
        <RunScreen
          {...run}
          onNewRun={() => setChoosing(true)}
          onReplace={replace}
          onWatch={watch}
        />
      )}
    </SaluContext>
  );
}

/** Opens the saved run or a linked replay, or offers a new run. */
export function SaluScreen({ query }: ScreenProps): ReactElement {
  const replayCode = query.get('replay');
  return (
    <SavedGame<Salu, Run> id="cards" sharedSeed={query.get('seed')} load={loadSalu}>
      {(sitting) => (
        <Seated
          key={replayCode}
          {...sitting}
          replayCode={location.hash.includes('?') ? replayCode : null}
        />
      )}
    </SavedGame>
  );
}
