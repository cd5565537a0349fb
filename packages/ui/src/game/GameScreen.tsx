import type { Game, LoadedGame, Session } from '@game/kernel';
import { useCallback, useContext, useEffect, useState, type ReactElement } from 'react';
import { useScreens } from '../host/assets.ts';
import type { HostedGame } from '../host/host.ts';
import { download } from '../storage/download.ts';
import { keepRun } from '../storage/history.ts';
import { readReplayLink } from '../storage/replay-link.ts';
import { KitContext, useLoadedGame, type Watch } from './context.ts';
import { GoalNews } from './goals/RunGoals.tsx';
import { GoalsContext, useGoalTracking } from './goals/tracking.ts';
import { PLAIN_KIT } from './kit.ts';
import { PlayScreen } from './play/PlayScreen.tsx';
import { ReplayScreen } from './replay/ReplayScreen.tsx';
import { SavedGame, type SavedRun } from './SavedGame.tsx';
import { StartScreen } from './start/StartScreen.tsx';
import { WithPacks } from './WithPacks.tsx';

/** Tells whether the history holds all that it should of a run. */
async function record({ history }: LoadedGame, session: Session<Game>): Promise<boolean> {
  const summary = history.record(session);
  return summary === undefined || keepRun(summary, session.replay());
}

function Run({ entry, run, offeredSeed, replace }: SavedRun & { entry: HostedGame }): ReactElement {
  const kit = useContext(KitContext);
  const game = useLoadedGame();
  const [choosing, setChoosing] = useState(offeredSeed !== undefined);
  const [watched, setWatched] = useState<() => unknown>();
  const [recorded, setRecorded] = useState(true);
  const session = run?.session;
  const goals = useGoalTracking(session);

  useEffect(() => {
    if (!session) return undefined;
    const recordIfOver = (): void => {
      if (session.outcome() !== 'ongoing') void record(game, session).then(setRecorded);
    };
    recordIfOver();
    return session.subscribe(recordIfOver);
  }, [game, session]);

  if (watched)
    return <ReplayScreen entry={entry} read={watched} onClose={() => setWatched(undefined)} />;

  const watch: Watch = (read) => setWatched(() => read);
  // The old run is put away before the new one is written over it.
  const start = async (next: Session<Game>): Promise<void> => {
    if (session) {
      const listed = session.outcome() !== 'ongoing' || (await record(game, session));
      if (!listed || kit.needsBackup?.(session.view()))
        download(`${entry.id}-save`, session.save());
    }
    replace(next);
  };
  return (
    <GoalsContext value={goals}>
      {run && (!choosing || kit.startsAtOnce) && (
        <PlayScreen
          {...run}
          unrecorded={!recorded}
          onNewRun={() => setChoosing(true)}
          onReplace={start}
          onWatch={watch}
        />
      )}
      {(!run || choosing) && (
        <StartScreen
          tagline={entry.tagline}
          initialSeed={offeredSeed}
          current={session}
          onStart={start}
          onWatch={watch}
          onBack={() => setChoosing(false)}
        />
      )}
      <GoalNews />
    </GoalsContext>
  );
}

interface Props {
  readonly entry: HostedGame;
  /** What follows the `?` in the address, such as a shared seed. */
  readonly query: URLSearchParams;
}

/** Opens a linked replay or the saved run, or offers a new run. */
export function GameScreen({ entry, query }: Props): ReactElement {
  const kit = useScreens(entry) ?? PLAIN_KIT;
  const code = query.get('replay');
  const readLink = useCallback(() => readReplayLink(code ?? ''), [code]);
  const leaveLink = (): void => location.replace(`#/${entry.id}`);
  return (
    <KitContext value={kit}>
      <WithPacks entry={entry}>
        {code ? (
          <ReplayScreen entry={entry} read={readLink} onClose={leaveLink} />
        ) : (
          <SavedGame id={entry.id} sharedSeed={query.get('seed')}>
            {(saved) => <Run entry={entry} {...saved} />}
          </SavedGame>
        )}
      </WithPacks>
    </KitContext>
  );
}
