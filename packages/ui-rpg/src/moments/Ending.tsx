import { useT, EndingButtons, RunEnding, Overlay, type Played } from '@game/ui';
import type { ReactElement } from 'react';
import { useGame, useJourneyState } from '../journey/context.ts';
import { figure, Portrait } from '../text/Portrait.tsx';

interface Props {
  readonly skirmish: boolean;
  readonly played: Played | undefined;
}

export function Ending({ skirmish, played }: Props): ReactElement {
  const t = useT();
  const { outcome, sky, hero } = useJourneyState((state) => state.view);
  const { victories, quests, floor, rounds } = useGame().metrics();
  const won = outcome === 'victory';
  if (skirmish) {
    return (
      <Overlay
        actions={played && <EndingButtons {...played} />}
        sheer
        title={t(
          won ? { en: 'Skirmish won', zh: '演武获胜' } : { en: 'Skirmish lost', zh: '演武落败' },
        )}
        lead={undefined}
      >
        <Portrait
          entry={won ? { art: 'crossed-swords' } : { art: 'broken-shield' }}
          color="#ffe98a"
          className="text-[min(40vw,24vh)] flat:hidden"
        />
        <RunEnding
          figures={[
            [t({ en: 'Victories', zh: '胜场' }), victories],
            [t({ en: 'Rounds', zh: '回合数' }), rounds],
            [t({ en: 'HP left', zh: '剩余生命' }), figure(hero.hp)],
          ]}
          played={played}
        />
      </Overlay>
    );
  }
  return (
    <Overlay
      actions={played && <EndingButtons {...played} />}
      sheer
      title={t(
        won
          ? { en: 'The saga is told', zh: '传说至此圆满' }
          : { en: 'The saga breaks off', zh: '传说就此中断' },
      )}
      lead={won && t({ en: 'There is no realm left above you.', zh: '你之上，再无境界。' })}
    >
      <Portrait
        entry={{ art: 'meditation' }}
        color="#ffe98a"
        className="text-[min(40vw,24vh)] flat:hidden"
      />
      <RunEnding
        figures={[
          [t({ en: 'Days', zh: '天数' }), sky.day],
          [t({ en: 'Victories', zh: '胜场' }), victories],
          [t({ en: 'Quests', zh: '任务' }), quests],
          [t({ en: 'Tower floor', zh: '试炼塔层数' }), floor],
        ]}
        played={played}
      />
    </Overlay>
  );
}
