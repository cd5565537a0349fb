import type { ReactElement } from 'react';
import { useT } from '../../settings/language.ts';
import { RunEnding } from '../../shell/SeedFields.tsx';
import { Overlay } from '../../ui/Overlay.tsx';
import { useJourney, useJourneyState } from '../journey/context.ts';
import { Portrait } from '../text/Portrait.tsx';

export function Ending({ onNewRun }: { onNewRun: () => void }): ReactElement {
  const t = useT();
  const { session } = useJourney();
  const { outcome, sky } = useJourneyState((state) => state.view);
  const { victories, quests, floor } = session.metrics();
  const won = outcome === 'victory';
  return (
    <Overlay
      sheer
      title={t(
        won
          ? { en: 'The saga is told', zh: '传说至此圆满' }
          : { en: 'The saga breaks off', zh: '传说就此中断' },
      )}
      lead={won && t({ en: 'There is no realm left above you.', zh: '你之上，再无境界。' })}
    >
      <Portrait entry={{ art: 'meditation' }} color="#ffe98a" className="text-[min(40vw,24vh)]" />
      <RunEnding
        figures={[
          [t({ en: 'Days', zh: '天数' }), sky.day],
          [t({ en: 'Victories', zh: '胜场' }), victories],
          [t({ en: 'Quests', zh: '任务' }), quests],
          [t({ en: 'Tower floor', zh: '试炼塔层数' }), floor],
        ]}
        replay={session.replay()}
        onNewRun={onNewRun}
      />
    </Overlay>
  );
}
