import type { LoadedGame } from '@game/catalog';
import { InputError, Session, type Game } from '@game/kernel';
import { Fragment, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useT } from '../settings/language.ts';
import { Autosave } from '../storage/autosave.ts';
import { download } from '../storage/download.ts';
import { SaveSlot } from '../storage/save-slot.ts';
import { Notice } from '../ui/Notice.tsx';
import type { GameKit } from './kit.ts';
import { Loading } from './Loading.tsx';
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
  readonly slot: SaveSlot;
  readonly run?: Sitting<G>['run'];
  readonly badSave?: {
    readonly stored: unknown;
    readonly message: string;
    readonly needsPack: boolean;
  };
  readonly serial: number;
}

/** A run that is new to this browser is saved at once, so that a reload cannot deal another. */
function seated<G extends Game>(
  { slot, serial }: Opened<G>,
  session: Session<G> | undefined,
  isNew: boolean,
): Opened<G> {
  const run = session && { session, autosave: new Autosave(slot, session) };
  if (isNew) run?.autosave.save();
  return { slot, run, serial: serial + 1 };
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
    const slot = new SaveSlot(id);
    const open = (stored: unknown): Opened<G> => {
      const empty: Opened<G> = { slot, serial: performance.now() };
      if (stored === undefined)
        return seated(empty, begin?.(game, sharedSeed || randomSeed()), true);
      try {
        return seated(empty, Session.load(engines(game)[0], stored), false);
      } catch (error) {
        const needsPack = error instanceof InputError && error.code === 'missingPack';
        return { ...empty, badSave: { stored, message: (error as Error).message, needsPack } };
      }
    };
    slot
      .read()
      .then((stored) => wanted && setOpened(open(stored)))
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
        detail={badSave.message}
      >
        <button type="button" className="button button-primary" onClick={keep}>
          {t({ en: 'Download it', zh: '下载存档' })}
        </button>
        <button type="button" className="button" onClick={startOver}>
          {t({ en: 'Download it and start over', zh: '下载存档并重新开始' })}
        </button>
        {badSave.needsPack && (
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
