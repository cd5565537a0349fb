import type { Session } from '@game/kernel';
import type { Defense } from '@game/realtime-defense';
import { useEffect, useState, type ReactElement } from 'react';
import { useT } from '../../settings/language.ts';
import { GameMenu } from '../../shell/GameMenu.tsx';
import { SaveWarning } from '../../storage/SaveWarning.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useKeys } from '../../ui/use-keys.ts';
import { BayGrid, Bench } from '../bay/BayGrid.tsx';
import { DragArea } from '../bay/DragArea.tsx';
import { useContent, useDesk, useDeskState } from '../desk/context.ts';
import { useSounds } from '../desk/use-sounds.ts';
import { FieldView } from '../field/FieldView.tsx';
import { ShopPanel } from '../shop/ShopPanel.tsx';
import { logLine } from '../text/log.ts';
import { ChestPanel, LevelUpPanel } from './Choices.tsx';
import { Hud } from './Hud.tsx';
import { Inspector } from './Inspector.tsx';
import { OverPanel, SummaryPanel, WonPanel } from './Reports.tsx';
import { StatsPanel } from './StatsPanel.tsx';

const KEYS = {
  en: 'Keys: arrows and Enter move ammo, Esc lets go, P pauses, F changes speed, U undoes, holding C gathers XP.',
  zh: '按键：方向键和回车移动弹药，Esc 放下，P 暂停，F 切换速度，U 撤销，按住 C 收集经验。',
};

function Log({ lines, className }: { lines: number; className: string }): ReactElement {
  const t = useT();
  const content = useContent();
  const log = useDeskState((state) => state.log);
  return (
    <div role="log" className={className}>
      {log.slice(-lines).map(({ id, event }) => (
        <p key={id}>{logLine(event, content, t)}</p>
      ))}
    </div>
  );
}

function useDeskKeys(): void {
  const desk = useDesk();
  useKeys((key) => {
    if (key === 'p') desk.pause(!desk.store.getState().paused);
    if (key === 'f') desk.faster();
    if (key === 'u') desk.undo();
    if (key === 'c') desk.pointer = 'anywhere';
  });
  useEffect(() => {
    const release = (): void => void (desk.pointer === 'anywhere' && (desk.pointer = undefined));
    addEventListener('keyup', release);
    return () => removeEventListener('keyup', release);
  }, [desk]);
}

interface Props {
  readonly onNewRun: () => void;
  readonly onReplace: (session: Session<Defense>) => void;
}

export function RunScreen({ onNewRun, onReplace }: Props): ReactElement {
  const t = useT();
  const desk = useDesk();
  const phase = useDeskState(({ view }) => view.phase);
  const fighting = useDeskState(({ view }) => view.fighting);
  const reviewing = useDeskState((state) => state.reviewing);
  const paused = useDeskState((state) => state.paused);
  const [dialog, setDialog] = useState<'menu' | 'stats'>();
  const close = (): void => setDialog(undefined);
  useEffect(() => desk.run(), [desk]);
  useSounds();
  useDeskKeys();

  const cover =
    phase === 'over' ? (
      <OverPanel onNewRun={onNewRun} />
    ) : reviewing ? (
      <SummaryPanel />
    ) : phase === 'won' ? (
      <WonPanel />
    ) : undefined;
  return (
    <div className="warrior flex h-dvh flex-col overflow-clip select-none">
      <SaveWarning autosave={desk.autosave} />
      <Hud
        onOpen={(which) => {
          desk.pause(true);
          setDialog(which);
        }}
      />
      <main className="relative min-h-0 flex-1">
        <DragArea>
          <div inert={cover !== undefined} className="desk" data-fighting={fighting}>
            <BayGrid />
            <Bench />
            <div className="stage">
              <FieldView />
              {!cover && phase === 'shop' && <ShopPanel />}
              {!cover && phase === 'levelUp' && <LevelUpPanel />}
              {!cover && phase === 'chest' && <ChestPanel />}
              {phase === 'wave' && paused && (
                <button
                  type="button"
                  className="button button-primary absolute top-1/2 left-1/2 -translate-1/2 text-lg whitespace-nowrap"
                  onClick={() => desk.pause(false)}
                >
                  {t({ en: 'Paused. Play on', zh: '已暂停，点此继续' })}
                </button>
              )}
            </div>
            <Inspector />
            <section aria-label={t({ en: 'Your build', zh: '你的配置' })} className="panel stats">
              <StatsPanel />
            </section>
          </div>
        </DragArea>
        {cover}
      </main>
      <Log lines={3} className="sr-only" />
      {dialog === 'menu' && (
        <GameMenu
          engine={desk.game.engines.run}
          session={desk.session}
          keys={KEYS}
          placeOf={(session) =>
            t({ en: 'wave {wave}', zh: '第{wave}波' }, { wave: session.view().wave })
          }
          onClose={close}
          onNewRun={onNewRun}
          onReplace={onReplace}
        />
      )}
      {dialog === 'stats' && (
        <Dialog title={t({ en: 'Stats and log', zh: '属性与记录' })} onClose={close}>
          <div>
            <StatsPanel />
          </div>
          <Log
            lines={60}
            className="flex flex-col-reverse border-t border-edge pt-2 text-sm text-muted"
          />
        </Dialog>
      )}
    </div>
  );
}
