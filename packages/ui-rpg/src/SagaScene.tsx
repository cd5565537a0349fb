import { useT, useKeys, type Played } from '@game/ui';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { BattleScene } from './battle/BattleScene.tsx';
import { StepsDialog } from './battle/StepsDialog.tsx';
import { NavBar } from './hud/NavBar.tsx';
import { Toasts } from './hud/Toasts.tsx';
import { TopBar } from './hud/TopBar.tsx';
import { useJourney, useJourneyState } from './journey/context.ts';
import { useSounds } from './journey/use-sounds.ts';
import { Choice } from './moments/Choice.tsx';
import { Ending } from './moments/Ending.tsx';
import { News } from './moments/News.tsx';
import { Panels } from './panels/Panels.tsx';
import { PlaceScene } from './places/PlaceScene.tsx';
import { Backdrop, sceneOf } from './scene/Backdrop.tsx';

interface Props {
  /** The engine's. */
  readonly mode: string;
  readonly warning?: ReactNode;
  /** None in a replay. */
  readonly played?: Played;
}

/** Wherever the hero is, and whatever is open over it. */
export function SagaScene({ mode, warning, played }: Props): ReactElement {
  const t = useT();
  const journey = useJourney();
  const { view, news, explained, pilot } = useJourneyState((state) => state);
  useSounds();
  useKeys((key) => {
    if (key === 'u') journey.undo();
    if (key === 'l') journey.open('log');
  });
  const { accent } = sceneOf(journey.saga.content, view);
  const over = view.outcome !== 'ongoing';
  const skirmish = mode === 'skirmish';
  // A skirmish brings nothing, and nobody dismisses the last news of a replay.
  const told = over && (skirmish || !played) ? undefined : news;
  const covered = news !== undefined || view.choice !== undefined || over;
  return (
    <div
      className="saga relative isolate flex h-dvh flex-col overflow-hidden"
      style={{ '--realm': accent } as CSSProperties}
    >
      <Backdrop />
      <TopBar />
      {warning}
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
          <News events={told} />
        ) : over ? (
          <Ending skirmish={skirmish} played={played} />
        ) : (
          view.choice && <Choice choice={view.choice} />
        )}
        {pilot === 'idle' && (
          <button
            type="button"
            className="button button-primary absolute top-3 left-3 z-30"
            onClick={() => journey.takeOver()}
          >
            {t({ en: 'Stop idling', zh: '停止挂机' })}
          </button>
        )}
      </main>
      <Toasts />
      <Panels />
      {explained && <StepsDialog hit={explained} />}
    </div>
  );
}
