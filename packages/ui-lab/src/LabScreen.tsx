import { changeOf, recipeOf } from '@game/lab';
import { Button, addPictures, Dialog, Link, Picture, TrialScreen, useHost, useT } from '@game/ui';
import type { HostedGame } from '@game/ui';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { LabelsContext } from './labels.ts';
import { Panel } from './Panel.tsx';
import { m } from './messages/index.ts';
import pictures from './pictures.json';
import { Edits } from './setup/Edits.tsx';
import { Sheets } from './setup/Sheets.tsx';
import { experimentOf, type Experiment } from './setup/experiment.ts';
import { Numbers } from './setup/Numbers.tsx';
import { openGame, type OpenGame } from './setup/open-game.ts';
import { useLabSettings, useLabState } from './setup/settings.ts';
import { GamePicker, Setup } from './setup/Setup.tsx';
import { useTrial } from './use-trial.ts';
import { PoolContext, WebPool } from './work/pool.ts';
import { Workspace } from './Workspace.tsx';

addPictures(pictures);

export interface LabScreenProps {
  /** Starts a Web Worker whose module calls `serveLab`. */
  readonly startWorker: () => Worker;
}

/** None while a game is being loaded. */
function useExperiment(pool: WebPool, entry: HostedGame): Experiment | undefined {
  const { games } = useHost();
  const settings = useLabSettings(entry.id);
  // As text, because settings that are read again from storage have a new list.
  const without = JSON.stringify(settings.without);
  const [opened, setOpened] = useState<OpenGame | Error>();
  useEffect(() => {
    let wanted = true;
    const settle = (result: OpenGame | Error): void => void (wanted && setOpened(result));
    openGame(pool.local, games, entry, JSON.parse(without) as string[]).then(settle, settle);
    return () => void (wanted = false);
  }, [pool, games, entry, without]);
  if (opened instanceof Error) throw opened;
  return useMemo(
    () => (opened?.id === entry.id ? experimentOf(opened, settings) : undefined),
    [opened, entry, settings],
  );
}

/** Simulates, checks and sweeps the games of the `App` around it. */
export function LabScreen({ startWorker }: LabScreenProps): ReactElement {
  const t = useT();
  const { games } = useHost();
  const picked = useLabState(({ game }) => game);
  const entry = games.find(({ id }) => id === picked) ?? games[0];
  if (!entry) throw new Error('The Lab needs an App with at least one game around it.');
  const [pool] = useState(() => new WebPool(games, startWorker));
  const experiment = useExperiment(pool, entry);
  const { trial, opening, error, play, watch, close } = useTrial(pool, entry);
  useEffect(() => () => pool.close(), [pool]);
  return (
    <PoolContext value={pool}>
      {trial && <TrialScreen entry={entry} {...trial} onClose={close} />}
      <div hidden={!!trial} className="lab flex min-h-dvh flex-col wide:h-dvh">
        <header className="flex items-center gap-3 px-3 py-2 wide:px-4">
          <Picture art="fizzing-flask" className="text-4xl text-accent" />
          <h1 className="font-display text-2xl tracking-wider">{t(m.labScreen.lab)}</h1>
          <p className="text-muted max-md:hidden">{t(m.labScreen.tagline)}</p>
          <Button
            disabled={!experiment}
            primary
            className="ml-auto"
            onClick={() =>
              experiment && play(recipeOf(experiment.recipe, changeOf(experiment.overrides)))
            }
          >
            {t(m.labScreen.playIt)}
          </Button>
          <Link to="" className="button">
            {t(m.labScreen.home)}
          </Link>
        </header>
        <LabelsContext value={experiment?.game.labels}>
          <main className="grid min-h-0 flex-1 grid-cols-1 content-start gap-4 px-3 pb-3 wide:grid-cols-[23rem_minmax(0,1fr)] wide:content-stretch wide:px-4 wide:pb-0">
            <div className="relative space-y-4 wide:overflow-y-auto wide:pb-4">
              <Panel title={t(m.labScreen.whoPlaysWhat)}>
                <GamePicker picked={entry.id} />
                {experiment && <Setup experiment={experiment} />}
              </Panel>
              {experiment && (
                <Panel title={t(m.labScreen.numbers)}>
                  <Edits experiment={experiment} />
                  <Sheets experiment={experiment} />
                  <Numbers key={experiment.id} experiment={experiment} />
                </Panel>
              )}
            </div>
            <div className="relative space-y-4 wide:overflow-y-auto wide:px-1 wide:pt-1 wide:pb-4">
              {experiment && (
                <Workspace key={experiment.id} experiment={experiment} onWatch={watch} />
              )}
            </div>
          </main>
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
