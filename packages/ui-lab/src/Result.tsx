import type { Text } from '@game/kernel';
import { useT } from '@game/ui';
import type { ReactElement, ReactNode } from 'react';
import { differences, type Conditions } from './setup/conditions.ts';
import { useLabel } from './labels.ts';

const PARTS: Readonly<Record<keyof Conditions, readonly [name: Text, empty?: Text]>> = {
  fight: [
    { en: 'Play', zh: '模拟内容' },
    { en: 'Whole runs', zh: '完整对局' },
  ],
  bot: [{ en: 'Bot', zh: '机器人' }],
  options: [
    { en: 'Options', zh: '选项' },
    { en: 'As usual', zh: '默认' },
  ],
  packs: [
    { en: 'Packs', zh: '内容包' },
    { en: 'The stock ones', zh: '仅自带内容' },
  ],
  edits: [
    { en: 'Edits', zh: '改动' },
    { en: 'None', zh: '无' },
  ],
  seed: [{ en: 'Seed', zh: '种子' }],
  runs: [{ en: 'Runs', zh: '局数' }],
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
  const title = t({ en: 'Out of date', zh: '结果已过期' });
  return (
    <>
      {changed.length > 0 && (
        <div
          role="note"
          aria-label={title}
          className="rounded-lg border border-[#f3d77a] bg-black/40 p-3 text-sm"
        >
          <b className="text-[#f3d77a]">{title}</b>
          {t({ en: '. It was played with another setup:', zh: '。它是在另一套设置下得出的：' })}
          <ul className="wrap-anywhere text-muted">
            {changed.map((part) => {
              const [name, empty = ''] = PARTS[part];
              const value = then?.[part] || t(empty);
              return (
                <li key={part}>
                  {t(
                    { en: '{name}: {value}', zh: '{name}：{value}' },
                    { name: t(name), value: part === 'bot' ? labelFor(value) : value },
                  )}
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
