import { countVerdicts } from '@game/lab';
import { Button, download, useT } from '@game/ui';
import type { ReactElement } from 'react';
import { Panel } from '../Panel.tsx';
import { Result } from '../Result.tsx';
import { TextField } from '../TextField.tsx';
import { m } from '../messages/index.ts';
import { changeForm, changeLabSettings } from '../setup/settings.ts';
import type { Workbench } from '../setup/workbench.ts';
import { TaskBar } from '../work/TaskBar.tsx';
import { useJob } from '../work/use-job.ts';
import { AddTarget } from './AddTarget.tsx';
import { BudgetSelect } from './BudgetSelect.tsx';
import { TargetList } from './TargetList.tsx';
import { useTargetTitle } from './target-title.ts';
import { targetsFile, tunedRanges } from './targets-file.ts';

const USUAL_BUDGET = 200;

/** The game's targets and the designer's own, checked under the setup's packs and edits. */
export function TargetsTab({ bench }: { bench: Workbench }): ReactElement {
  const t = useT();
  const job = useJob(bench, 'check');
  const { id, game, setup, settings, targets } = bench;
  const { filter = '', skipped = [], mostRuns = USUAL_BUDGET } = settings.check ?? {};
  const titleOf = useTargetTitle(game);
  const wanted = filter.trim().toLowerCase();
  const listed = targets.filter(({ target }) =>
    [target.name, titleOf(target)].some((name) => name.toLowerCase().includes(wanted)),
  );
  const chosen = listed.filter(({ key }) => !skipped.includes(key));
  const found = job.experiment?.result.targets.filter(({ runs }) => runs > 0);

  const check = (): void =>
    job.start({
      ...{ type: 'check', setup },
      job: { targets: targetsFile(bench, chosen), mostRuns: mostRuns || undefined },
    });

  function tickAll(): void {
    const keys = listed.map(({ key }) => key);
    const others = skipped.filter((key) => !keys.includes(key));
    changeForm(id, 'check', {
      skipped: chosen.length < listed.length ? others : [...others, ...keys],
    });
  }

  const save = (): void =>
    download(`${id}-targets`, targetsFile(bench, targets, tunedRanges(bench)), 2);

  return (
    <>
      {targets.length > 0 && (
        <TaskBar
          job={job}
          label={t(m.targetsTab.check, { n: chosen.length })}
          disabled={chosen.length === 0}
          onStart={check}
        >
          <TextField
            type="search"
            label={t(m.targetsTab.filter)}
            value={filter}
            onChange={(text) => changeForm(id, 'check', { filter: text }, 'filter')}
          />
          <BudgetSelect
            value={mostRuns}
            onChange={(runs) => changeForm(id, 'check', { mostRuns: runs })}
          />
        </TaskBar>
      )}
      <Result inPlace experiment={job.experiment} bench={bench}>
        <Panel title={t(m.targetsTab.title)}>
          <p className="text-sm text-muted">
            {targets.length === 0 ? (
              t(m.targetsTab.none)
            ) : found ? (
              <b className="text-ink">{t(...countVerdicts(found))}</b>
            ) : (
              t(m.targetsTab.help)
            )}
          </p>
          <AddTarget bench={bench}>
            {listed.length > 1 && (
              <Button className="px-3" onClick={tickAll}>
                {t(chosen.length < listed.length ? m.targetsTab.tickAll : m.targetsTab.tickNone)}
              </Button>
            )}
            {targets.length > 0 && (
              <Button className="px-3" onClick={save}>
                {t(m.targetsTab.export)}
              </Button>
            )}
            {Object.keys(settings.targets ?? {}).length > 0 && (
              <Button
                className="px-3"
                onClick={() => changeLabSettings(id, () => ({ targets: {} }))}
              >
                {t(m.targetsTab.revertAll)}
              </Button>
            )}
          </AddTarget>
          <TargetList bench={bench} listed={listed} experiment={job.experiment} />
        </Panel>
      </Result>
    </>
  );
}
