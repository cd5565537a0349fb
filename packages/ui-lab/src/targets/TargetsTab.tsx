import { changeOf, countVerdicts, expandTargets } from '@game/lab';
import type { CheckReport, WrittenTarget } from '@game/sim';
import { useT } from '@game/ui';
import { useMemo, useState, type ReactElement } from 'react';
import { m } from '../messages/index.ts';
import { conditionsOf, type Conditions } from '../setup/conditions.ts';
import type { Experiment } from '../setup/experiment.ts';
import { useTargetTitle } from './target-title.ts';
import { Panel, Scroller, TableHead } from '../Panel.tsx';
import { Result } from '../Result.tsx';
import { Select } from '../Select.tsx';
import { TaskBar } from '../work/TaskBar.tsx';
import { useTask, type Work } from '../work/use-task.ts';
import { TargetRow } from './TargetRow.tsx';

/** 0 stands for the budgets of the file. */
const BUDGETS = [50, 200, 0];

function checking(
  experiment: Experiment,
  chosen: readonly WrittenTarget[],
  budget: number,
): Work<CheckReport> {
  const { id, packs, settings, overrides, targets: file } = experiment;
  const targets = chosen.map((target) => ({
    ...target,
    budget: budget ? Math.min(budget, target.budget ?? budget) : target.budget,
  }));
  // Each target says for itself who plays and how hard, but the rule set is the setup's.
  const { rules } = settings.options;
  const request = {
    game: id,
    packs,
    options: rules === undefined ? {} : { rules },
    change: changeOf(overrides),
    targets: { ...file, targets },
    seed: settings.seed,
  };
  return (lab, watch) => lab.check(request, watch);
}

/** The setup's fight, bot and other options have no bearing on a check. */
function conditions(experiment: Experiment): Conditions {
  const { rules } = experiment.settings.options;
  const { packs, edits, seed } = conditionsOf(experiment);
  return { options: rules === undefined ? '' : `rules ${rules}`, packs, edits, seed };
}

/** The game's own targets, checked under the setup's packs and edits. */
export function TargetsTab({ experiment }: { experiment: Experiment }): ReactElement {
  const t = useT();
  const task = useTask<CheckReport>();
  const [search, setSearch] = useState('');
  const [budget, setBudget] = useState(200);
  const [checked, setChecked] = useState<Conditions>();
  const { game, targets } = experiment;
  const all = useMemo(() => expandTargets(game, targets.targets), [game, targets]);
  const titleOf = useTargetTitle(game);
  const wanted = search.trim().toLowerCase();
  const chosen = all.filter((target) =>
    [target.name, titleOf(target)].some((name) => name.toLowerCase().includes(wanted)),
  );
  const findings = new Map(task.result?.targets.map((finding) => [finding.name, finding]));
  const title = t(m.targetsTab.title);
  const heads = [
    t(m.common.target),
    t(m.targetsTab.verdict),
    t(m.targetsTab.estimate),
    t(m.targetsTab.band),
    t(m.targetsTab.interval),
    t(m.common.runs),
  ];
  if (all.length === 0)
    return (
      <Panel title={title}>
        <p className="text-sm text-muted">{t(m.targetsTab.none)}</p>
      </Panel>
    );
  return (
    <>
      <TaskBar
        task={task}
        label={t(m.targetsTab.check, { n: chosen.length })}
        disabled={chosen.length === 0}
        onStart={() => {
          setChecked(conditions(experiment));
          task.start(checking(experiment, chosen, budget));
        }}
      >
        <label className="w-40 text-sm text-muted">
          {t(m.targetsTab.filter)}
          <input
            type="search"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
            className="control"
          />
        </label>
        <Select
          label={t(m.targetsTab.budget)}
          className="w-40"
          value={budget}
          options={BUDGETS.map((runs) => [runs, runs ? `${runs}` : t(m.targetsTab.fullBudget)])}
          onChange={setBudget}
        />
      </TaskBar>
      <Result then={task.result && checked} now={conditions(experiment)}>
        <Panel title={title}>
          <p className="text-sm text-muted">
            {task.result ? (
              <b className="text-ink">
                {t(...countVerdicts(task.result.targets.filter(({ runs }) => runs > 0)))}
              </b>
            ) : (
              t(m.targetsTab.help)
            )}
          </p>
          <Scroller label={title}>
            <TableHead heads={heads} />
            <tbody>
              {chosen.map((target) => (
                <TargetRow
                  key={target.name}
                  target={target}
                  title={titleOf(target)}
                  finding={findings.get(target.name)}
                />
              ))}
            </tbody>
          </Scroller>
        </Panel>
      </Result>
    </>
  );
}
