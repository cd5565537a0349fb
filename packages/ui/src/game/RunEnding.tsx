import type { Game } from '@game/kernel';
import { useMemo, type ReactElement } from 'react';
import { useT } from '../settings/language.ts';
import { download } from '../storage/download.ts';
import { useInTrial } from './in-trial.ts';
import type { PlayProps } from './kit.ts';
import { linkTo } from './seeds.ts';

/** What the end of a run needs if it was played, and not only watched. */
export type Played = Pick<PlayProps<Game>, 'unrecorded' | 'onNewRun' | 'onWatch'> & {
  readonly session: Pick<PlayProps<Game>['session'], 'replay'>;
};

/** The seed is shown only here, as earlier it would give the future away. */
function Afterwards({ session, unrecorded }: Played): ReactElement {
  const t = useT();
  const inTrial = useInTrial();
  const replay = useMemo(() => session.replay(), [session]);
  return (
    <>
      {!inTrial && (
        <label className="w-full max-w-lg text-left text-sm text-muted">
          {t({ en: 'Share the seed {seed}', zh: '分享种子 {seed}' }, { seed: replay.seed })}
          <input
            readOnly
            value={linkTo(replay.game, replay.seed)}
            onFocus={(event) => event.target.select()}
            className="mt-1 w-full rounded-lg border border-edge bg-black/50 p-2 text-ink"
          />
        </label>
      )}
      {unrecorded && (
        <p role="alert" className="text-bad">
          {t({
            en: 'Storage is full or blocked, so this run is not in your history.',
            zh: '存储空间已满或被禁用，本局未能记入历史。',
          })}
        </p>
      )}
    </>
  );
}

/** The ways on from a run that was played, for its overlay's `actions`. */
export function EndingButtons({ session, onNewRun, onWatch }: Played): ReactElement {
  const t = useT();
  const inTrial = useInTrial();
  const replay = useMemo(() => session.replay(), [session]);
  return (
    <>
      <button
        type="button"
        className="button button-primary min-w-32 text-lg short:min-w-0 short:px-2 short:text-base"
        onClick={onNewRun}
      >
        {t(inTrial ? { en: 'Try again', zh: '再试一次' } : { en: 'New run', zh: '再来一局' })}
      </button>
      <button
        type="button"
        className="button short:px-2 short:text-xs"
        onClick={() => download(`${replay.game}-replay`, replay)}
      >
        {t({ en: 'Download the replay', zh: '下载回放' })}
      </button>
      <button
        type="button"
        className="button short:px-2 short:text-xs"
        onClick={() => onWatch(() => replay)}
      >
        {t({ en: 'Watch it', zh: '观看回放' })}
      </button>
    </>
  );
}

interface Props {
  readonly figures: readonly (readonly [name: string, value: string | number | undefined])[];
  readonly played: Played | undefined;
}

/** The end of any run. */
export function RunEnding({ figures, played }: Props): ReactElement {
  return (
    <>
      <dl className="panel grid w-full max-w-lg auto-cols-fr grid-flow-col gap-2 p-4 short:p-2">
        {figures.map(([name, value]) => (
          <div key={name} className="flex flex-col-reverse justify-end">
            <dt className="text-sm text-muted">{name}</dt>
            <dd className="text-2xl short:text-lg font-bold roomy:text-3xl">{value}</dd>
          </div>
        ))}
      </dl>
      {played && <Afterwards {...played} />}
    </>
  );
}
