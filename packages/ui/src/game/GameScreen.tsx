import type { LoadedGame, Game, Session } from '@game/kernel';
import { useCallback, useEffect, useState, type ReactElement } from 'react';
import { download } from '../storage/download.ts';
import { keepRun } from '../storage/history.ts';
import { readReplayLink } from '../storage/replay-link.ts';
import type { GameKit, Watch } from './kit.ts';
import { ReplayScreen } from './replay/ReplayScreen.tsx';
import { SavedGame, type Sitting } from './SavedGame.tsx';
import { useScreens } from '../host/assets.ts';
import type { HostedGame } from '../host/host.ts';
import { WithPacks } from './WithPacks.tsx';

async function record<L extends LoadedGame, G extends Game>(
  kit: GameKit<L, G>,
  session: Session<G>,
): Promise<boolean> {
  const summary = kit.recordOf(session);
  return summary === undefined || keepRun(summary, session.replay());
}

function Seated<L extends LoadedGame, G extends Game>({
  kit,
  game,
  run,
  offeredSeed,
  replace,
}: Sitting<G> & { kit: GameKit<L, G>; game: L }): ReactElement {
  const [choosing, setChoosing] = useState(offeredSeed !== undefined);
  const [watched, setWatched] = useState<() => unknown>();
  const [recorded, setRecorded] = useState(true);
  const session = run?.session;
  useEffect(() => {
    if (!session) return undefined;
    const recordIfOver = (): void => {
      if (session.outcome() !== 'ongoing') void record(kit, session).then(setRecorded);
    };
    recordIfOver();
    return session.subscribe(recordIfOver);
  }, [kit, session]);

  if (watched)
    return (
      <ReplayScreen kit={kit} game={game} read={watched} onClose={() => setWatched(undefined)} />
    );
  const watch: Watch = (read) => setWatched(() => read);
  // The old run is put away before the new one is written over it.
  const start = async (next: Session<G>): Promise<void> => {
    if (session) {
      const listed = session.outcome() !== 'ongoing' || (await record(kit, session));
      if (!listed || kit.needsBackup?.(session)) download(`${kit.id}-save`, session.save());
    }
    replace(next);
  };
  return (
    <>
      {run && (!choosing || kit.begin) && (
        <kit.Play
          {...run}
          unrecorded={!recorded}
          onNewRun={() => setChoosing(true)}
          onReplace={start}
          onWatch={watch}
        />
      )}
      {(!run || choosing) && (
        <kit.Start
          initialSeed={offeredSeed}
          current={session}
          onStart={start}
          onWatch={watch}
          onBack={() => setChoosing(false)}
        />
      )}
    </>
  );
}

/** Opens a linked replay or the saved run, or offers a new run. */
export function GameScreen({
  entry,
  query,
}: {
  entry: HostedGame;
  query: URLSearchParams;
}): ReactElement {
  const kit = useScreens(entry) as GameKit;
  const code = query.get('replay');
  const readLink = useCallback(() => readReplayLink(code ?? ''), [code]);
  const leaveLink = (): void => location.replace(`#/${kit.id}`);
  return (
    <WithPacks id={kit.id} load={kit.load}>
      {(game) => (
        <kit.Loaded value={game}>
          {code ? (
            <ReplayScreen kit={kit} game={game} read={readLink} onClose={leaveLink} />
          ) : (
            <SavedGame kit={kit} game={game} sharedSeed={query.get('seed')}>
              {(sitting) => <Seated kit={kit} game={game} {...sitting} />}
            </SavedGame>
          )}
        </kit.Loaded>
      )}
    </WithPacks>
  );
}
