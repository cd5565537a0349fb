import { EndScreen, useT } from '@game/ui';
import type { ReactElement } from 'react';
import { useGame, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { figure, Portrait } from '../text/Portrait.tsx';

export function Ending({ skirmish }: { skirmish: boolean }): ReactElement {
  const t = useT();
  const { outcome, sky, hero } = useDriverState((state) => state.view);
  const { victories, quests, floor, rounds } = useGame().metrics();
  const won = outcome === 'victory';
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
        title: won ? m.ending.sagaTold : m.ending.sagaBreaksOff,
        lead: won && t(m.ending.victoryText),
        look: { art: 'meditation' },
        figures: [
          [m.ending.days, sky.day],
          [m.common.victories, victories],
          [m.common.quests, quests],
          [m.ending.towerFloor, floor],
        ] as const,
      };
  return (
    <EndScreen sheer title={t(ending.title)} lead={ending.lead} figures={ending.figures}>
      <Portrait entry={ending.look} color="#ffe98a" className="text-[min(40vw,24vh)] flat:hidden" />
    </EndScreen>
  );
}
