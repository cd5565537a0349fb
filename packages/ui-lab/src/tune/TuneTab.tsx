import { Button, IconButton, useT } from '@game/ui';
import type { ReactElement } from 'react';
import { Panel } from '../Panel.tsx';
import { countOptions, Select } from '../Select.tsx';
import { m } from '../messages/index.ts';
import { changeForm } from '../setup/settings.ts';
import { bandFor, type Workbench } from '../setup/workbench.ts';
import { AddTarget } from '../targets/AddTarget.tsx';
import { BudgetSelect } from '../targets/BudgetSelect.tsx';
import type { OwnTarget } from '../targets/own-targets.ts';
import { TargetRow } from '../targets/TargetRow.tsx';
import { useTargetTitle } from '../targets/target-title.ts';
import { targetsFile, tunedRanges } from '../targets/targets-file.ts';
import { TaskBar } from '../work/TaskBar.tsx';
import { useJob } from '../work/use-job.ts';
import { Ranges } from './Ranges.tsx';
import { TuneProgress, TuneResult } from './TuneResult.tsx';

const TRIALS = [10, 30, 100, 200];

/** Until some are chosen: the designer's own, or else the one for what the setup plays, or else the first. */
function chosenTargets(bench: Workbench): OwnTarget[] {
  const { targets, settings, setup } = bench;
  const keys = settings.tune?.targets;
  if (keys) return targets.filter(({ key }) => keys.includes(key));
  const own = targets.filter(({ target, original }) => target !== original);
  const band = bandFor(bench, setup) ?? targets[0]?.target;
  return own.length > 0 ? own : targets.filter(({ target }) => target === band);
}

/** Searches for the smallest change to some numbers that meets some targets. */
export function TuneTab({ bench }: { bench: Workbench }): ReactElement {
  const t = useT();
  const job = useJob(bench, 'tune');
  const { id, game, setup, settings, targets } = bench;
  const titleOf = useTargetTitle(game);
  const { trials = 200, mostRuns = 0 } = settings.tune ?? {};
  const [chosen, ranges] = [chosenTargets(bench), tunedRanges(bench)];
  const others = targets.filter((each) => !chosen.includes(each));
  const choose = (next: readonly OwnTarget[]): void =>
    changeForm(id, 'tune', { targets: next.map(({ key }) => key) });
  const tune = (): void =>
    job.start({
      ...{ type: 'tune', setup },
      job: { targets: targetsFile(bench, chosen, ranges), trials, mostRuns: mostRuns || undefined },
    });
  return (
    <>
      <Panel title={t(m.tuneTab.title)}>
        <p className="text-sm text-muted">{t(m.tuneTab.help)}</p>
        <h3 className="font-semibold">{t(m.tuneTab.targets)}</h3>
        <ul aria-label={t(m.tuneTab.targets)} className="max-h-72 overflow-y-auto px-1">
          {chosen.map((own) => (
            <li key={own.key}>
              <TargetRow
                target={own.target}
                title={titleOf(own.target)}
                trailing={
                  <IconButton
                    icon="✕"
                    label={t(m.common.remove, { name: titleOf(own.target) })}
                    onClick={() => choose(chosen.filter((each) => each !== own))}
                  />
                }
              />
            </li>
          ))}
        </ul>
        <AddTarget
          bench={bench}
          onAdded={(key) =>
            changeForm(id, 'tune', { targets: [...chosen.map((each) => each.key), key] })
          }
        >
          {others.length > 0 && (
            <Select
              label={t(m.tuneTab.alsoMeet)}
              className="flex-[1_1_12rem]"
              value=""
              options={[
                ['', t(m.tuneTab.choose)],
                ...others.map(({ key, target }) => [key, titleOf(target)] as const),
              ]}
              onChange={(key) => choose([...chosen, ...others.filter((each) => each.key === key)])}
            />
          )}
          {others.length > 1 && (
            <Button className="px-3" onClick={() => choose(targets)}>
              {t(m.tuneTab.all, { n: targets.length })}
            </Button>
          )}
        </AddTarget>
        <Ranges bench={bench} ranges={ranges} />
        <TaskBar
          job={job}
          label={t(m.tuneTab.tune)}
          disabled={chosen.length === 0 || ranges.length === 0}
          onStart={tune}
        >
          <Select
            label={t(m.tuneTab.trials)}
            value={trials}
            options={countOptions(TRIALS, trials)}
            onChange={(count) => changeForm(id, 'tune', { trials: count })}
          />
          <BudgetSelect
            value={mostRuns}
            onChange={(runs) => changeForm(id, 'tune', { mostRuns: runs })}
          />
        </TaskBar>
      </Panel>
      {job.busy
        ? job.task?.tuning && (
            <TuneProgress bench={bench} ranges={ranges} progress={job.task.tuning} />
          )
        : job.experiment && <TuneResult bench={bench} experiment={job.experiment} />}
    </>
  );
}
