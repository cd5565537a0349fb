import type { Text } from '@game/kernel';
import { useT } from '@game/ui';
import type { ReactElement, ReactNode } from 'react';
import { m } from './messages/index.ts';
import { differences, type Conditions } from './setup/conditions.ts';
import { useLabel } from './labels.ts';

const PARTS: Readonly<Record<keyof Conditions, readonly [name: Text, empty?: Text]>> = {
  fight: [m.common.play, m.common.wholeRuns],
  bot: [m.common.bot],
  options: [m.result.options, m.common.asUsual],
  packs: [m.common.packs, m.result.stockPacks],
  edits: [m.result.edits, m.result.none],
  seed: [m.common.seed],
  runs: [m.common.runs],
};

interface Props {
  /** What it was played under, if anything has been. */
  readonly then: Conditions | undefined;
  readonly now: Conditions;
  readonly children: ReactNode;
}

/** Shows a result. Once the setup differs from its own, it turns grey and says how. */
export function Result({ then, now, children }: Props): ReactElement {
  const t = useT();
  const labelFor = useLabel();
  const changed = then ? differences(then, now) : [];
  const title = t(m.result.outOfDate);
  return (
    <>
      {changed.length > 0 && (
        <div
          role="note"
          aria-label={title}
          className="rounded-lg border border-[#f3d77a] bg-black/40 p-3 text-sm"
        >
          <b className="text-[#f3d77a]">{title}</b>
          {t(m.result.otherSetup)}
          <ul className="wrap-anywhere text-muted">
            {changed.map((part) => {
              const [name, empty = ''] = PARTS[part];
              const value = then?.[part] || t(empty);
              return (
                <li key={part}>
                  {t(m.result.condition, {
                    name: t(name),
                    value: part === 'bot' ? labelFor(value) : value,
                  })}
                </li>
              );
            })}
          </ul>
        </div>
      )}
      <div className={`space-y-4 ${changed.length > 0 ? 'grayscale' : ''}`}>{children}</div>
    </>
  );
}
