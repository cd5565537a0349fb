import type { Text } from '@game/kernel';
import { useContext, useMemo, type ReactElement, type ReactNode } from 'react';
import { Button } from '../../components/Button.tsx';
import { Overlay } from '../../components/Overlay.tsx';
import { m } from '../../messages/index.ts';
import { useT } from '../../settings/language.ts';
import { download } from '../../storage/download.ts';
import { InTrial, PlayContext, useSharing, type Play } from '../context.ts';
import { RunGoals } from '../goals/RunGoals.tsx';
import { LinkField } from '../LinkField.tsx';
import { linkTo } from '../seeds.ts';

/** The seed is shown only here, as earlier it would give the future away. */
function Afterwards({ session, unrecorded }: Play): ReactElement {
  const t = useT();
  const sharing = useSharing();
  const replay = useMemo(() => session.replay(), [session]);
  return (
    <>
      {sharing && (
        <LinkField
          link={linkTo(replay.game, replay.seed)}
          className="w-full max-w-lg text-left text-sm"
        >
          {t(m.endScreen.shareSeed, { seed: replay.seed })}
        </LinkField>
      )}
      {unrecorded && (
        <p role="alert" className="text-bad">
          {t(m.endScreen.notRecorded)}
        </p>
      )}
    </>
  );
}

function EndButtons({ session, onNewRun, onWatch }: Play): ReactElement {
  const t = useT();
  const inTrial = useContext(InTrial);
  const replay = useMemo(() => session.replay(), [session]);
  return (
    <>
      <Button
        primary
        className="min-w-32 text-lg short:min-w-0 short:px-2 short:text-base"
        onClick={onNewRun}
      >
        {t(inTrial ? m.common.tryAgain : m.endScreen.newRun)}
      </Button>
      <Button
        className="short:px-2 short:text-xs"
        onClick={() => download(`${replay.game}-replay`, replay)}
      >
        {t(m.common.downloadReplay)}
      </Button>
      <Button className="short:px-2 short:text-xs" onClick={() => onWatch(() => replay)}>
        {t(m.endScreen.watchIt)}
      </Button>
    </>
  );
}

interface Props {
  readonly title: string;
  readonly lead?: ReactNode;
  /** Lets more of the scene behind it show. */
  readonly sheer?: boolean;
  readonly figures: readonly (readonly [name: Text, value: string | number | undefined])[];
  /** Goes above the figures. */
  readonly children?: ReactNode;
}

/** The end of a run. One that was played also has its seed and the ways on. */
export function EndScreen({ title, lead, sheer, figures, children }: Props): ReactElement {
  const t = useT();
  const play = useContext(PlayContext);
  return (
    <Overlay title={title} lead={lead} sheer={sheer} actions={play && <EndButtons {...play} />}>
      <RunGoals />
      {children}
      <dl className="panel grid w-full max-w-lg auto-cols-fr grid-flow-col gap-2 p-4 empty:hidden short:p-2">
        {figures.map(([name, value]) => (
          <div key={t(name)} className="flex flex-col-reverse justify-end">
            <dt className="text-sm text-muted">{t(name)}</dt>
            <dd className="text-2xl short:text-lg font-bold roomy:text-3xl">{value}</dd>
          </div>
        ))}
      </dl>
      {play && <Afterwards {...play} />}
    </Overlay>
  );
}
