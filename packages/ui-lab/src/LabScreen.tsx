import { useT, Loading, TrialScreen, useHost, Dialog, addPictures, Picture } from '@game/ui';
import { createElement, Suspense, useEffect, useMemo, useState, type ReactElement } from 'react';
import pictures from './pictures.json';
import { EMPTY_BENCH, useBenches } from './bench/bench.ts';
import { Edits } from './bench/Edits.tsx';
import { Numbers } from './bench/Numbers.tsx';
import { GamePicker, Setup } from './bench/Setup.tsx';
import { openShelf, type Shelf } from './bench/shelf.ts';
import { recipeOf, studyOf, type Study } from './bench/study.ts';
import { Panel } from './Panel.tsx';
import { useTrial } from './use-trial.ts';
import { dismissCrew } from './work/crew.ts';
import { Workspace } from './Workspace.tsx';

addPictures(pictures);

/** None while a game is being loaded. */
function useStudy(): Study | undefined {
  const id = useBenches(({ game }) => game);
  const bench = useBenches(({ game, benches }) => benches[game] ?? EMPTY_BENCH);
  // As text, because a bench that is read again from storage has a new list.
  const without = JSON.stringify(bench.without);
  const [shelf, setShelf] = useState<Shelf | Error>();
  useEffect(() => {
    let wanted = true;
    const settle = (opened: Shelf | Error): void => void (wanted && setShelf(opened));
    openShelf(id, JSON.parse(without) as string[]).then(settle, settle);
    return () => void (wanted = false);
  }, [id, without]);
  if (shelf instanceof Error) throw shelf;
  return useMemo(() => (shelf?.id === id ? studyOf(shelf, bench) : undefined), [shelf, id, bench]);
}

export function LabScreen(): ReactElement {
  const t = useT();
  const { games } = useHost();
  const study = useStudy();
  const { trial, opening, error, play, watch, close } = useTrial();
  useEffect(() => dismissCrew, []);
  return (
    <>
      {trial && (
        <Suspense fallback={<Loading />}>
          {createElement(TrialScreen, {
            entry: games.find(({ id }) => id === trial.game) as (typeof games)[0],
            packs: trial.packs,
            show: trial.show,
            onClose: close,
          })}
        </Suspense>
      )}
      <div hidden={!!trial} className="lab flex min-h-dvh flex-col wide:h-dvh">
        <header className="flex items-center gap-3 px-3 py-2 wide:px-4">
          <Picture art="fizzing-flask" className="text-4xl text-accent" />
          <h1 className="font-display text-2xl tracking-wider">{t({ en: 'Lab', zh: '实验室' })}</h1>
          <p className="text-muted max-md:hidden">
            {t({
              en: 'Bots play the real game, so that you need not guess',
              zh: '让机器人玩真正的游戏，平衡不再靠猜',
            })}
          </p>
          <button
            type="button"
            disabled={!study}
            className="button button-primary ml-auto"
            onClick={() => study && play(recipeOf(study, study.play, study.products))}
          >
            {t({ en: 'Play it', zh: '亲自试玩' })}
          </button>
          <a href="#/" className="button">
            {t({ en: 'Home', zh: '主页' })}
          </a>
        </header>
        <main className="grid min-h-0 flex-1 grid-cols-1 content-start gap-4 px-3 pb-3 wide:grid-cols-[23rem_minmax(0,1fr)] wide:content-stretch wide:px-4 wide:pb-0">
          <div className="relative space-y-4 wide:overflow-y-auto wide:pb-4">
            <Panel title={t({ en: 'Who plays what', zh: '模拟设置' })}>
              <GamePicker />
              {study && <Setup study={study} />}
            </Panel>
            {study && (
              <Panel title={t({ en: 'Numbers', zh: '数值' })}>
                <Edits study={study} />
                <Numbers key={study.id} study={study} />
              </Panel>
            )}
          </div>
          <div className="relative space-y-4 wide:overflow-y-auto wide:px-1 wide:pt-1 wide:pb-4">
            {study && <Workspace key={study.id} study={study} onWatch={watch} />}
          </div>
        </main>
      </div>
      {(opening || error) && (
        <Dialog
          title={
            error
              ? t({ en: 'It cannot be opened', zh: '无法打开' })
              : t({ en: 'One moment', zh: '请稍候' })
          }
          onClose={close}
        >
          <p role={error ? 'alert' : 'status'} className="wrap-anywhere whitespace-pre-wrap">
            {error ?? t({ en: 'Setting the game up…', zh: '正在准备对局…' })}
          </p>
        </Dialog>
      )}
    </>
  );
}
