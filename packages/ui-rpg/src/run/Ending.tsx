import { EndScreen, useT } from '@game/ui';
import type { ReactElement } from 'react';
import { useFeatures, useGame, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { figure, heroLook, Portrait } from '../text/Portrait.tsx';

export function Ending({ skirmish }: { skirmish: boolean }): ReactElement {
  const t = useT();
  const { outcome, sky, hero } = useDriverState((state) => state.view);
  const { victories, quests, floor, rounds } = useGame().metrics();
  const has = useFeatures();
  const { content } = useGame();
  const won = outcome === 'victory';
  const [wonTitle, lostTitle] = has.basic
    ? [m.goal.victory, m.goal.over]
    : [m.ending.sagaTold, m.ending.sagaBreaksOff];
  const ending = skirmish
    ? {
        title: won ? m.ending.skirmishWon : m.ending.skirmishLost,
        look: won ? { art: 'crossed-swords' } : { art: 'broken-shield' },
        figures: [
          [m.common.victories, victories],
          [m.ending.rounds, rounds],
          [m.common.hpLeft, figure(hero.hp)],
        ] as const,
      }
    : {
        title: won ? wonTitle : lostTitle,
        lead: won && t(has.basic ? m.goal.won : m.ending.victoryText),
        look: has.basic ? heroLook(content) : { art: 'meditation' },
        figures: [
          [m.ending.days, sky.day],
          [m.common.victories, victories],
          [m.common.quests, quests],
          has.tower
            ? ([m.ending.towerFloor, floor] as const)
            : ([m.ending.rounds, rounds] as const),
        ] as const,
      };
  return (
    <EndScreen sheer title={t(ending.title)} lead={ending.lead} figures={ending.figures}>
      <Portrait
        entry={ending.look}
        color="var(--color-accent)"
        className="text-[min(40vw,24vh)] flat:hidden"
      />
    </EndScreen>
  );
}
