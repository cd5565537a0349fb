import type { GameId } from '@game/catalog';
import { InputError, type Text } from '@game/kernel';
import { useEffect, useState, type ReactElement } from 'react';
import { useT } from '../../settings/language.ts';
import type { PastRun } from '../../storage/database.ts';
import { download } from '../../storage/download.ts';
import { pastRuns } from '../../storage/history.ts';
import { readPickedFile } from '../../storage/read-file.ts';
import { FileButton } from '../../components/FileButton.tsx';
import type { Watch } from '../kit.ts';
import { PastRunRow, type BaseRecord, type Telling } from './PastRunRow.tsx';

const PAGE = 20;

interface Props<R> {
  readonly game: GameId;
  /** Checks a stored record, or throws an `InputError`. */
  readonly read: (stored: unknown) => R;
  /** The game's own four figures, of records from the oldest. */
  readonly figures: (records: readonly R[]) => readonly (readonly [Text, string | number])[];
  readonly remark?: (records: readonly R[]) => string | undefined;
  readonly tell: (record: R) => Telling;
  readonly onWatch: Watch;
}

/** The greatest of one figure, or 0. */
export function best<R>(records: readonly R[], of: (record: R) => number): number {
  return records.reduce((most, record) => Math.max(most, of(record)), 0);
}

/** A game's history: its totals, and each run with its replay. */
export function PastRuns<R extends BaseRecord>({
  game,
  read,
  figures,
  remark,
  tell,
  onWatch,
}: Props<R>): ReactElement {
  const t = useT();
  const [all, setAll] = useState<readonly PastRun[]>();
  const [listed, setListed] = useState(PAGE);
  useEffect(() => void pastRuns(game).then(setAll), [game]);
  const runs = (all ?? []).flatMap((past) => {
    try {
      return [{ past, record: read(past.record) }];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
  const records = runs.map(({ record }) => record);
  const totals = [
    [{ en: 'Runs', zh: '局数' }, records.length],
    [{ en: 'Wins', zh: '胜场' }, records.filter(({ outcome }) => outcome === 'victory').length],
    ...figures(records),
  ] as const;
  return (
    <>
      <dl className="grid grid-cols-3 gap-2 text-center md:grid-cols-6">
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
        {all?.length === 0 &&
          t({
            en: 'Runs that you finish or give up are listed here.',
            zh: '结束或放弃的对局会记录在这里。',
          })}
        {remark?.(records)}
        {all &&
          all.length > runs.length &&
          t(
            {
              en: ' Entries that this version cannot read, and has kept: {n}.',
              zh: '有{n}条记录无法读取，已原样保留。',
            },
            { n: all.length - runs.length },
          )}
      </p>
      <ul className="space-y-2 empty:hidden">
        {runs
          .toReversed()
          .slice(0, listed)
          .map(({ past, record }, index) => (
            <PastRunRow
              key={index}
              seed={record.seed}
              outcome={record.outcome}
              endedAt={past.endedAt}
              {...tell(record)}
              onWatch={() => onWatch(() => past.replay)}
            />
          ))}
      </ul>
      <div className="flex flex-wrap gap-2">
        {runs.length > listed && (
          <button type="button" className="button" onClick={() => setListed(listed + PAGE)}>
            {t({ en: 'Show more', zh: '显示更多' })}
          </button>
        )}
        <FileButton
          onPick={(file) => {
            const picked = readPickedFile(file);
            return picked.catch(() => undefined).then(() => onWatch(() => picked));
          }}
        >
          {t({ en: 'Watch a replay file', zh: '打开回放文件' })}
        </FileButton>
        {Boolean(all?.length) && (
          <button type="button" className="button" onClick={() => download(`${game}-history`, all)}>
            {t({ en: 'Export history', zh: '导出历史记录' })}
          </button>
        )}
      </div>
    </>
  );
}
