import type { RunRecord } from '@game/kernel';
import type { ReactElement } from 'react';
import { Button } from '../../components/Button.tsx';
import { m } from '../../messages/index.ts';
import { useLanguage, useT } from '../../settings/language.ts';
import { Picture } from '../../components/Picture.tsx';
import { useLoadedGame } from '../context.ts';
import { DefinitionPicture } from '../DefinitionPicture.tsx';

export const OUTCOMES = m.pastRunRow.outcomes;

interface Props {
  readonly record: RunRecord;
  readonly endedAt: number;
  readonly onWatch: () => void;
}

export function PastRunRow({ record, endedAt, onWatch }: Props): ReactElement {
  const t = useT();
  const language = useLanguage();
  const { seed, outcome } = record;
  const { picture, title, subtitle, score, facts, details } = useLoadedGame().history.describe(
    record,
    language,
  );
  const date = new Date(endedAt).toLocaleDateString(language);
  return (
    <li className="flex items-start gap-2 rounded-xl bg-black/30 p-2">
      <details className="min-w-0 flex-1">
        <summary className="flex cursor-pointer items-center gap-2 md:gap-3">
          <span className="grid text-4xl">
            {picture && <DefinitionPicture definition={picture} large={false} />}
          </span>
          <span className="min-w-0 flex-1">
            <span className="flex items-baseline justify-between gap-2">
              <b className={outcome === 'victory' ? 'text-good' : ''}>{t(OUTCOMES[outcome])}</b>
              <b className="whitespace-nowrap text-accent tabular-nums md:text-xl">{score}</b>
            </span>
            <span className="block text-xs text-muted md:text-sm">
              <span className="text-ink">{title}</span>
              {title && ' · '}
              {subtitle && `${subtitle} · `}
              {date}
            </span>
          </span>
          <span aria-hidden className="text-muted">
            ▾
          </span>
        </summary>
        <div className="mt-2 space-y-2 text-sm wrap-anywhere">
          {[[m.common.seed, seed] as const, ...facts].map(([name, value]) => (
            <p key={t(name)}>
              <b>{t(name)}</b> {value === '' ? '–' : value}
            </p>
          ))}
          {details && (
            <ol className="text-muted">
              {details.map(({ text, tone }, index) => (
                <li key={index} className={tone && 'text-bad'}>
                  {text}
                </li>
              ))}
            </ol>
          )}
        </div>
      </details>
      <Button className="min-w-11 px-2" onClick={onWatch}>
        <Picture art="play-button" className="text-accent" />
        <span className="max-md:sr-only">{t(m.pastRunRow.watch)}</span>
      </Button>
    </li>
  );
}
