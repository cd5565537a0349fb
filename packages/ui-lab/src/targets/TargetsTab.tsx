import { spellOut, targetsOf } from '@game/lab';
import { check, type Checked, type Play, type Verdict, type WrittenTarget } from '@game/sim';
import { useT } from '@game/ui';
import { useMemo, useState, type ReactElement } from 'react';
import { conditionsOf, type Conditions } from '../bench/conditions.ts';
import { recipeOf, type Study } from '../bench/study.ts';
import { useTargetTitle } from '../bench/target-title.ts';
import { Panel, Scroller, TableHead } from '../Panel.tsx';
import { Result } from '../Result.tsx';
import { Select } from '../Select.tsx';
import { TaskBar } from '../work/TaskBar.tsx';
import { useTask, type Work } from '../work/use-task.ts';
import { TargetRow } from './TargetRow.tsx';

/** 0 stands for the budgets of the file. */
const BUDGETS = [50, 200, 0];

function checking(study: Study, written: readonly WrittenTarget[], budget: number): Work<Checked> {
  const { bench, products, targets: file } = study;
  // Each target says for itself who plays and how hard, but the rule set is the bench's.
  const { rules } = bench.options;
  const under = (play: Play): Play =>
    rules === undefined ? play : { ...play, options: { ...play.options, rules } };
  const capped = written.map((target) => ({
    ...target,
    budget: budget ? Math.min(budget, target.budget ?? budget) : target.budget,
  }));
  return async (setUp, watch) => {
    const targets = await targetsOf(capped, (play) =>
      setUp(recipeOf(study, under(play), products)),
    );
    return check({ targets, seed: bench.seed, budget: file.budget }, watch);
  };
}

/** The bench's fight, bot and other options have no bearing on a check. */
function conditions(study: Study): Conditions {
  const { rules } = study.bench.options;
  const { packs, edits, seed } = conditionsOf(study);
  return { options: rules === undefined ? '' : `rules ${rules}`, packs, edits, seed };
}

/** The game's own targets, checked under the bench's packs and edits. */
export function TargetsTab({ study }: { study: Study }): ReactElement {
  const t = useT();
  const task = useTask<Checked>();
  const [search, setSearch] = useState('');
  const [budget, setBudget] = useState(200);
  const [checked, setChecked] = useState<Conditions>();
  const { game, targets } = study;
  const all = useMemo(() => spellOut(game, targets.targets), [game, targets]);
  const titleOf = useTargetTitle(game);
  const wanted = search.trim().toLowerCase();
  const chosen = all.filter((target) =>
    [target.name, titleOf(target)].some((name) => name.toLowerCase().includes(wanted)),
  );
  const findings = new Map(task.result?.targets.map((finding) => [finding.name, finding]));
  const count = (kind: Verdict): number =>
    task.result?.targets.filter(({ verdict, runs }) => runs > 0 && verdict === kind).length ?? 0;
  const title = t({ en: 'The designer’s targets', zh: '设计目标' });
  const heads = [
    t({ en: 'Target', zh: '目标' }),
    t({ en: 'Verdict', zh: '结论' }),
    t({ en: 'Estimate', zh: '估计值' }),
    t({ en: 'Band', zh: '目标区间' }),
    t({ en: '95% interval over the band', zh: '95% 区间与目标区间' }),
    t({ en: 'Runs', zh: '局数' }),
  ];
  return (
    <>
      <TaskBar
        task={task}
        label={t({ en: 'Check {n}', zh: '检查 {n} 项' }, { n: chosen.length })}
        disabled={chosen.length === 0}
        onStart={() => {
          setChecked(conditions(study));
          task.start(checking(study, chosen, budget));
        }}
      >
        <label className="w-40 text-sm text-muted">
          {t({ en: 'Only names with', zh: '名称包含' })}
          <input
            type="search"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
            className="control"
          />
        </label>
        <Select
          label={t({ en: 'Most runs for each', zh: '每项最多局数' })}
          className="w-40"
          value={budget}
          options={BUDGETS.map((runs) => [
            runs,
            runs ? `${runs}` : t({ en: 'The full budget', zh: '完整预算' }),
          ])}
          onChange={setBudget}
        />
      </TaskBar>
      <Result then={task.result && checked} now={conditions(study)}>
        <Panel title={title}>
          <p className="text-sm text-muted">
            {task.result ? (
              <b className="text-ink">
                {t(
                  {
                    en: '{pass} passed, {fail} failed, {open} inconclusive.',
                    zh: '{pass} 项通过，{fail} 项未通过，{open} 项无定论。',
                  },
                  { pass: count('pass'), fail: count('fail'), open: count('inconclusive') },
                )}
              </b>
            ) : (
              t({
                en: 'A target passes when its whole interval lies inside the band. Runs go only to those still in doubt.',
                zh: '整个区间都落在目标范围内才算通过。对局只会用在尚无定论的目标上。',
              })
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
