import { describeDifference, range } from '@game/lab';
import { Button, useT, Picture } from '@game/ui';
import type { ReactElement } from 'react';
import { amount, signed } from '../figures.ts';
import { Panel, Scroller, TableHead } from '../Panel.tsx';
import { useLabel } from '../labels.ts';
import { m } from '../messages/index.ts';
import type { Simulation, Side } from './simulation.ts';

interface Props {
  readonly simulation: Simulation;
  readonly onWatch: (run: number) => void;
}

/** Each metric's mean and spread. Its outliers, and any broken runs, open as replays. */
export function Metrics({ simulation: { sides, changes }, onWatch }: Props): ReactElement {
  const t = useT();
  const labelFor = useLabel();
  const { report } = sides.at(-1) as Side;
  const replayButton = (run: number, text: string, label: string): ReactElement => (
    <Button
      aria-label={t(m.metrics.watch, { text, label })}
      className="min-h-9 min-w-20 justify-end gap-1.5 px-2 font-normal"
      onClick={() => onWatch(run)}
    >
      {text}
      <Picture art="play-button" className="text-xs text-accent" />
    </Button>
  );
  const title = t(m.metrics.metricsAndOutliers);
  const [lowest, highest] = [t(m.metrics.lowest), t(m.metrics.highest)];
  const heads = [
    t(m.metrics.metric),
    t(m.metrics.mean),
    t(m.metrics.interval),
    t(m.metrics.spread),
    ...(changes ? [t(m.metrics.changeFromBefore)] : []),
    lowest,
    highest,
  ];
  return (
    <Panel title={title}>
      {report.faults.count > 0 && (
        <div role="alert" className="space-y-1 text-sm text-bad">
          {t(m.metrics.faults, { count: report.faults.count })}
          {report.faults.first.map(({ run, message }) => (
            <p key={run} className="wrap-anywhere">
              {replayButton(run, `#${run}`, t(m.metrics.brokenRun))} {message}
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
