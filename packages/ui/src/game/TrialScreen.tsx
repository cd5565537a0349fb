import { GAMES } from '@game/catalog';
import { packsFor, InputError, Session, type LoadedGame, type Game } from '@game/kernel';
import { useCallback, useEffect, useMemo, useState, type ReactElement } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useT } from '../settings/language.ts';
import { Notice } from '../components/Notice.tsx';
import { Framed } from '../app/Framed.tsx';
import { useScreens } from '../host/assets.ts';
import type { HostedGame } from '../host/host.ts';
import { InTrial } from './in-trial.ts';
import type { GameKit } from './kit.ts';
import { ReplayScreen } from './replay/ReplayScreen.tsx';
import type { TrialProps } from './trial.ts';

type Props<L extends LoadedGame, G extends Game> = TrialProps & { readonly kit: GameKit<L, G> };

function Refusal({ detail, onClose }: { detail: string; onClose: () => void }): ReactElement {
  const t = useT();
  return (
    <Notice title={t({ en: 'This trial cannot be shown', zh: '无法进行这次试玩' })} detail={detail}>
      <button type="button" className="button button-primary" onClick={onClose}>
        {t({ en: 'Back', zh: '返回' })}
      </button>
    </Notice>
  );
}

function Fresh<L extends LoadedGame, G extends Game>({
  kit,
  game,
  start,
  follower,
  note,
  onClose,
}: Pick<TrialProps, 'follower' | 'note'> & {
  kit: GameKit<L, G>;
  game: L;
  start: () => Session<G>;
  onClose: () => void;
}): ReactElement {
  const t = useT();
  const [{ session, attempt }, setPlayed] = useState(() => ({
    session: (follower?.resume(game) as Session<G> | undefined) ?? start(),
    attempt: 0,
  }));
  useEffect(() => follower?.follow(game, session as Session<Game>), [follower, game, session]);
  const [watched, setWatched] = useState<() => unknown>();
  const replace = (next: Session<G>): void => setPlayed({ session: next, attempt: attempt + 1 });
  if (watched)
    return (
      <ReplayScreen kit={kit} game={game} read={watched} onClose={() => setWatched(undefined)} />
    );
  return (
    <Framed
      badge={t({ en: 'Trial', zh: '试玩' })}
      note={note ?? t({ en: 'Nothing here is saved.', zh: '这里的进度不会保存。' })}
      onClose={onClose}
    >
      <kit.Play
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

function Trial<L extends LoadedGame, G extends Game>({
  kit,
  packs,
  show,
  follower,
  note,
  onClose,
}: Props<L, G>): ReactElement {
  const t = useT();
  const game = useMemo(() => kit.load(packsFor(kit.id, packs, Object.keys(GAMES))), [kit, packs]);
  const replay = 'replay' in show ? show.replay : undefined;
  const read = useCallback(() => replay, [replay]);
  const { mode } = 'replay' in show ? show.replay : show;
  const engines = kit.engines(game);
  const engine = engines.find((each) => each.mode === mode);
  if (!engine) {
    const detail = t(
      {
        en: 'The web app has no screen for the mode “{mode}” of this game. It can show: {modes}.',
        zh: '网页版没有这个游戏“{mode}”模式的界面。可以显示的模式：{modes}。',
      },
      { mode, modes: engines.map((each) => each.mode).join(', ') },
    );
    return <Refusal detail={detail} onClose={onClose} />;
  }
  return (
    <kit.Loaded value={game}>
      {'replay' in show ? (
        <ReplayScreen kit={kit} game={game} read={read} onClose={onClose} />
      ) : (
        <Fresh
          key={JSON.stringify([show, game.packs])}
          kit={kit}
          game={game}
          start={() => Session.start(engine, show.seed, show.options as never)}
          follower={follower}
          note={note}
          onClose={onClose}
        />
      )}
    </kit.Loaded>
  );
}

/** Whatever goes wrong in a trial, its caller is still there to go back to. */
export function TrialScreen(props: TrialProps & { entry: HostedGame }): ReactElement {
  const kit = useScreens(props.entry) as GameKit;
  return (
    <ErrorBoundary
      resetKeys={[props.packs]}
      fallbackRender={({ error }) => (
        <Refusal
          detail={error instanceof InputError ? error.message : String(error)}
          onClose={props.onClose}
        />
      )}
    >
      <InTrial value>
        <Trial kit={kit} {...props} />
      </InTrial>
    </ErrorBoundary>
  );
}
