import { InputError, loadGame, packsFor, Session } from '@game/kernel';
import type { Game, LoadedGame } from '@game/kernel';
import { useCallback, useContext, useEffect, useState, type ReactElement } from 'react';
import { ErrorBoundary, useErrorBoundary } from 'react-error-boundary';
import { Button } from '../components/Button.tsx';
import { Framed } from '../app/Framed.tsx';
import { Loading } from '../app/Loading.tsx';
import { Notice } from '../components/Notice.tsx';
import { useScreens } from '../host/assets.ts';
import { useHost, type HostedGame } from '../host/host.ts';
import { m } from '../messages/index.ts';
import { useT } from '../settings/language.ts';
import { GameContext, InTrial, KitContext, useLoadedGame } from './context.ts';
import { enginesOf, PLAIN_KIT } from './kit.ts';
import { PlayScreen } from './play/PlayScreen.tsx';
import { ReplayScreen } from './replay/ReplayScreen.tsx';
import type { TrialProps } from './trial.ts';

type Props = TrialProps & { readonly entry: HostedGame };

function Failure({ detail, onClose }: { detail: string; onClose: () => void }): ReactElement {
  const t = useT();
  return (
    <Notice title={t(m.trialScreen.cannotShow)} detail={detail}>
      <Button primary onClick={onClose}>
        {t(m.common.back)}
      </Button>
    </Notice>
  );
}

function TrialRun({
  entry,
  start,
  follower,
  note,
  onClose,
}: Props & { start: () => Session<Game> }): ReactElement {
  const t = useT();
  const game = useLoadedGame();
  const [{ session, attempt }, setPlayed] = useState(() => ({
    session: follower?.resume(game) ?? start(),
    attempt: 0,
  }));
  useEffect(() => follower?.follow(game, session), [follower, game, session]);
  const [watched, setWatched] = useState<() => unknown>();
  const replace = (next: Session<Game>): void => setPlayed({ session: next, attempt: attempt + 1 });
  if (watched)
    return <ReplayScreen entry={entry} read={watched} onClose={() => setWatched(undefined)} />;
  return (
    <Framed
      badge={t(m.trialScreen.trial)}
      note={note ?? t(m.trialScreen.notSaved)}
      onClose={onClose}
    >
      <PlayScreen
        key={attempt}
        session={session}
        autosave={undefined}
        unrecorded={false}
        onNewRun={() => replace(start())}
        onReplace={replace}
        onWatch={(read) => setWatched(() => read)}
      />
    </Framed>
  );
}

function Trial(props: Props): ReactElement {
  const { entry, packs, show, onClose } = props;
  const t = useT();
  const kit = useContext(KitContext);
  const { games } = useHost();
  const { showBoundary } = useErrorBoundary();
  const [game, setGame] = useState<LoadedGame>();
  useEffect(() => {
    let wanted = true;
    const ids = games.map(({ id }) => id);
    loadGame(entry, packsFor(entry.id, packs, ids)).then(
      (loaded) => wanted && setGame(loaded),
      (error: unknown) => wanted && showBoundary(error),
    );
    return () => {
      wanted = false;
      setGame(undefined);
    };
  }, [entry, games, packs, showBoundary]);
  const replay = 'replay' in show ? show.replay : undefined;
  const read = useCallback(() => replay, [replay]);
  if (!game) return <Loading />;

  const { mode } = 'replay' in show ? show.replay : show;
  // A mode that the game's own screens cannot show gets the plain ones.
  const shown = enginesOf(kit, game).has(mode) ? kit : PLAIN_KIT;
  const engines = enginesOf(shown, game);
  const engine = engines.get(mode);
  if (!engine) {
    const detail = t(m.trialScreen.unsupportedMode, {
      mode,
      modes: [...engines.keys()].join(', '),
    });
    return <Failure detail={detail} onClose={onClose} />;
  }
  return (
    <GameContext value={game}>
      <KitContext value={shown}>
        {'replay' in show ? (
          <ReplayScreen entry={entry} read={read} onClose={onClose} />
        ) : (
          <TrialRun
            key={JSON.stringify(show)}
            {...props}
            start={() => Session.start(engine, show.seed, show.options)}
          />
        )}
      </KitContext>
    </GameContext>
  );
}

/** Whatever goes wrong in a trial, its caller is still there to go back to. */
export function TrialScreen(props: Props): ReactElement {
  const kit = useScreens(props.entry) ?? PLAIN_KIT;
  return (
    <ErrorBoundary
      resetKeys={[props.packs]}
      fallbackRender={({ error }) => (
        <Failure
          detail={error instanceof InputError ? error.message : String(error)}
          onClose={props.onClose}
        />
      )}
    >
      <InTrial value>
        <KitContext value={kit}>
          <Trial {...props} />
        </KitContext>
      </InTrial>
    </ErrorBoundary>
  );
}
