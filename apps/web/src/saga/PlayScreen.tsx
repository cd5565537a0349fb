import type { Session } from '@game/kernel';
import type { Saga } from '@game/rpg-engine';
import { useState, type CSSProperties, type ReactElement } from 'react';
import { useT } from '../settings/language.ts';
import { GameMenu } from '../shell/GameMenu.tsx';
import { SaveWarning } from '../storage/SaveWarning.tsx';
import { useKeys } from '../ui/use-keys.ts';
import { BattleScene } from './battle/BattleScene.tsx';
import { StepsDialog } from './battle/StepsDialog.tsx';
import { NavBar } from './hud/NavBar.tsx';
import { Toasts } from './hud/Toasts.tsx';
import { TopBar } from './hud/TopBar.tsx';
import { useJourney, useJourneyState } from './journey/context.ts';
import { useSounds } from './journey/use-sounds.ts';
import { Choice } from './moments/Choice.tsx';
import { Ending } from './moments/Ending.tsx';
import { NewGameDialog } from './moments/NewGameDialog.tsx';
import { News } from './moments/News.tsx';
import { Panels } from './panels/Panels.tsx';
import { PlaceScene } from './places/PlaceScene.tsx';
import { Backdrop, sceneOf } from './scene/Backdrop.tsx';

const KEYS = {
  en: 'Keys: Enter follows the first lead. In battle A attacks, D defends, 1–9 use skills, T changes target and R starts auto-battle. M opens the map, Q quests, I equipment, K skills, C the codex, B the breakthrough and L the log; U undoes.',
  zh: '按键：回车执行第一条建议。战斗中 A 攻击、D 防御、1–9 使用技能、T 切换目标、R 自动战斗。M 地图、Q 任务、I 装备、K 技能、C 图鉴、B 突破、L 记录；U 撤销。',
};

interface Props {
  readonly offeredSeed: string | undefined;
  readonly onReplace: (session: Session<Saga>) => void;
}

export function PlayScreen({ offeredSeed, onReplace }: Props): ReactElement {
  const t = useT();
  const journey = useJourney();
  const { view, news, panel, explained, pilot } = useJourneyState((state) => state);
  const [starting, setStarting] = useState(offeredSeed !== undefined);
  useSounds();
  useKeys((key) => {
    if (key === 'u') journey.undo();
    if (key === 'l') journey.open('log');
  });
  const { accent } = sceneOf(journey.saga.content, view);
  const over = view.outcome !== 'ongoing';
  const covered = news !== undefined || view.choice !== undefined || over;
  return (
    <div
      className="saga relative isolate flex h-dvh flex-col overflow-hidden"
      style={{ '--realm': accent } as CSSProperties}
    >
      <Backdrop />
      <TopBar />
      <SaveWarning autosave={journey.autosave} />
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
        {news ? (
          <News events={news} />
        ) : over ? (
          <Ending onNewRun={() => setStarting(true)} />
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
      {panel === 'menu' && (
        <GameMenu
          engine={journey.saga.engines.run}
          session={journey.session}
          keys={KEYS}
          placeOf={(session) =>
            t({ en: 'level {n}', zh: '{n}级' }, { n: session.view().hero.level })
          }
          onClose={() => journey.open(undefined)}
          onNewRun={() => {
            journey.open(undefined);
            setStarting(true);
          }}
          onReplace={onReplace}
        />
      )}
      {starting && (
        <NewGameDialog
          initialSeed={offeredSeed}
          onStart={onReplace}
          onClose={() => setStarting(false)}
        />
      )}
    </div>
  );
}
