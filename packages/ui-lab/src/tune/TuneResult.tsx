import { describeConflicts, summarizeTune, type Edit, type Experiment } from '@game/lab';
import { readTargets, type TuneProgress as Progress } from '@game/sim';
import { Button, useLanguage, useT } from '@game/ui';
import { useMemo, type ReactElement } from 'react';
import { Alert } from '../Alert.tsx';
import { Panel } from '../Panel.tsx';
import { isCurrent, Result } from '../Result.tsx';
import { m } from '../messages/index.ts';
import { makeEdits, rangesIn } from '../numbers/parameters.ts';
import { numberTitle } from '../setup/appearance.ts';
import type { TunedRange } from '../setup/lab-settings.ts';
import type { Workbench } from '../setup/workbench.ts';
import { expanded } from '../targets/expanded.ts';
import { TargetRow } from '../targets/TargetRow.tsx';
import { useTargetTitle } from '../targets/target-title.ts';

interface Props {
  readonly bench: Workbench;
  readonly ranges: readonly TunedRange[];
}

function Changes({ bench, ranges, changes }: Props & Pick<Progress, 'changes'>): ReactElement {
  const t = useT();
  return (
    <ul aria-label={t(m.tuneTab.changes)} className="text-sm">
      {changes.map(({ name, from, to }) => {
        const parameter = ranges.find((range) => range.parameter.name === name)?.parameter;
        return (
          <li key={name} className="flex max-w-xl justify-between gap-3 py-0.5">
            <span className="wrap-anywhere">
              {parameter ? numberTitle(t, bench.game, parameter) : name}
            </span>
            <span className="whitespace-nowrap tabular-nums">
              {from} → <b className="text-accent">{to}</b>
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/** The best values so far, while the search goes on. */
export function TuneProgress({ progress, ...props }: Props & { progress: Progress }): ReactElement {
  const t = useT();
  const { trials, missed, changes } = progress;
  return (
    <Panel title={t(m.tuneTab.bestSoFar)}>
      <p className="text-sm text-muted">{t(m.tuneTab.soFar, { trials, missed: missed.length })}</p>
      <Changes {...props} changes={changes} />
    </Panel>
  );
}

/** The values that were found, what they do to each target, and a button that makes them edits. */
export function TuneResult({
  bench,
  experiment,
}: {
  bench: Workbench;
  experiment: Experiment<'tune'>;
}): ReactElement {
  const [t, language, titleOf] = [useT(), useLanguage(), useTargetTitle(bench.game)];
  const { result, job, name } = experiment;
  const file = useMemo(() => readTargets(job.targets), [job]);
  const ranges = rangesIn(bench, file);
  const targets = file.targets.flatMap((target) => expanded(bench.game, target));
  const { headlines, warnings, ok } = summarizeTune(result, language, name);
  const titles = new Map(targets.map((target) => [target.name, titleOf(target)]));
  const conflicts = result.conflicts.map((set) => set.map((each) => titles.get(each) ?? each));
  const editOf = (name: string): Edit | undefined => bench.edits.find((edit) => edit.name === name);
  const edits = ranges.flatMap(({ parameter }) => {
    const to = result.values[parameter.name];
    return to === undefined ? [] : { ...parameter, ...editOf(parameter.name), to };
  });
  const isApplied = edits.every(({ name, from, to }) => (editOf(name)?.to ?? from) === to);
  const isOffered =
    result.changes.length > 0 && result.firstFault === undefined && isCurrent(experiment, bench);
  return (
    <Result experiment={experiment} bench={bench}>
      <Panel title={t(m.tuneTab.found)}>
        <p className="font-semibold">{headlines[0]}</p>
        <Changes bench={bench} ranges={ranges} changes={result.changes} />
        {describeConflicts({ ...result, conflicts }, language).map((line) => (
          <p key={line} className="text-sm text-[#f3d77a]">
            {line}
          </p>
        ))}
        {warnings.length > 0 && <Alert>{warnings.join('\n')}</Alert>}
        {isOffered && (
          <Button
            primary={ok && !isApplied}
            aria-disabled={isApplied}
            onClick={() => makeEdits(bench, edits)}
          >
            {t(isApplied ? m.tuneTab.applied : ok ? m.tuneTab.apply : m.tuneTab.applyAnyway)}
          </Button>
        )}
        <div>
          {targets.map((target) => {
            const [before, finding] = [result.before, result.after].map((check) =>
              check.targets.find((each) => each.name === target.name),
            );
            return (
              <TargetRow
                key={target.name}
                {...{ target, before, finding }}
                title={titleOf(target)}
              />
            );
          })}
        </div>
      </Panel>
    </Result>
  );
}
