import { useState, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { BayGrid, Bench } from '../bay/BayGrid.tsx';
import { DragArea } from '../bay/DragArea.tsx';
import { useContent, useDesk, useDeskState } from '../desk/context.ts';
import { useSounds } from '../desk/use-sounds.ts';
import { FieldView } from '../field/FieldView.tsx';
import { ShopPanel } from '../shop/ShopPanel.tsx';
import { plainText } from '@game/kernel';
import { describeEvent } from '@game/realtime-defense';
import { useLanguage, useT, TIME_SCALE, useSettings, Dialog, type Played } from '@game/ui';
import { ChestPanel, LevelUpPanel } from './Choices.tsx';
import { Hud } from './Hud.tsx';
import { Inspector } from './Inspector.tsx';
import { OverPanel, SummaryPanel, WonPanel } from './Reports.tsx';
import { StatsPanel } from './StatsPanel.tsx';

function Log({ lines, className }: { lines: number; className: string }): ReactElement {
  const language = useLanguage();
  const content = useContent();
  const log = useDeskState((state) => state.log);
  return (
    <div role="log" className={className}>
      {log.slice(-lines).map(({ id, event }) => (
        <p key={id}>{plainText(describeEvent(event, content, language))}</p>
      ))}
    </div>
  );
}

/** A replay has none of these. */
interface Props {
  readonly warning?: ReactNode;
  readonly played?: Played;
  readonly onMenu?: () => void;
}

/** Whatever phase the run is in. */
export function RunScene({ warning, played, onMenu }: Props): ReactElement {
  const t = useT();
  const desk = useDesk();
  const phase = useDeskState(({ view }) => view.phase);
  const fighting = useDeskState(({ view }) => view.fighting);
  const reviewing = useDeskState((state) => state.reviewing);
  const paused = useDeskState((state) => state.paused);
  const [statsOpen, setStatsOpen] = useState(false);
  const pace = useSettings((settings) => settings.pace);
  const columns = useDeskState(({ view }) => view.build.columns);
  useSounds();

  const cover =
    phase === 'over' ? (
      <OverPanel played={played} />
    ) : reviewing ? (
      <SummaryPanel />
    ) : phase === 'won' ? (
      <WonPanel />
    ) : undefined;
  return (
    <div
      className="warrior flex h-dvh flex-col overflow-clip select-none"
      data-pace={pace}
      style={{ '--time-scale': TIME_SCALE[pace], '--columns': columns } as CSSProperties}
    >
      {warning}
      <Hud
        onStats={() => {
          desk.pause(true);
          setStatsOpen(true);
        }}
        onMenu={onMenu}
      />
      <main className="relative min-h-0 flex-1">
        <DragArea>
          <div
            inert={cover !== undefined}
            className="desk"
            data-fighting={fighting}
            data-watching={desk.watching}
          >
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
      {statsOpen && (
        <Dialog
          title={t({ en: 'Stats and log', zh: '属性与记录' })}
          onClose={() => setStatsOpen(false)}
        >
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
