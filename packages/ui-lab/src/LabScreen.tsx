import { Button, addPictures, Dialog, Link, Picture, TrialScreen, useHost, useT } from '@game/ui';
import type { HostedGame } from '@game/ui';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { Alert } from './Alert.tsx';
import { loadKept, useKept } from './experiments/kept.ts';
import { JumpBar } from './JumpBar.tsx';
import { LabelsContext } from './labels.ts';
import { Panel } from './Panel.tsx';
import { m } from './messages/index.ts';
import pictures from './pictures.json';
import { Edits } from './numbers/Edits.tsx';
import { Sheets } from './numbers/Sheets.tsx';
import type { LabSettings } from './setup/lab-settings.ts';
import { UndoButtons } from './setup/UndoButtons.tsx';
import { workbenchOf, type Workbench } from './setup/workbench.ts';
import { Numbers } from './numbers/Numbers.tsx';
import { openGame, type OpenGame } from './setup/open-game.ts';
import { useLabSettings, useLabState } from './setup/settings.ts';
import { GamePicker, Setup } from './setup/Setup.tsx';
import { useTrial } from './use-trial.ts';
import { PoolContext, WebPool } from './work/pool.ts';
import { isBusy, questionOf, useTasks } from './work/tasks.ts';
import { Workspace, type Tab } from './Workspace.tsx';

addPictures(pictures);

export interface LabScreenProps {
  /** Starts a Web Worker whose module calls `serveLab`. */
  readonly startWorker: () => Worker;
}

/** None while a game is being loaded. */
function useWorkbench(pool: WebPool, entry: HostedGame): Workbench | undefined {
  const { games } = useHost();
  const settings = useLabSettings(entry.id);
  // As text, because settings that are read again from storage have new lists.
  const packs = useMemo(
    () => JSON.stringify({ without: settings.without, brought: settings.brought }),
    [settings],
  );
  const [{ opened, of }, setOpened] = useState<{ opened?: OpenGame | Error; of?: string }>({});
  useEffect(() => {
    let wanted = true;
    const settle = (result: OpenGame | Error): void =>
      void (wanted && setOpened({ opened: result, of: packs }));
    openGame(pool.local, games, entry, JSON.parse(packs) as LabSettings).then(settle, settle);
    return () => void (wanted = false);
  }, [pool, games, entry, packs]);
  if (opened instanceof Error) throw opened;
  return useMemo(
    () => (opened?.id === entry.id ? workbenchOf(opened, settings, of !== packs) : undefined),
    [opened, entry, settings, of, packs],
  );
}

/** Has the browser ask, if leaving would lose long work or an experiment that is not stored. */
function guardLeaving(): () => void {
  const ask = (event: Event): void => {
    const isWorking = Object.values(useTasks.getState()).some(
      (task) => isBusy(task) && task.plan && questionOf(task.plan.type) !== 'sim',
    );
    if (isWorking || useKept.getState().all.some(({ unsaved }) => unsaved)) event.preventDefault();
  };
  addEventListener('beforeunload', ask);
  return () => removeEventListener('beforeunload', ask);
}

/** Says so if the browser would not store something. */
function StorageAlert(): ReactElement | false {
  const t = useT();
  const unsaved = useLabState((state) => state.unsaved);
  const refused = useKept(({ all, refused }) => refused || all.some((kept) => kept.unsaved));
  return (
    (unsaved || refused) && (
      <div className="px-3 pb-2 wide:px-4">
        <Alert>
          {unsaved && t(m.edits.unsaved)} {refused && t(m.experiments.refused)}
        </Alert>
      </div>
    )
  );
}

/** Simulates, ranks, checks, sweeps and tunes the games of the `App` around it. */
export function LabScreen({ startWorker }: LabScreenProps): ReactElement {
  const t = useT();
  const { games } = useHost();
  const picked = useLabState(({ game }) => game);
  const entry = games.find(({ id }) => id === picked) ?? games[0];
  if (!entry) throw new Error('The Lab needs an App with at least one game around it.');
  const [pool] = useState(() => new WebPool(games, startWorker));
  const bench = useWorkbench(pool, entry);
  const [tab, setTab] = useState<Tab>('sim');
  const { trial, opening, error, play, watch, close } = useTrial(pool, entry);
  useEffect(() => () => pool.close(), [pool]);
  useEffect(loadKept, []);
  useEffect(guardLeaving, []);
  const main = useRef<HTMLElement>(null);
  return (
    <PoolContext value={pool}>
      {trial && <TrialScreen entry={entry} {...trial} onClose={close} />}
      <div hidden={!!trial} className="lab flex min-h-dvh flex-col wide:h-dvh">
        <header className="sticky top-0 z-10 flat:static flex items-center gap-2 bg-night px-3 py-2 whitespace-nowrap wide:gap-3 wide:bg-transparent wide:px-4">
          <Picture art="fizzing-flask" className="text-4xl text-accent max-sm:hidden" />
          <h1 className="font-display text-2xl tracking-wider">{t(m.labScreen.lab)}</h1>
          <p className="truncate text-muted max-md:hidden">{t(m.labScreen.tagline)}</p>
          <span className="ml-auto flex gap-1">{!trial && <UndoButtons id={entry.id} />}</span>
          <Button
            disabled={!bench}
            primary
            className="max-sm:px-2"
            onClick={() => bench && play(bench.setup)}
          >
            {t(m.labScreen.playIt)}
          </Button>
          <Link to="" className="button max-sm:px-2">
            {t(m.labScreen.home)}
          </Link>
        </header>
        <StorageAlert />
        <LabelsContext value={bench?.game.labels}>
          <main
            ref={main}
            className="grid min-h-0 flex-1 grid-cols-1 content-start gap-4 px-3 pb-3 wide:grid-cols-[23rem_minmax(0,1fr)] wide:content-stretch wide:px-4 wide:pb-0"
          >
            <div className="relative space-y-4 wide:overflow-y-auto wide:pb-4">
              <Panel place="setup" title={t(m.labScreen.whoPlaysWhat)}>
                <GamePicker picked={entry.id} />
                {bench && <Setup bench={bench} />}
              </Panel>
              {bench && (
                <Panel place="numbers" title={t(m.labScreen.numbers)}>
                  <Edits bench={bench} />
                  <Sheets bench={bench} />
                  <Numbers key={bench.id} bench={bench} />
                </Panel>
              )}
            </div>
            <div
              data-place="answers"
              tabIndex={-1}
              className="relative min-h-[80dvh] space-y-4 wide:min-h-0 wide:overflow-y-auto wide:px-1 wide:pt-1 wide:pb-4"
            >
              {bench && <Workspace bench={bench} tab={tab} onTab={setTab} onWatch={watch} />}
            </div>
          </main>
          <JumpBar within={main} />
        </LabelsContext>
      </div>
      {(opening || error) && (
        <Dialog
          title={error ? t(m.labScreen.cannotBeOpened) : t(m.labScreen.oneMoment)}
          onClose={close}
        >
          <p role={error ? 'alert' : 'status'} className="wrap-anywhere whitespace-pre-wrap">
            {error ?? t(m.labScreen.opening)}
          </p>
        </Dialog>
      )}
    </PoolContext>
  );
}
