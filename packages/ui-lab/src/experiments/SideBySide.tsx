import { alignMeasures, digestsOf, points, range, type Experiment, type Measure } from '@game/lab';
import type { GameParameter } from '@game/lab';
import { readTargets } from '@game/sim';
import { useT } from '@game/ui';
import type { ReactElement } from 'react';
import { Panel, Scroller } from '../Panel.tsx';
import { formatOf, signed } from '../figures.ts';
import { useLabel } from '../labels.ts';
import { m } from '../messages/index.ts';
import { appearanceIn, numberTitle } from '../setup/appearance.ts';
import { partKey, PARTS } from '../setup/conditions.ts';
import { PART_NAMES, useSetupWords } from '../setup/use-setup-words.ts';
import type { Workbench } from '../setup/workbench.ts';
import { useTargetTitle } from '../targets/target-title.ts';

/** The numbers that it moved. */
function parametersOf({ type, job }: Experiment): GameParameter[] {
  if (type === 'sweep') return job.axes.map(({ parameter }) => parameter);
  if (type !== 'tune') return [];
  return readTargets(job.targets).parameters.map((each) => ({ ...each, from: each.min }));
}

function Cell({ measure, first }: { measure?: Measure; first?: Measure }): ReactElement {
  const { of, estimate = null, interval, unit } = measure ?? {};
  if (estimate === null) return <td className="text-muted">–</td>;
  const format = of === 'number' ? String : formatOf(unit);
  const change = typeof first?.estimate === 'number' ? estimate - first.estimate : 0;
  const isApart =
    interval &&
    first?.interval &&
    (interval[0] > first.interval[1] || interval[1] < first.interval[0]);
  return (
    <td className="whitespace-normal">
      <b>{format(estimate)}</b>{' '}
      {Math.abs(change) > 1e-9 && (
        <span className={isApart ? 'font-bold text-accent' : 'text-muted'}>
          ({(unit ? points : signed)(change)}
          {isApart && '*'})
        </span>
      )}
      {interval && <small className="block text-muted">{range(...interval, format)}</small>}
    </td>
  );
}

interface Props {
  readonly bench: Workbench;
  readonly experiments: readonly Experiment[];
}

/** A column for each experiment: how its setup differs, and every figure against the first one's. */
export function SideBySide({ bench, experiments }: Props): ReactElement {
  const [t, labelFor, wordsFor] = [useT(), useLabel(), useSetupWords(bench)];
  const { game, targets } = bench;
  const titleOf = useTargetTitle(game);
  const parameters = experiments.flatMap(parametersOf);
  const parts = PARTS.filter(
    (part) => new Set(experiments.map(({ setup }) => partKey(setup, part))).size > 1,
  );

  function nameOf({ of, name, metric }: Measure): string {
    if (of === 'before') return t(m.sideBySide.before);
    if (of === 'change') return t(m.winRate.changeInPoints);
    if (of === 'winRate' || of === 'metric') return labelFor(name);
    if (of === 'target')
      return titleOf(targets.find(({ target }) => target.name === name)?.target ?? { name });
    if (of === 'piece') {
      const kind = game.content.definitions.find(({ id }) => id === name)?.section ?? '';
      const title = t(appearanceIn(game, kind, name).name);
      return metric === undefined ? title : `${title} (${labelFor(metric)})`;
    }
    const titled = (each: string): string => {
      const [number = '', ...value] = each.split(' = ');
      const parameter = parameters.find((known) => known.name === number);
      return [parameter ? numberTitle(t, game, parameter) : number, ...value].join(' = ');
    };
    return name.split(', ').map(titled).join(', ');
  }

  const textRow = (head: string, textOf: (experiment: Experiment) => string): ReactElement => (
    <tr key={head} className="bg-white/5">
      <th scope="row">{head}</th>
      {experiments.map((experiment, at) => (
        <td key={at} className="min-w-20 wrap-anywhere whitespace-normal">
          {textOf(experiment)}
        </td>
      ))}
    </tr>
  );
  const title = t(m.sideBySide.title);
  return (
    <Panel title={title}>
      <p className="text-xs text-muted">{t(m.sideBySide.help)}</p>
      <Scroller label={title} className="narrow">
        <thead>
          <tr>
            <td />
            {experiments.map(({ name }, at) => (
              <th key={at} className="font-bold! wrap-anywhere whitespace-normal text-ink!">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {parts.map((part) => textRow(t(PART_NAMES[part]), ({ setup }) => wordsFor(setup, part)))}
          {textRow(t(m.common.runs), ({ job }) =>
            'runs' in job ? `${job.runs}` : `${job.mostRuns ?? t(m.targetsTab.fullBudget)}`,
          )}
          {alignMeasures(experiments).map((row, line) => (
            <tr key={line}>
              <th scope="row">{nameOf(row.find(Boolean) as Measure)}</th>
              {row.map((measure, at) => (
                <Cell key={at} measure={measure} first={at > 0 ? row[0] : undefined} />
              ))}
            </tr>
          ))}
          {experiments.some((each) => digestsOf(each).length > 0) &&
            textRow(t(m.winRate.digest), (each) => digestsOf(each).at(-1) ?? '–')}
        </tbody>
      </Scroller>
    </Panel>
  );
}
