import type { Saga } from '@game/rpg-engine';
import { useT, GameMenu, SaveWarning, type PlayProps } from '@game/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { ARCHIVE } from './archive/archive.ts';
import { JourneyContext, useChaosSaga } from './journey/context.ts';
import { Journey } from './journey/journey.ts';
import { SagaScene } from './SagaScene.tsx';

const KEYS = {
  en: 'Keys: Enter follows the first lead. In battle A attacks, D defends, 1–9 use skills, T changes target and R starts auto-battle. M opens the map, Q quests, I equipment, K skills, C the codex, B the breakthrough and L the log; U undoes.',
  zh: '按键：回车执行第一条建议。战斗中 A 攻击、D 防御、1–9 使用技能、T 切换目标、R 自动战斗。M 地图、Q 任务、I 装备、K 技能、C 图鉴、B 突破、L 记录；U 撤销。',
};

export function PlayScreen(props: PlayProps<Saga>): ReactElement {
  const t = useT();
  const saga = useChaosSaga();
  const { session, autosave } = props;
  const [journey] = useState(() => new Journey(saga, session, autosave !== undefined));
  const [mode] = useState(() => session.replay().mode);
  useEffect(() => () => journey.halt(), [journey]);
  const menuOpen = useStore(journey.store, ({ panel }) => panel === 'menu');
  return (
    <JourneyContext value={journey}>
      <SagaScene
        mode={mode}
        warning={autosave && <SaveWarning autosave={autosave} />}
        played={props}
      />
      {menuOpen && (
        <GameMenu
          {...props}
          engine={saga.engines.run}
          archive={ARCHIVE}
          keys={KEYS}
          placeOf={(other) => t({ en: 'level {n}', zh: '{n}级' }, { n: other.view().hero.level })}
          onClose={() => journey.open(undefined)}
        />
      )}
    </JourneyContext>
  );
}
