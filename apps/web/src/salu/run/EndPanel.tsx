import type { ReactElement } from 'react';
import { useT } from '../../settings/language.ts';
import { download } from '../../storage/download.ts';
import { Picture } from '../../ui/Picture.tsx';
import { Overlay } from '../Overlay.tsx';
import { useTable, useTableState } from '../table/context.ts';
import { linkTo } from './seeds.ts';

/** The seed is shown only here, as during a run it would give the future away. */
export function EndPanel({ onNewRun }: { onNewRun: () => void }): ReactElement {
  const t = useT();
  const { session } = useTable();
  const { outcome, floor, floors, deck, battle } = useTableState((state) => state.view);
  const won = outcome === 'victory';
  const replay = session.replay();
  const figures = [
    [t({ en: 'Fights won', zh: '获胜场次' }), `${won ? floor : floor - 1}/${floors.length}`],
    [t({ en: 'Turns', zh: '回合数' }), session.metrics().turns],
    [t({ en: 'Cards', zh: '卡牌数' }), deck.length],
    [t({ en: 'HP left', zh: '剩余生命' }), battle.player.hp],
  ];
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
      <dl className="panel grid w-full max-w-lg grid-cols-4 gap-2 p-4">
        {figures.map(([name, value]) => (
          <div key={name} className="flex flex-col-reverse justify-end">
            <dt className="text-sm text-muted">{name}</dt>
            <dd className="text-3xl font-bold">{value}</dd>
          </div>
        ))}
      </dl>
      <label className="w-full max-w-lg text-left text-sm text-muted">
        {t({ en: 'Share the seed {seed}', zh: '分享种子 {seed}' }, { seed: replay.seed })}
        <input
          readOnly
          value={linkTo(replay.seed)}
          onFocus={(event) => event.target.select()}
          className="mt-1 w-full rounded-lg border border-edge bg-black/50 p-2 text-ink"
        />
      </label>
      <div className="flex flex-wrap justify-center gap-3">
        <button type="button" className="button button-primary min-w-40 text-lg" onClick={onNewRun}>
          {t({ en: 'New run', zh: '再来一局' })}
        </button>
        <button type="button" className="button" onClick={() => download('cards-replay', replay)}>
          {t({ en: 'Download the replay', zh: '下载回放' })}
        </button>
      </div>
    </Overlay>
  );
}
