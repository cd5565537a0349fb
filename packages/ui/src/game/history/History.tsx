import { useEffect, useState, type ReactElement } from 'react';
import { Button } from '../../components/Button.tsx';
import { m } from '../../messages/index.ts';
import { useLanguage, useT } from '../../settings/language.ts';
import type { PastRun } from '../../storage/database.ts';
import { download } from '../../storage/download.ts';
import { pastRuns, readableRuns } from '../../storage/history.ts';
import { readPickedFile } from '../../storage/read-file.ts';
import { FileButton } from '../../components/FileButton.tsx';
import { useLoadedGame, type Watch } from '../context.ts';
import { PastRunRow } from './PastRunRow.tsx';

const PAGE = 20;

/** A game's totals, and each past run with its replay. */
export function History({ onWatch }: { onWatch: Watch }): ReactElement {
  const t = useT();
  const {
    history,
    engine: { game },
  } = useLoadedGame();
  const [all, setAll] = useState<readonly PastRun[]>();
  const [listed, setListed] = useState(PAGE);
  useEffect(() => void pastRuns(game).then(setAll), [game]);
  const runs = readableRuns(history, all ?? []);
  const records = runs.map(({ record }) => record);
  const { figures, remark } = history.totals(records, useLanguage());
  const totals = [
    [m.history.runs, records.length],
    [m.history.wins, records.filter(({ outcome }) => outcome === 'victory').length],
    ...figures,
  ] as const;
  return (
    <>
      <dl className="grid grid-cols-[repeat(auto-fit,minmax(30%,1fr))] gap-2 text-center md:grid-cols-[repeat(auto-fit,minmax(15%,1fr))]">
        {totals.map(([name, value]) => (
          <div
            key={t(name)}
            className="flex flex-col-reverse justify-end rounded-lg bg-black/30 p-2"
          >
            <dt className="text-xs text-muted">{t(name)}</dt>
            <dd className="text-2xl font-bold">{value}</dd>
          </div>
        ))}
      </dl>
      <p className="text-sm text-muted empty:hidden">
        {all?.length === 0 && t(m.history.empty)}
        {remark}
        {all &&
          all.length > runs.length &&
          t(m.history.unreadable, { n: all.length - runs.length })}
      </p>
      <ul className="space-y-2 empty:hidden">
        {runs
          .toReversed()
          .slice(0, listed)
          .map(({ past, record }, index) => (
            <PastRunRow
              key={index}
              record={record}
              endedAt={past.endedAt}
              onWatch={() => onWatch(() => past.replay)}
            />
          ))}
      </ul>
      <div className="flex flex-wrap gap-2">
        {runs.length > listed && (
          <Button onClick={() => setListed(listed + PAGE)}>{t(m.common.showMore)}</Button>
        )}
        <FileButton
          onPick={(file) => {
            const picked = readPickedFile(file);
            return picked.catch(() => undefined).then(() => onWatch(() => picked));
          }}
        >
          {t(m.history.watchReplayFile)}
        </FileButton>
        {Boolean(all?.length) && (
          <Button onClick={() => download(`${game}-history`, all)}>
            {t(m.history.exportHistory)}
          </Button>
        )}
      </div>
    </>
  );
}
