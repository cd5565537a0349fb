import type { ReactElement } from 'react';
import { useT } from '../../settings/language.ts';
import { RunEnding } from '../../shell/SeedFields.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { Overlay } from '../../ui/Overlay.tsx';
import { useTable, useTableState } from '../table/context.ts';

export function EndPanel({ onNewRun }: { onNewRun: () => void }): ReactElement {
  const t = useT();
  const { session } = useTable();
  const { outcome, floor, floors, deck, battle } = useTableState((state) => state.view);
  const won = outcome === 'victory';
  const figures = [
    [t({ en: 'Fights won', zh: '获胜场次' }), `${won ? floor : floor - 1}/${floors.length}`],
    [t({ en: 'Turns', zh: '回合数' }), session.metrics().turns],
    [t({ en: 'Cards', zh: '卡牌数' }), deck.length],
    [t({ en: 'HP left', zh: '剩余生命' }), battle.player.hp],
  ] as const;
  return (
    <Overlay
      title={t(won ? { en: 'Victory', zh: '胜利' } : { en: 'Defeat', zh: '战败' })}
      lead={t(
        won
          ? { en: 'The way to the top is yours.', zh: '通往山顶的路属于你了。' }
          : { en: 'The stair keeps another climber.', zh: '石阶又留下了一位攀登者。' },
      )}
    >
      {won ? (
        <Picture
          art="laurels-trophy"
          paint="linear-gradient(#fff3cf, #d99a2b)"
          className="text-9xl"
        />
      ) : (
        <Picture art="tombstone" paint="linear-gradient(#cfc8dd, #5d5474)" className="text-9xl" />
      )}
      <RunEnding figures={figures} replay={session.replay()} onNewRun={onNewRun} />
    </Overlay>
  );
}
