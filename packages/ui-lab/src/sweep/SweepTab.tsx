import type { Axis } from '@game/lab';
import { useT } from '@game/ui';
import type { ReactElement } from 'react';
import { NumberField } from '../NumberInput.tsx';
import { Panel } from '../Panel.tsx';
import { countOptions, Select } from '../Select.tsx';
import { m } from '../messages/index.ts';
import { NumberPicker } from '../numbers/NumberPicker.tsx';
import { presentRanges, rangeAround, rangesIn } from '../numbers/parameters.ts';
import { numberTitle } from '../setup/appearance.ts';
import { changeForm } from '../setup/settings.ts';
import { RUN_COUNTS, type Workbench } from '../setup/workbench.ts';
import { TaskBar } from '../work/TaskBar.tsx';
import { useJob } from '../work/use-job.ts';
import { SweepResult } from './SweepResult.tsx';

const nameOf = (axis: Axis | undefined): string => axis?.parameter.name ?? '';

/** The numbers that were edited, those that the game's targets file suggests, and any others that were chosen. */
function offeredAxes(bench: Workbench, chosen: readonly Axis[]): Axis[] {
  const all = [
    ...bench.edits.map(({ to, ...parameter }) => rangeAround(parameter, bench.edits)),
    ...rangesIn(bench, bench.file).map(({ step, ...axis }) => axis),
    ...chosen,
  ];
  return all.filter((axis) => all.find((each) => nameOf(each) === nameOf(axis)) === axis);
}

/** Moves one number over a range for a curve, or two for a heat map. */
export function SweepTab({ bench }: { bench: Workbench }): ReactElement {
  const t = useT();
  const job = useJob(bench, 'sweep');
  const { id, game, setup, settings, fight } = bench;
  const chosen = presentRanges(bench, settings.sweep?.axes ?? []);
  const offered = offeredAxes(bench, chosen);
  const axes = chosen.length > 0 ? chosen : offered.slice(0, 1);
  const runs = settings.sweep?.runs ?? (fight ? 500 : 50);

  function setAxis(slot: number, axis: Axis | undefined, typedIn?: string): void {
    const [across, up] = slot === 0 ? [axis, axes[1]] : [axes[0], axis];
    const next = [across, nameOf(up) === nameOf(across) ? undefined : up];
    changeForm(id, 'sweep', { axes: next.filter((each) => each !== undefined) }, typedIn);
  }

  const picker = (slot: number, label: string, axis: Axis | undefined): ReactElement => (
    <div className="grid grid-cols-2 gap-x-3 gap-y-1 md:grid-cols-[1fr_6rem_6rem]">
      <Select
        label={label}
        className="max-md:col-span-2"
        value={nameOf(axis)}
        options={[
          ...(slot > 0 ? [['', t(m.sweepTab.noSecondNumber)] as const] : []),
          ...offered
            .filter((other) => slot === 0 || nameOf(other) !== nameOf(axes[0]))
            .map(
              ({ parameter }) =>
                [parameter.name, `${numberTitle(t, game, parameter)} (${parameter.from})`] as const,
            ),
        ]}
        onChange={(name) =>
          setAxis(
            slot,
            offered.find((each) => nameOf(each) === name),
          )
        }
      />
      {axis &&
        (['min', 'max'] as const).map((end) => (
          <NumberField
            key={`${nameOf(axis)} ${end}`}
            label={t(end === 'min' ? m.common.from : m.common.to)}
            value={axis[end]}
            onChange={(value) => setAxis(slot, { ...axis, [end]: value }, `sweep ${slot} ${end}`)}
          />
        ))}
    </div>
  );

  return (
    <>
      <Panel title={t(m.sweepTab.title)}>
        <p className="text-sm text-muted">{t(m.sweepTab.help)}</p>
        {axes.length > 0 && picker(0, t(m.sweepTab.number), axes[0])}
        {axes.length > 0 && picker(1, t(m.sweepTab.secondNumber), axes[1])}
        <NumberPicker
          bench={bench}
          label={t(m.sweepTab.anotherNumber)}
          onPick={(parameter) => setAxis(0, rangeAround(parameter, bench.edits))}
        />
        <TaskBar
          job={job}
          label={t(m.sweepTab.sweep)}
          disabled={axes.length === 0}
          onStart={() => job.start({ type: 'sweep', setup, job: { axes, runs } })}
        >
          <Select
            label={t(m.sweepTab.runsAPoint)}
            className="max-w-40"
            value={runs}
            options={countOptions(RUN_COUNTS, runs)}
            onChange={(count) => changeForm(id, 'sweep', { runs: count })}
          />
        </TaskBar>
      </Panel>
      {job.experiment && job.experiment.result.points.length > 0 && (
        <SweepResult experiment={job.experiment} bench={bench} />
      )}
    </>
  );
}
