import type { Axis, GameParameter, Sweep } from '@game/lab';
import { useT } from '@game/ui';
import { useState, type ReactElement } from 'react';
import { m } from '../messages/index.ts';
import { ownerOf } from '../setup/appearance.ts';
import { presentParameters, RUN_COUNTS, type Experiment } from '../setup/experiment.ts';
import { NumberInput } from '../NumberInput.tsx';
import { Panel } from '../Panel.tsx';
import { Select } from '../Select.tsx';
import { TaskBar } from '../work/TaskBar.tsx';
import { useTask, type Work } from '../work/use-task.ts';
import { fixedEdits, SweepResult, type Swept } from './SweepResult.tsx';

/** From half the present value to half as much again, and wide enough for the edit. */
function around(parameter: GameParameter, to: number): Axis {
  const tidy =
    Number.isInteger(parameter.from) && Number.isInteger(to)
      ? Math.round
      : (value: number) => +value.toPrecision(2);
  const ends = [tidy(parameter.from / 2), tidy(parameter.from * 1.5), to];
  return { parameter, min: Math.min(...ends), max: Math.max(...ends) };
}

/** The numbers that were edited, and then those that the game's targets file suggests. */
function axesOf({ game, options, edits, targets }: Experiment): Axis[] {
  const suggested = presentParameters(game, options, targets.parameters)
    .filter((parameter) => !edits.some(({ name }) => name === parameter.name))
    .map((parameter) => ({ parameter, min: parameter.min, max: parameter.max }));
  return [...edits.map(({ to, ...parameter }) => around(parameter, to)), ...suggested];
}

function sweep(experiment: Experiment, axes: readonly Axis[], runs: number): Work<Swept> {
  const { recipe, settings } = experiment;
  const request = {
    ...recipe,
    axes,
    runs,
    seed: settings.seed,
    edits: fixedEdits(experiment, axes),
  };
  return async (lab, watch) => {
    const onPartial = (peek: () => Sweep): void =>
      watch.onPartial?.(() => ({ ...peek(), experiment }));
    return { ...(await lab.sweep(request, { ...watch, onPartial })), experiment };
  };
}

/** Moves one number over a range for a curve, or two for a heat map. */
export function SweepTab({ experiment }: { experiment: Experiment }): ReactElement {
  const t = useT();
  const task = useTask<Swept>();
  const offered = axesOf(experiment);
  const [names, setNames] = useState<readonly string[]>([]);
  const [ranges, setRanges] = useState<Readonly<Record<string, Partial<Axis>>>>({});
  const [runs, setRuns] = useState<number>();
  const named = (name?: string): Axis | undefined =>
    offered.find(({ parameter }) => parameter.name === name);
  const first = named(names[0]) ?? offered[0];
  const second = names[1] === first?.parameter.name ? undefined : named(names[1]);
  const [across, up] = [first, second].map(
    (axis) => axis && { ...axis, ...ranges[axis.parameter.name] },
  );
  const axes = [across, up].filter((axis) => axis !== undefined);
  const each = runs ?? (experiment.fight ? 500 : 50);

  const picker = (slot: number, label: string, axis: Axis | undefined): ReactElement => (
    <div className="grid grid-cols-2 gap-x-3 gap-y-1 md:grid-cols-[1fr_6rem_6rem]">
      <Select
        label={label}
        className="max-md:col-span-2"
        value={axis?.parameter.name ?? ''}
        options={[
          ...(slot > 0 ? [['', t(m.sweepTab.noSecondNumber)] as const] : []),
          ...offered
            .filter((other) => slot === 0 || other !== first)
            .map(
              ({ parameter }) =>
                [
                  parameter.name,
                  `${t(ownerOf(experiment.game, parameter).name)}: ${parameter.path} (${parameter.from})`,
                ] as const,
            ),
        ]}
        onChange={(name) => setNames(slot === 0 ? [name, names[1] ?? ''] : [names[0] ?? '', name])}
      />
      {axis &&
        (['min', 'max'] as const).map((end) => (
          <label key={`${axis.parameter.name} ${end}`} className="text-sm text-muted">
            {t(end === 'min' ? m.sweepTab.from : m.sweepTab.to)}
            <NumberInput
              value={axis[end]}
              onChange={(value) =>
                setRanges({
                  ...ranges,
                  [axis.parameter.name]: { ...ranges[axis.parameter.name], [end]: value },
                })
              }
            />
          </label>
        ))}
    </div>
  );

  return (
    <>
      <Panel title={t(m.sweepTab.title)}>
        <p className="text-sm text-muted">{t(m.sweepTab.help)}</p>
        {picker(0, t(m.sweepTab.number), across)}
        {picker(1, t(m.sweepTab.secondNumber), up)}
        <TaskBar
          task={task}
          label={t(m.sweepTab.sweep)}
          disabled={axes.length === 0}
          onStart={() => task.start(sweep(experiment, axes, each))}
        >
          <Select
            label={t(m.sweepTab.runsAPoint)}
            className="w-32"
            value={each}
            options={RUN_COUNTS.map((count) => [count, `${count}`])}
            onChange={setRuns}
          />
        </TaskBar>
      </Panel>
      {task.result && task.result.points.length > 0 && (
        <SweepResult sweep={task.result} experiment={experiment} />
      )}
    </>
  );
}
