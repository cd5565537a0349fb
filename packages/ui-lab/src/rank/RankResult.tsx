import { range, summarizeRanking, type Experiment } from '@game/lab';
import { Picture, useLanguage, useT } from '@game/ui';
import { useMemo, type ReactElement } from 'react';
import { Alert } from '../Alert.tsx';
import { PAINT, TONE_PAINT } from '../Chart.tsx';
import { IntervalBar, scaleAround } from '../IntervalBar.tsx';
import { Panel } from '../Panel.tsx';
import { Result } from '../Result.tsx';
import { formatOf, signed, type Interval } from '../figures.ts';
import { useLabel } from '../labels.ts';
import { m } from '../messages/index.ts';
import { showNumbers } from '../numbers/search.ts';
import type { Workbench } from '../setup/workbench.ts';
import { RankChart } from './RankChart.tsx';
import { rowsOf, type RankRow } from './rows.ts';

function PieceButton({ row: { kind, id, title, art, icon } }: { row: RankRow }): ReactElement {
  const t = useT();
  const label = t(m.rankTab.numbersOf, { name: title });
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className="inline-flex min-h-8 items-center gap-2 text-left underline decoration-white/30 underline-offset-4 hover:text-accent"
      onClick={() => showNumbers(kind, id)}
    >
      <Picture art={art} icon={icon} className="shrink-0 text-xl" />
      {title}
    </button>
  );
}

interface EffectProps extends Pick<RankRow, 'effect' | 'ci95' | 'paint'> {
  readonly scale: Interval;
  readonly format: (value: number) => string;
}

/** Two cells: the figure, and its interval on the table's scale. */
function Effect({ effect, ci95, paint, scale, format }: EffectProps): ReactElement {
  const t = useT();
  const ends = ci95 ? range(...ci95, format) : '?';
  return (
    <>
      <td>
        <b>{effect === null ? '?' : format(effect)}</b>{' '}
        <small className="text-muted max-md:hidden">({ends})</small>
      </td>
      <td className="w-[30%] min-w-20">
        <IntervalBar
          {...{ scale, paint, estimate: effect, interval: ci95 }}
          label={t(m.common.interval, { range: ends })}
        />
      </td>
    </>
  );
}

const scaleOf = (all: readonly Pick<RankRow, 'effect' | 'ci95'>[]): Interval =>
  scaleAround([0, ...all.flatMap(({ effect, ci95 }) => [effect, ...(ci95 ?? [])])], 0.03);

/** The pairs, the chart, and every piece from the strongest to the weakest. */
export function RankResult({
  bench,
  experiment,
}: {
  bench: Workbench;
  experiment: Experiment<'rank'>;
}): ReactElement {
  const [t, language, labelFor] = [useT(), useLanguage(), useLabel()];
  const { result } = experiment;
  const metric = result.metric && labelFor(result.metric);
  const summary = useMemo(
    () => summarizeRanking({ ...result, metric }, language),
    [result, metric, language],
  );
  const rows = useMemo(
    () => rowsOf(t, bench.game, result, summary),
    [t, bench.game, result, summary],
  );
  const format = metric === undefined ? formatOf('points') : signed;
  const [hasRarity, hasPrice] = (['rarity', 'price'] as const).map((key) =>
    rows.some((row) => row[key] !== undefined),
  );
  const [scale, pairScale] = [scaleOf(rows), scaleOf(result.pairs)];
  const pairs = summary.sections?.[0];
  const effectHead = (
    <th colSpan={2} className="text-center!">
      {metric ?? t(m.rankTab.effect)}
    </th>
  );
  return (
    <Result experiment={experiment} bench={bench}>
      {summary.warnings.length > 0 && <Alert>{summary.warnings.join('\n')}</Alert>}
      <RankChart rows={rows} measure={metric ?? t(m.rankTab.effect)} format={format} />
      {pairs && result.pairsTested > 0 && (
        <Panel title={pairs.title}>
          <p className="text-sm">{pairs.headlines[0]}</p>
          {result.pairs.length > 0 && (
            <table>
              <thead>
                <tr>
                  <th>{pairs.heads[0]}</th>
                  <th colSpan={2} className="text-center!">
                    {pairs.heads[1]}
                  </th>
                </tr>
              </thead>
              <tbody>
                {result.pairs.map(({ ids, clear, ...pair }, at) => (
                  <tr key={ids.join()}>
                    <th scope="row">
                      <span className="flex flex-wrap items-center gap-x-3">
                        {rows.map(
                          (row) => ids.includes(row.id) && <PieceButton key={row.id} row={row} />,
                        )}
                        <small className="text-muted">{pairs.figures[at]?.cells[0]}</small>
                      </span>
                    </th>
                    <Effect
                      {...pair}
                      format={format}
                      scale={pairScale}
                      paint={clear ? TONE_PAINT.bad : PAINT.after}
                    />
                  </tr>
                ))}
              </tbody>
            </table>
          )}
          <p className="text-xs text-muted empty:hidden">{pairs.footnotes.join(' ')}</p>
        </Panel>
      )}
      <Panel title={t(m.rankTab.ranking)}>
        <p className="text-sm">{summary.headlines[0]}</p>
        <p className="text-xs text-muted">{summary.footnotes.slice(0, -1).join(' ')}</p>
        <table>
          <thead>
            <tr>
              <th>{labelFor(experiment.job.kind)}</th>
              {hasRarity && <th className="max-md:hidden">{t(m.rankTab.rarity)}</th>}
              {hasPrice && <th className="max-md:hidden">{t(m.rankTab.price)}</th>}
              {effectHead}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.id}>
                <th scope="row">
                  <span className="flex flex-wrap items-center gap-x-2">
                    <PieceButton row={row} />
                    <small className="font-bold" style={{ color: row.paint }}>
                      {row.standing}
                    </small>
                  </span>
                  <small className="block text-muted md:hidden">
                    {[row.rarity && labelFor(row.rarity), row.price].filter(Boolean).join(' · ')}
                  </small>
                </th>
                {hasRarity && (
                  <td className="text-muted max-md:hidden">{row.rarity && labelFor(row.rarity)}</td>
                )}
                {hasPrice && <td className="text-muted max-md:hidden">{row.price}</td>}
                <Effect {...row} format={format} scale={scale} />
              </tr>
            ))}
          </tbody>
        </table>
        <p className="text-xs text-muted">
          {t(m.winRate.digest)} <code>{result.digest}</code>
        </p>
      </Panel>
    </Result>
  );
}
