import { versionsOf, type Experiment } from '@game/lab';
import { useT } from '@game/ui';
import type { ReactElement, ReactNode } from 'react';
import { m } from './messages/index.ts';
import { changedParts } from './setup/conditions.ts';
import { isSame } from './setup/lab-settings.ts';
import { PART_NAMES, useSetupWords } from './setup/use-setup-words.ts';
import type { Workbench } from './setup/workbench.ts';

/** Whether it was played with packs or rules of other versions than those now loaded. */
function isOfOtherVersions({ versions }: Experiment, { game }: Workbench): boolean {
  const sorted = ({ packs, ...rest }: Experiment['versions']): unknown => [
    rest,
    packs.map(({ hash }) => hash).sort(),
  ];
  return !isSame(sorted(versions), sorted(versionsOf(game)));
}

export function isCurrent(experiment: Experiment, bench: Workbench): boolean {
  return (
    changedParts(experiment, bench.setup).length === 0 && !isOfOtherVersions(experiment, bench)
  );
}

interface Props {
  readonly experiment: Experiment | undefined;
  readonly bench: Workbench;
  /** Only the parts with the class `finding` turn grey, as the others are to be worked with. */
  readonly inPlace?: boolean;
  readonly children: ReactNode;
}

/** Shows a result. Once the setup differs from its own, it turns grey and says how. */
export function Result({ experiment, bench, inPlace, children }: Props): ReactElement {
  const t = useT();
  const wordsFor = useSetupWords(bench);
  const stale = experiment && !isCurrent(experiment, bench) ? experiment : undefined;
  const changed = stale ? changedParts(stale, bench.setup) : [];
  const title = t(m.result.outOfDate);
  return (
    <>
      {stale && (
        <div
          role="note"
          aria-label={title}
          className="rounded-lg border border-[#f3d77a] bg-black/40 p-3 text-sm"
        >
          <b className="text-[#f3d77a]">{title}</b>
          {t(changed.length > 0 ? m.result.otherSetup : m.result.otherVersion)}
          <ul className="wrap-anywhere text-muted">
            {changed.map((part) => (
              <li key={part}>
                {t(m.result.condition, {
                  name: t(PART_NAMES[part]),
                  value: wordsFor(stale.setup, part),
                })}
              </li>
            ))}
          </ul>
        </div>
      )}
      <div
        className={`space-y-4 ${!stale ? '' : inPlace ? '[&_.finding]:grayscale' : 'grayscale'}`}
      >
        {children}
      </div>
    </>
  );
}
