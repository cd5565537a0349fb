import { EndScreen, useT } from '@game/ui';
import type { ReactElement } from 'react';
import { useGame, useDriverState } from '../driver/context.ts';
import { figure, Portrait } from '../text/Portrait.tsx';

export function Ending({ skirmish }: { skirmish: boolean }): ReactElement {
  const t = useT();
  const { outcome, sky, hero } = useDriverState((state) => state.view);
  const { victories, quests, floor, rounds } = useGame().metrics();
  const won = outcome === 'victory';
  const ending = skirmish
    ? {
        title: won
          ? { en: 'Skirmish won', zh: '演武获胜' }
          : { en: 'Skirmish lost', zh: '演武落败' },
        look: won ? { art: 'crossed-swords' } : { art: 'broken-shield' },
        figures: [
          [{ en: 'Victories', zh: '胜场' }, victories],
          [{ en: 'Rounds', zh: '回合数' }, rounds],
          [{ en: 'HP left', zh: '剩余生命' }, figure(hero.hp)],
        ] as const,
      }
    : {
        title: won
          ? { en: 'The saga is told', zh: '传说至此圆满' }
          : { en: 'The saga breaks off', zh: '传说就此中断' },
        lead: won && t({ en: 'There is no realm left above you.', zh: '你之上，再无境界。' }),
        look: { art: 'meditation' },
        figures: [
          [{ en: 'Days', zh: '天数' }, sky.day],
          [{ en: 'Victories', zh: '胜场' }, victories],
          [{ en: 'Quests', zh: '任务' }, quests],
          [{ en: 'Tower floor', zh: '试炼塔层数' }, floor],
        ] as const,
      };
  return (
    <EndScreen sheer title={t(ending.title)} lead={ending.lead} figures={ending.figures}>
      <Portrait entry={ending.look} color="#ffe98a" className="text-[min(40vw,24vh)] flat:hidden" />
    </EndScreen>
  );
}
