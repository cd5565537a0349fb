import { packsFor, type GameId } from '@game/catalog';
import { Session, type Engine, type Game } from '@game/kernel';
import { Fragment, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useT } from '../settings/language.ts';
import { Autosave } from '../storage/autosave.ts';
import { download } from '../storage/download.ts';
import { SaveSlot } from '../storage/save-slot.ts';
import { servedPacks } from '../storage/served-packs.ts';
import { Notice } from '../ui/Notice.tsx';
import { Loading } from './Loading.tsx';
import { randomSeed } from './seeds.ts';

type Playable<G extends Game> = { readonly engines: { readonly run: Engine<G, never> } };

export interface Sitting<L, G extends Game> {
  readonly game: L;
  /** None until a run has begun. */
  readonly run: { readonly session: Session<G>; readonly autosave: Autosave } | undefined;
  /** From a shared link, unless the run is already on it. */
  readonly offeredSeed: string | undefined;
  readonly replace: (session: Session<G>) => void;
}

interface Props<L, G extends Game> {
  readonly id: GameId;
  readonly sharedSeed: string | null;
  /** These two must keep their identity between renders. */
  readonly load: (packs: readonly unknown[]) => L & Playable<G>;
  /** For a game that begins without asking the player anything. */
  readonly begin?: (game: L, seed: string) => Session<G>;
  readonly children: (sitting: Sitting<L, G>) => ReactNode;
}

interface Opened<L, G extends Game> {
  readonly game: L;
  readonly slot: SaveSlot;
  readonly run?: Sitting<L, G>['run'];
  readonly badSave?: { readonly stored: unknown; readonly message: string };
  readonly serial: number;
}

/** A run that is new to this browser is saved at once, so that a reload cannot deal another. */
function seated<L, G extends Game>(
  { game, slot, serial }: Opened<L, G>,
  session: Session<G> | undefined,
  isNew: boolean,
): Opened<L, G> {
  const run = session && { session, autosave: new Autosave(slot, session) };
  if (isNew) run?.autosave.save();
  return { game, slot, run, serial: serial + 1 };
}

/** Loads a game with the site's packs, and opens its save. A save that will not open is left whole. */
export function SavedGame<L, G extends Game>({
  id,
  sharedSeed,
  load,
  begin,
  children,
}: Props<L, G>): ReactElement {
  const t = useT();
  const [opened, setOpened] = useState<Opened<L, G>>();
  const [broken, setBroken] = useState<{ error: unknown }>();
  useEffect(() => {
    let wanted = true;
    const slot = new SaveSlot(id);
    const open = ([packs, stored]: [unknown[], unknown]): Opened<L, G> => {
      const empty = { game: load(packsFor(id, packs)), slot, serial: performance.now() };
      if (stored === undefined)
        return seated(empty, begin?.(empty.game, sharedSeed || randomSeed()), true);
      try {
        return seated(empty, Session.load(empty.game.engines.run, stored), false);
      } catch (error) {
        return { ...empty, badSave: { stored, message: (error as Error).message } };
      }
    };
    Promise.all([servedPacks(), slot.read()])
      .then((found) => wanted && setOpened(open(found)))
      .catch((error: unknown) => setBroken({ error }));
    return () => void (wanted = false);
  }, [id, sharedSeed, load, begin]);

  if (broken) throw broken.error;
  if (!opened) return <Loading />;
  const { game, run, badSave } = opened;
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
      {children({ game, run, offeredSeed: offered ? sharedSeed : undefined, replace })}
    </Fragment>
  );
}
