import { plainText } from '@game/kernel';
import { Dialog, linesOf, SaveStatus, useKeys, useLanguage, useT } from '@game/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { BayGrid, Bench } from '../bay/BayGrid.tsx';
import { DragArea } from '../bay/DragArea.tsx';
import { useDriver, useDriverState } from '../driver/context.ts';

import { FieldView, PausedButton } from '../field/FieldView.tsx';
import { m } from '../messages/index.ts';
import { ShopPanel } from '../shop/ShopPanel.tsx';
import { ChestPanel, LevelUpPanel } from './Choices.tsx';
import { Hud } from './Hud.tsx';
import { Inspector } from './Inspector.tsx';
import { useRunMusic } from './music.ts';
import { OverPanel, SummaryPanel, WonPanel } from './Reports.tsx';
import { useRootProps } from './root.ts';
import { PlayerBadges } from './RunBadges.tsx';
import { SkillBar } from './SkillBar.tsx';
import { StatsPanel } from './StatsPanel.tsx';

function Log({ lines, className }: { lines: number; className: string }): ReactElement {
  const language = useLanguage();

  const log = useDriverState((state) => state.log);
  return (
    <div role="log" className={className}>
      {linesOf(log, language, lines).map(({ key, text }) => (
        <p key={key}>{plainText(text)}</p>
      ))}
    </div>
  );
}

function useTimeKeys(): void {
  const driver = useDriver();
  useKeys((key) => {
    if (key === 'p') driver.pause(!driver.state.paused);
    if (key === 'f') driver.faster();
    if (key === 'c') driver.pointer = 'anywhere';
  });
  useEffect(() => {
    const release = (): void =>
      void (driver.pointer === 'anywhere' && (driver.pointer = undefined));
    addEventListener('keyup', release);
    return () => removeEventListener('keyup', release);
  }, [driver]);
}

/** Whatever phase the run is in. */
export function RunScene(): ReactElement {
  const t = useT();
  const driver = useDriver();
  const phase = useDriverState(({ view }) => view.phase);
  const fighting = useDriverState(({ view }) => view.fighting);
  const reviewing = useDriverState((state) => state.reviewing);

  const [statsOpen, setStatsOpen] = useState(false);
  const root = useRootProps();
  useTimeKeys();
  useRunMusic();

  const cover =
    phase === 'over' ? (
      <OverPanel />
    ) : reviewing ? (
      <SummaryPanel />
    ) : phase === 'won' ? (
      <WonPanel />
    ) : undefined;
  return (
    <div className="defense-game flex h-dvh flex-col overflow-clip select-none" {...root}>
      <SaveStatus />
      <Hud
        onStats={() => {
          driver.pause(true);
          setStatsOpen(true);
        }}
      />
      <PlayerBadges />
      <main className="relative min-h-0 flex-1">
        <DragArea>
          <div
            inert={cover !== undefined}
            className="defense-board"
            data-fighting={fighting}
            data-watching={driver.watching}
          >
            <BayGrid />
            <Bench />
            <div className="stage">
              <FieldView />
              <SkillBar />
              {!cover && phase === 'shop' && <ShopPanel />}
              {!cover && phase === 'levelUp' && <LevelUpPanel />}
              {!cover && phase === 'chest' && <ChestPanel />}
              <PausedButton />
            </div>
            <Inspector />
            <section aria-label={t(m.runScene.yourBuild)} className="panel stats">
              <StatsPanel />
            </section>
          </div>
        </DragArea>
        {cover}
      </main>
      <Log lines={3} className="sr-only" />
      {statsOpen && (
        <Dialog title={t(m.common.statsAndLog)} onClose={() => setStatsOpen(false)}>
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
