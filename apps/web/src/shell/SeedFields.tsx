import type { Replay } from '@game/kernel';
import type { ReactElement, ReactNode } from 'react';
import { useT } from '../settings/language.ts';
import { download } from '../storage/download.ts';
import { dailySeed, linkTo } from './seeds.ts';

export function SeedInput({
  seed,
  onChange,
}: {
  seed: string;
  onChange: (seed: string) => void;
}): ReactElement {
  const t = useT();
  return (
    <div className="flex items-end gap-2 text-left">
      <label className="min-w-0 flex-1 text-muted">
        {t({ en: 'Seed', zh: '种子' })}
        <input
          value={seed}
          maxLength={100}
          placeholder={t({ en: 'Empty for a random one', zh: '留空则随机' })}
          onChange={(event) => onChange(event.target.value)}
          className="mt-1 h-11 w-full rounded-lg border border-edge bg-black/40 px-3 text-ink"
        />
      </label>
      <button type="button" className="button" onClick={() => onChange(dailySeed())}>
        {t({ en: "Today's", zh: '今日种子' })}
      </button>
    </div>
  );
}

interface EndingProps {
  readonly figures: readonly (readonly [name: string, value: string | number | undefined])[];
  readonly replay: Replay;
  readonly onNewRun: () => void;
  /** More buttons. */
  readonly children?: ReactNode;
}

/** The end of any run. The seed is shown only here, as earlier it would give the future away. */
export function RunEnding({ figures, replay, onNewRun, children }: EndingProps): ReactElement {
  const t = useT();
  return (
    <>
      <dl className="panel grid w-full max-w-lg grid-cols-4 gap-2 p-4">
        {figures.map(([name, value]) => (
          <div key={name} className="flex flex-col-reverse justify-end">
            <dt className="text-sm text-muted">{name}</dt>
            <dd className="text-2xl font-bold md:text-3xl">{value}</dd>
          </div>
        ))}
      </dl>
      <label className="w-full max-w-lg text-left text-sm text-muted">
        {t({ en: 'Share the seed {seed}', zh: '分享种子 {seed}' }, { seed: replay.seed })}
        <input
          readOnly
          value={linkTo(replay.game, replay.seed)}
          onFocus={(event) => event.target.select()}
          className="mt-1 w-full rounded-lg border border-edge bg-black/50 p-2 text-ink"
        />
      </label>
      <div className="flex flex-wrap justify-center gap-3">
        <button type="button" className="button button-primary min-w-32 text-lg" onClick={onNewRun}>
          {t({ en: 'New run', zh: '再来一局' })}
        </button>
        <button
          type="button"
          className="button"
          onClick={() => download(`${replay.game}-replay`, replay)}
        >
          {t({ en: 'Download the replay', zh: '下载回放' })}
        </button>
        {children}
      </div>
    </>
  );
}
