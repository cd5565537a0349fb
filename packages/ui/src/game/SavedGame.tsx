import type { LoadedGame, Game, Session } from '@game/kernel';
import { Fragment, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useT } from '../settings/language.ts';
import { Autosave } from '../storage/autosave.ts';
import { download } from '../storage/download.ts';
import { ErrorText } from '../components/ErrorText.tsx';
import { Notice } from '../components/Notice.tsx';
import type { GameKit } from './kit.ts';
import { Loading } from '../app/Loading.tsx';
import { isMissingPack, openSave } from './open-save.ts';
import { randomSeed } from './seeds.ts';

export interface Sitting<G extends Game> {
  /** None until a run has begun. */
  readonly run: { readonly session: Session<G>; readonly autosave: Autosave } | undefined;
  /** From a shared link, unless the run is already on it. */
  readonly offeredSeed: string | undefined;
  readonly replace: (session: Session<G>) => void;
}

interface Props<L extends LoadedGame, G extends Game> {
  readonly kit: GameKit<L, G>;
  readonly game: L;
  readonly sharedSeed: string | null;
  readonly children: (sitting: Sitting<G>) => ReactNode;
}

interface Opened<G extends Game> {
  readonly autosave: Autosave;
  readonly run?: Sitting<G>['run'];
  readonly badSave?: {
    readonly stored: unknown;
    readonly error: unknown;
    /** The run without the packs that it lacks, if it holds nothing of them. */
    readonly without?: Session<G>;
  };
  readonly serial: number;
}

function seated<G extends Game>(
  { autosave, serial }: Opened<G>,
  session: Session<G> | undefined,
  isNew: boolean,
): Opened<G> {
  if (session) autosave.follow(session, isNew);
  return { autosave, run: session && { session, autosave }, serial: serial + 1 };
}

/** Opens a game's save. One that will not open is left whole. */
export function SavedGame<L extends LoadedGame, G extends Game>({
  kit: { id, engines, begin },
  game,
  sharedSeed,
  children,
}: Props<L, G>): ReactElement {
  const t = useT();
  const [opened, setOpened] = useState<Opened<G>>();
  const [broken, setBroken] = useState<{ error: unknown }>();
  useEffect(() => {
    let wanted = true;
    const open = (autosave: Autosave, stored: unknown): Opened<G> => {
      const empty: Opened<G> = { autosave, serial: performance.now() };
      if (stored === undefined)
        return seated(empty, begin?.(game, sharedSeed || randomSeed()), true);
      try {
        const { session, lacking } = openSave(engines(game)[0], stored);
        return lacking
          ? { ...empty, badSave: { stored, error: lacking, without: session } }
          : seated(empty, session, false);
      } catch (error) {
        return { ...empty, badSave: { stored, error } };
      }
    };
    Autosave.open(id)
      .then(({ autosave, stored }) => wanted && setOpened(open(autosave, stored)))
      .catch((error: unknown) => setBroken({ error }));
    return () => void (wanted = false);
  }, [id, game, sharedSeed, engines, begin]);

  if (broken) throw broken.error;
  if (!opened) return <Loading />;
  const { run, badSave } = opened;
  if (badSave) {
    const keep = (): void => download(`${id}-save`, badSave.stored);
    const startOver = (): void => {
      keep();
      setOpened(seated(opened, begin?.(game, randomSeed()), true));
    };
    return (
      <Notice
        title={t({
          en: 'Your save cannot be opened, and has not been touched',
          zh: '存档无法打开，它仍保持原样',
        })}
        detail={<ErrorText error={badSave.error} />}
      >
        {badSave.without && (
          <>
            <p className="w-full">
              {t({
                en: 'The save holds nothing of what is missing, so it can go on under the packs that are on.',
                zh: '存档不含缺失内容包的任何内容，因此可以只用已启用的内容包继续。',
              })}
            </p>
            <button
              type="button"
              className="button button-primary"
              onClick={() => setOpened(seated(opened, badSave.without, true))}
            >
              {t({ en: 'Continue without it', zh: '不用它，继续游戏' })}
            </button>
          </>
        )}
        <button type="button" className="button" onClick={keep}>
          {t({ en: 'Download it', zh: '下载存档' })}
        </button>
        <button type="button" className="button" onClick={startOver}>
          {t({ en: 'Download it and start over', zh: '下载存档并重新开始' })}
        </button>
        {isMissingPack(badSave.error) && (
          <a href="#/packs" className="button">
            {t({ en: 'Packs', zh: '内容包' })}
          </a>
        )}
      </Notice>
    );
  }
  const replace = (session: Session<G>): void => {
    // The shared seed has served its turn, and must not be offered again after a reload.
    history.replaceState(null, '', `#/${id}`);
    setOpened(seated(opened, session, true));
  };
  const offered =
    sharedSeed && location.hash.includes('?') && sharedSeed !== run?.session.replay().seed;
  return (
    <Fragment key={opened.serial}>
      {children({ run, offeredSeed: offered ? sharedSeed : undefined, replace })}
    </Fragment>
  );
}
