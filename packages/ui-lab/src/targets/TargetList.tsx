import { writeTarget, type Experiment } from '@game/lab';
import { readTargets, type Finding, type WrittenTarget } from '@game/sim';
import { IconButton, useT } from '@game/ui';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { m } from '../messages/index.ts';
import { isSame } from '../setup/lab-settings.ts';
import { changeForm } from '../setup/settings.ts';
import type { Workbench } from '../setup/workbench.ts';
import { expanded } from './expanded.ts';
import type { OwnTarget } from './own-targets.ts';
import { TargetEditor } from './TargetEditor.tsx';
import { TargetRow } from './TargetRow.tsx';
import { useTargetTitle } from './target-title.ts';

interface Props {
  readonly bench: Workbench;
  readonly listed: readonly OwnTarget[];
  readonly experiment: Experiment<'check'> | undefined;
}

/** Each target can be ticked and edited. One that was changed after the check shows no finding. */
export function TargetList({ bench, listed, experiment }: Props): ReactElement {
  const t = useT();
  const { id, game, settings } = bench;
  const titleOf = useTargetTitle(game);
  const [editing, setEditing] = useState<string>();
  const host = useRef<HTMLUListElement>(null);
  const skipped = settings.check?.skipped ?? [];
  const written = experiment?.job.targets;
  const checked = useMemo(
    () =>
      new Map(
        written ? readTargets(written).targets.map((each) => [each.name, writeTarget(each)]) : [],
      ),
    [written],
  );
  const findings = new Map(experiment?.result.targets.map((finding) => [finding.name, finding]));

  function closeEditor(at: number): void {
    setEditing(undefined);
    // Its own row, or the next one if it was removed.
    setTimeout(() => host.current?.children[at]?.querySelector('button')?.focus());
  }

  function rowOf(own: OwnTarget, at: number): ReactElement {
    const { key, target, original } = own;
    if (key === editing)
      return <TargetEditor bench={bench} own={own} onClose={() => closeEditor(at)} />;
    const title = titleOf(target);
    const wasChecked =
      checked.has(target.name) && isSame(checked.get(target.name), writeTarget(target));
    const findingOf = ({ name }: WrittenTarget): Finding | undefined =>
      wasChecked ? findings.get(name) : undefined;
    const tick = (on: boolean): void =>
      changeForm(id, 'check', {
        skipped: on ? skipped.filter((each) => each !== key) : [...skipped, key],
      });
    const pieces = target.adding && wasChecked ? expanded(game, target).filter(findingOf) : [];
    return (
      <>
        <TargetRow
          {...{ target, title, finding: findingOf(target) }}
          note={
            original === target ? undefined : t(original ? m.numbers.edited : m.targetsTab.added)
          }
          leading={
            <label className="grid min-h-11 w-7 shrink-0 items-center">
              <input
                type="checkbox"
                aria-label={t(m.targetsTab.include, { name: title })}
                checked={!skipped.includes(key)}
                onChange={(event) => tick(event.target.checked)}
                className="size-5 accent-accent"
              />
            </label>
          }
          trailing={
            <IconButton
              icon="✎"
              label={t(m.targetsTab.edit, { name: title })}
              onClick={() => setEditing(key)}
            />
          }
        />
        {pieces.map((each) => (
          <div key={each.name} className="pl-9 md:pr-13">
            <TargetRow target={each} title={titleOf(each)} finding={findingOf(each)} />
          </div>
        ))}
      </>
    );
  }

  return (
    <ul ref={host}>
      {listed.map((own, at) => (
        <li key={own.key}>{rowOf(own, at)}</li>
      ))}
    </ul>
  );
}
