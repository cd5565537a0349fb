import type { Unlock } from '@game/kernel';
import type { ReactElement, ReactNode } from 'react';
import { Meter } from '../../components/Meter.tsx';
import { Picture } from '../../components/Picture.tsx';
import { m } from '../../messages/index.ts';
import { useLanguage, useT } from '../../settings/language.ts';
import { DefinitionPicture } from '../DefinitionPicture.tsx';
import { optionName } from '../plain/DataView.tsx';
import type { Standing } from './tracking.ts';

const GOLD = 'linear-gradient(#fff6d8, var(--color-accent))';
const BAR = 'color-mix(in srgb, var(--color-accent), black 45%)';

type Shown = Pick<Standing, 'goal' | 'isReached'>;

export function Medal({
  goal,
  isReached,
  className = 'size-14 text-4xl short:size-11 short:text-3xl',
}: Shown & { className?: string }): ReactElement {
  const look = isReached
    ? 'border-accent bg-accent/15 shadow-[0_0_14px_-2px_var(--color-accent)]'
    : 'border-edge bg-black/30 text-muted grayscale';
  return (
    <span className={`grid shrink-0 place-items-center rounded-full border-2 ${look} ${className}`}>
      <Picture art={goal.art} icon={goal.icon} paint={isReached ? GOLD : undefined} />
    </span>
  );
}

function Reward({ unlock: { key, name, definition } }: { unlock: Unlock }): ReactElement {
  const t = useT();
  return (
    <span className="inline-flex items-center gap-1 rounded-full bg-white/10 px-2 text-ink">
      {definition ? (
        <span className="grid text-lg">
          <DefinitionPicture definition={definition} large={false} />
        </span>
      ) : (
        <span className="text-muted">{t(optionName(key))}</span>
      )}
      {t(name)}
    </span>
  );
}

export function Rewards({ goal, isReached }: Shown): ReactNode {
  const t = useT();
  return (
    goal.unlocks.length > 0 && (
      <p className="flex flex-wrap items-center gap-1 text-accent">
        {t(isReached ? m.goals.unlocked : m.goals.unlocks)}
        {goal.unlocks.map((unlock, index) => (
          <Reward key={index} unlock={unlock} />
        ))}
      </p>
    )
  );
}

export function GoalRow({ goal, progress, isReached }: Standing): ReactElement {
  const t = useT();
  const language = useLanguage();
  return (
    <li
      className={`flex items-center gap-3 rounded-xl border p-3 text-left text-sm short:p-2 ${isReached ? 'border-accent/50 bg-[color-mix(in_srgb,var(--color-panel),var(--color-accent)_8%)]' : 'border-transparent bg-night/70'}`}
    >
      <Medal goal={goal} isReached={isReached} />
      <div className="min-w-0 flex-1 space-y-1 wrap-anywhere">
        <p className="flex items-baseline justify-between gap-2">
          <b className={`text-base ${isReached ? 'text-accent' : ''}`}>{t(goal.name)}</b>
          {isReached && <span className="shrink-0 text-good">✓ {t(m.goals.reached)}</span>}
        </p>
        <p className="text-muted">{t(goal.description)}</p>
        {!isReached && goal.target > 1 && (
          <Meter
            label={t(goal.name)}
            value={progress}
            max={goal.target}
            paint={BAR}
            format={(amount) => amount.toLocaleString(language)}
            className="text-xs"
          />
        )}
        <Rewards goal={goal} isReached={isReached} />
      </div>
    </li>
  );
}
