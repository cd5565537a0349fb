import { Button, SaveStatus, useKeys, useT } from '@game/ui';
import type { CSSProperties, ReactElement } from 'react';
import { BattleScene } from '../battle/BattleScene.tsx';
import { StepsDialog } from '../battle/StepsDialog.tsx';
import { NavBar } from '../hud/NavBar.tsx';
import { Toasts } from '../hud/Toasts.tsx';
import { TopBar } from '../hud/TopBar.tsx';
import { useDriver, useDriverState } from '../driver/context.ts';

import { m } from '../messages/index.ts';
import { Choice } from './Choice.tsx';
import { Ending } from './Ending.tsx';
import { Report } from './Report.tsx';
import { Panels } from '../panels/Panels.tsx';
import { PlaceScene } from '../places/PlaceScene.tsx';
import { Backdrop, sceneOf } from '../scene/Backdrop.tsx';

/** Wherever the hero is, and whatever is open over it. */
export function RunScene(): ReactElement {
  const t = useT();
  const driver = useDriver();
  const { view, report, explained, control } = useDriverState((state) => state);
  useKeys((key) => key === 'l' && driver.open('log'));
  const { accent } = sceneOf(driver.game.content, view);
  const over = view.outcome !== 'ongoing';
  const skirmish = driver.options.mode === 'skirmish';
  // A skirmish brings nothing, and nobody dismisses the last report of a replay.
  const told = over && (skirmish || driver.watching) ? undefined : report;
  const covered = report !== undefined || view.choice !== undefined || over;
  return (
    <div
      className="rpg-game relative isolate flex h-dvh flex-col overflow-hidden"
      style={{ '--realm': accent } as CSSProperties}
    >
      <Backdrop />
      <TopBar />
      <SaveStatus />
      <main className="relative flex min-h-0 flex-1 flex-col">
        <div
          inert={covered}
          className={`flex min-h-0 flex-1 flex-col ${covered ? 'invisible' : ''}`}
        >
          {view.battle ? (
            <BattleScene battle={view.battle} active={!covered} />
          ) : (
            <PlaceScene active={!covered} />
          )}
          {!view.battle && <NavBar active={!covered} />}
        </div>
        {told ? (
          <Report events={told} />
        ) : over ? (
          <Ending skirmish={skirmish} />
        ) : (
          view.choice && <Choice choice={view.choice} />
        )}
        {control === 'idle' && (
          <Button
            primary
            className="absolute top-3 left-3 z-30"
            onClick={() => driver.stopAutoplay()}
          >
            {t(m.runScene.stopIdling)}
          </Button>
        )}
      </main>
      <Toasts />
      <Panels />
      {explained && <StepsDialog hit={explained} />}
    </div>
  );
}
