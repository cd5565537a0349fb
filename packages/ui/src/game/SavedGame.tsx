import type { Game, LoadedGame, Session } from '@game/kernel';
import {
  Fragment,
  useContext,
  useEffect,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Button } from '../components/Button.tsx';
import { m } from '../messages/index.ts';
import { useT } from '../settings/language.ts';
import { Autosave } from '../storage/autosave.ts';
import { download } from '../storage/download.ts';
import { ErrorText } from '../components/ErrorText.tsx';
import { Notice } from '../components/Notice.tsx';
import { useHost } from '../host/host.ts';
import { Link } from '../host/Link.tsx';
import { KitContext, useLoadedGame } from './context.ts';
import { startRun } from './goals/tracking.ts';
import type { GameKit } from './kit.ts';
import { Loading } from '../app/Loading.tsx';
import { isMissingPack, openSave } from './open-save.ts';

export interface SavedRun {
  /** None until a run has begun. */
  readonly run: { readonly session: Session<Game>; readonly autosave: Autosave } | undefined;
  /** From a shared link, unless the run is already on it. */
  readonly offeredSeed: string | undefined;
  readonly replace: (session: Session<Game>) => void;
}

interface Props {
  readonly id: string;
  readonly sharedSeed: string | null;
  readonly children: (saved: SavedRun) => ReactNode;
}

interface Opened {
  readonly autosave: Autosave;
  readonly run?: SavedRun['run'];
  readonly badSave?: {
    readonly stored: unknown;
    readonly error: unknown;
    /** The run without the packs that it lacks, if it holds nothing of them. */
    readonly without?: Session<Game>;
  };
  readonly serial: number;
}

function withSession(
  { autosave, serial }: Opened,
  session: Session<Game> | undefined,
  isNew: boolean,
): Opened {
  if (session) autosave.follow(session, isNew);
  return { autosave, run: session && { session, autosave }, serial: serial + 1 };
}

function firstRun(kit: GameKit, game: LoadedGame, seed: string | null): Session<Game> | undefined {
  return kit.startsAtOnce ? startRun(game, seed) : undefined;
}

/** Opens a game's save. One that will not open is left whole. */
export function SavedGame({ id, sharedSeed, children }: Props): ReactElement {
  const t = useT();
  const kit = useContext(KitContext);
  const game = useLoadedGame();
  const { routed } = useHost();
  const [opened, setOpened] = useState<Opened>();
  const [broken, setBroken] = useState<{ error: unknown }>();
  useEffect(() => {
    let wanted = true;
    const open = (autosave: Autosave, stored: unknown): Opened => {
      const empty: Opened = { autosave, serial: performance.now() };
      if (stored === undefined) return withSession(empty, firstRun(kit, game, sharedSeed), true);
      try {
        const { session, lacking } = openSave(game.engines.run, stored);
        return lacking
          ? { ...empty, badSave: { stored, error: lacking, without: session } }
          : withSession(empty, session, false);
      } catch (error) {
        return { ...empty, badSave: { stored, error } };
      }
    };
    Autosave.open(id)
      .then(({ autosave, stored }) => wanted && setOpened(open(autosave, stored)))
      .catch((error: unknown) => setBroken({ error }));
    return () => void (wanted = false);
  }, [id, game, sharedSeed, kit]);

  if (broken) throw broken.error;
  if (!opened) return <Loading />;
  const { run, badSave } = opened;
  if (badSave) {
    const keep = (): void => download(`${id}-save`, badSave.stored);
    const startOver = (): void => {
      keep();
      setOpened(withSession(opened, firstRun(kit, game, null), true));
    };
    return (
      <Notice title={t(m.savedGame.cannotOpen)} detail={<ErrorText error={badSave.error} />}>
        {badSave.without && (
          <>
            <p className="w-full">{t(m.savedGame.canContinue)}</p>
            <Button primary onClick={() => setOpened(withSession(opened, badSave.without, true))}>
              {t(m.savedGame.continueWithoutIt)}
            </Button>
          </>
        )}
        <Button onClick={keep}>{t(m.savedGame.downloadIt)}</Button>
        <Button onClick={startOver}>{t(m.savedGame.startOver)}</Button>
        {isMissingPack(badSave.error) && (
          <Link to="packs" className="button">
            {t(m.common.packs)}
          </Link>
        )}
      </Notice>
    );
  }
  const replace = (session: Session<Game>): void => {
    // The shared seed must not be offered again after a reload.
    if (routed) history.replaceState(null, '', `#/${id}`);
    setOpened(withSession(opened, session, true));
  };
  const offered =
    sharedSeed && location.hash.includes('?') && sharedSeed !== run?.session.replay().seed;
  return (
    <Fragment key={opened.serial}>
      {children({ run, offeredSeed: offered ? sharedSeed : undefined, replace })}
    </Fragment>
  );
}
