import type { Dial } from '@game/lab';
import { useT } from '@game/ui';
import { useState, type ReactElement } from 'react';
import { ownerOf } from '../bench/looks.ts';
import { presentDials, RUN_COUNTS, type Study } from '../bench/study.ts';
import { NumberInput } from '../NumberInput.tsx';
import { Panel } from '../Panel.tsx';
import { Select } from '../Select.tsx';
import { TaskBar } from '../work/TaskBar.tsx';
import { useTask } from '../work/use-task.ts';
import { sweep, type Axis, type Sweep } from './sweep.ts';
import { SweepResult } from './SweepResult.tsx';

/** From half the present value to half as much again, and wide enough for the edit. */
function around(dial: Dial, to: number): Axis {
  const tidy =
    Number.isInteger(dial.from) && Number.isInteger(to)
      ? Math.round
      : (value: number) => +value.toPrecision(2);
  const ends = [tidy(dial.from / 2), tidy(dial.from * 1.5), to];
  return { dial, min: Math.min(...ends), max: Math.max(...ends) };
}

/** The numbers that were edited, and then those that the game's targets file suggests. */
function axesOf({ game, play, edits, targets }: Study): Axis[] {
  const suggested = presentDials(game, play.options, targets.parameters).map((dial) => {
    const { min, max } = dial;
    const name = dial.patch === undefined ? dial.path : `${dial.in}/${dial.patch}.${dial.path}`;
    return { dial: { ...dial, name }, min, max };
  });
  return [
    ...edits.map(({ to, ...dial }) => around(dial, to)),
    ...suggested.filter(({ dial }) => !edits.some(({ name }) => name === dial.name)),
  ];
}

/** Moves one number over a range for a curve, or two for a heat map. */
export function SweepTab({ study }: { study: Study }): ReactElement {
  const t = useT();
  const task = useTask<Sweep>();
  const offered = axesOf(study);
  const [names, setNames] = useState<readonly string[]>([]);
  const [ranges, setRanges] = useState<Readonly<Record<string, Partial<Axis>>>>({});
  const [runs, setRuns] = useState<number>();
  const named = (name?: string): Axis | undefined => offered.find(({ dial }) => dial.name === name);
  const first = named(names[0]) ?? offered[0];
  const second = names[1] === first?.dial.name ? undefined : named(names[1]);
  const [across, up] = [first, second].map(
    (axis) => axis && { ...axis, ...ranges[axis.dial.name] },
  );
  const axes = [across, up].filter((axis) => axis !== undefined);
  const each = runs ?? (study.fight ? 500 : 50);

  const picker = (slot: number, label: string, axis: Axis | undefined): ReactElement => (
    <div className="grid grid-cols-2 gap-x-3 gap-y-1 md:grid-cols-[1fr_6rem_6rem]">
      <Select
        label={label}
        className="max-md:col-span-2"
        value={axis?.dial.name ?? ''}
        options={[
          ...(slot > 0 ? [['', t({ en: 'None: draw a curve', zh: '无：绘制曲线' })] as const] : []),
          ...offered
            .filter((other) => slot === 0 || other !== first)
            .map(
              ({ dial }) =>
                [
                  dial.name,
                  `${t(ownerOf(study.game, dial).name)}: ${dial.path} (${dial.from})`,
                ] as const,
            ),
        ]}
        onChange={(name) => setNames(slot === 0 ? [name, names[1] ?? ''] : [names[0] ?? '', name])}
      />
      {axis &&
        (['min', 'max'] as const).map((end) => (
          <label key={`${axis.dial.name} ${end}`} className="text-sm text-muted">
            {t(end === 'min' ? { en: 'From', zh: '从' } : { en: 'To', zh: '到' })}
            <NumberInput
              value={axis[end]}
              onChange={(value) =>
                setRanges({
                  ...ranges,
                  [axis.dial.name]: { ...ranges[axis.dial.name], [end]: value },
                })
              }
            />
          </label>
        ))}
    </div>
  );

  return (
    <>
      <Panel title={t({ en: 'What if it were…', zh: '如果改成……' })}>
        <p className="text-sm text-muted">
          {t({
            en: 'Move one number for a curve, or two for a heat map. Any number that you edit joins these lists.',
            zh: '变动一个数值得到曲线，两个则得到热力图。你修改过的数值都会出现在列表中。',
          })}
        </p>
        {picker(0, t({ en: 'Number', zh: '数值' }), across)}
        {picker(1, t({ en: 'Second number', zh: '第二个数值' }), up)}
        <TaskBar
          task={task}
          label={t({ en: 'Sweep', zh: '开始扫描' })}
          disabled={axes.length === 0}
          onStart={() => task.start(sweep(study, axes, each))}
        >
          <Select
            label={t({ en: 'Runs a point', zh: '每点局数' })}
            className="w-32"
            value={each}
            options={RUN_COUNTS.map((count) => [count, `${count}`])}
            onChange={setRuns}
          />
        </TaskBar>
      </Panel>
      {task.result && task.result.points.length > 0 && (
        <SweepResult sweep={task.result} study={study} />
      )}
    </>
  );
}
