import { describeDifference, range, type ReplayRequest } from '@game/lab';
import { useT, Picture } from '@game/ui';
import type { ReactElement } from 'react';
import { amount, signed } from '../figures.ts';
import { Panel, Scroller, TableHead } from '../Panel.tsx';
import { useLabel } from '../labels.ts';
import type { Simulation, Side } from './simulation.ts';

interface Props {
  readonly simulation: Simulation;
  readonly onWatch: (request: ReplayRequest) => void;
}

/** Each metric's mean and spread. Its outliers, and any broken runs, open as replays. */
export function Metrics({
  simulation: { experiment, sides, changes },
  onWatch,
}: Props): ReactElement {
  const t = useT();
  const labelFor = useLabel();
  const { recipe, report } = sides.at(-1) as Side;
  const replayButton = (run: number, text: string, label: string): ReactElement => (
    <button
      type="button"
      aria-label={t({ en: '{text}: watch {label}', zh: '{text}：观看{label}' }, { text, label })}
      className="button min-h-9 min-w-20 justify-end gap-1.5 px-2 font-normal"
      onClick={() => onWatch({ ...recipe, seed: experiment.settings.seed, run })}
    >
      {text}
      <Picture art="play-button" className="text-xs text-accent" />
    </button>
  );
  const title = t({ en: 'Metrics and outliers', zh: '指标与极端对局' });
  const [lowest, highest] = [t({ en: 'Lowest', zh: '最低' }), t({ en: 'Highest', zh: '最高' })];
  const heads = [
    t({ en: 'Metric', zh: '指标' }),
    t({ en: 'Mean', zh: '均值' }),
    t({ en: '95% interval of the mean', zh: '均值的 95% 区间' }),
    t({ en: 'Spread (s.d.)', zh: '标准差' }),
    ...(changes ? [t({ en: 'Change from before', zh: '较改动前' })] : []),
    lowest,
    highest,
  ];
  return (
    <Panel title={title}>
      {report.faults.count > 0 && (
        <div role="alert" className="space-y-1 text-sm text-bad">
          {t(
            {
              en: '{count} runs broke, and count as neither won nor lost.',
              zh: '{count} 局出错，不计胜负。',
            },
            { count: report.faults.count },
          )}
          {report.faults.first.map(({ run, message }) => (
            <p key={run} className="wrap-anywhere">
              {replayButton(run, `#${run}`, t({ en: 'the broken run', zh: '出错的对局' }))}{' '}
              {message}
            </p>
          ))}
        </div>
      )}
      <Scroller label={title}>
        <TableHead heads={heads} />
        <tbody>
          {Object.entries(report.metrics).map(([name, metric]) => {
            const change = changes?.metrics[name];
            return (
              <tr key={name}>
                <th scope="row">{labelFor(name)}</th>
                <td className="font-bold!">{amount(metric.mean)}</td>
                <td>{metric.ci95 && range(...metric.ci95, amount)}</td>
                <td>{amount(metric.sd)}</td>
                {changes && (
                  <td className={change?.clear ? 'text-accent' : 'text-muted'}>
                    {change &&
                      `${signed(change.difference ?? 0)}, ${t(describeDifference(change))}`}
                  </td>
                )}
                <td>
                  {replayButton(
                    metric.lowest.run,
                    amount(metric.lowest.value),
                    `${labelFor(name)}, ${lowest}`,
                  )}
                </td>
                <td>
                  {replayButton(
                    metric.highest.run,
                    amount(metric.highest.value),
                    `${labelFor(name)}, ${highest}`,
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </Scroller>
    </Panel>
  );
}
