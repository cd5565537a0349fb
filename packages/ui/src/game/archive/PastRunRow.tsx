import type { Text } from '@game/kernel';
import type { ReactElement, ReactNode } from 'react';
import { useLanguage, useT } from '../../settings/language.ts';
import { Picture } from '../../components/Picture.tsx';

const OUTCOMES = {
  victory: { en: 'Victory', zh: '胜利' },
  defeat: { en: 'Defeat', zh: '战败' },
  abandoned: { en: 'Given up', zh: '已放弃' },
};

/** What every game's record of a run has. */
export interface BaseRecord {
  readonly seed: string;
  readonly outcome: keyof typeof OUTCOMES;
}

/** How a game tells of one run. */
export interface Telling {
  readonly picture: ReactNode;
  readonly title: string;
  readonly summary: string;
  /** The one figure that says how well it went. */
  readonly mark: string | number;
  readonly facts: readonly (readonly [name: Text, value: string])[];
  readonly more?: ReactNode;
}

interface Props extends BaseRecord, Telling {
  readonly endedAt: number;
  readonly onWatch: () => void;
}

export function PastRunRow({
  seed,
  outcome,
  picture,
  title,
  summary,
  mark,
  facts,
  more,
  endedAt,
  onWatch,
}: Props): ReactElement {
  const t = useT();
  const date = new Date(endedAt).toLocaleDateString(useLanguage());
  return (
    <li className="flex items-start gap-2 rounded-xl bg-black/30 p-2">
      <details className="min-w-0 flex-1">
        <summary className="flex cursor-pointer items-center gap-2 md:gap-3">
          <span className="grid text-4xl">{picture}</span>
          <span className="min-w-0 flex-1">
            <span className="flex items-baseline justify-between gap-2">
              <b className={outcome === 'victory' ? 'text-good' : ''}>{t(OUTCOMES[outcome])}</b>
              <b className="whitespace-nowrap text-accent tabular-nums md:text-xl">{mark}</b>
            </span>
            <span className="block text-xs text-muted md:text-sm">
              <span className="text-ink">{title}</span> · {summary} · {date}
            </span>
          </span>
          <span aria-hidden className="text-muted">
            ▾
          </span>
        </summary>
        <div className="mt-2 space-y-2 text-sm wrap-anywhere">
          {[[{ en: 'Seed', zh: '种子' }, seed] as const, ...facts].map(([name, value]) => (
            <p key={t(name)}>
              <b>{t(name)}</b> {value || '–'}
            </p>
          ))}
          {more}
        </div>
      </details>
      <button type="button" className="button min-w-11 px-2" onClick={onWatch}>
        <Picture art="play-button" className="text-accent" />
        <span className="max-md:sr-only">{t({ en: 'Watch', zh: '回放' })}</span>
      </button>
    </li>
  );
}
