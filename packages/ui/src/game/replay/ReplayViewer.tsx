import type { Game } from '@game/kernel';
import { useContext, useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '../../components/Button.tsx';
import { m } from '../../messages/index.ts';
import { useT } from '../../settings/language.ts';
import { download } from '../../storage/download.ts';
import { linkToReplay } from '../../storage/replay-link.ts';
import { Dialog } from '../../components/Dialog.tsx';
import { IconButton } from '../../components/IconButton.tsx';
import { Framed } from '../../app/Framed.tsx';
import { DriverContext, InTrial, KitContext, useLoadedGame, useSharing } from '../context.ts';
import { createDriver } from '../kit.ts';
import { LinkField } from '../LinkField.tsx';
import { PlainScene } from '../plain/PlainScene.tsx';
import { Playhead } from './playhead.ts';
import { Scrubber } from './Scrubber.tsx';
import type { LazyPlayback } from './lazy-playback.ts';
import { useStepping } from './transport.ts';

/** Discord's limit, the lowest of the usual chat tools. */
const LONGEST_MESSAGE = 2000;

function Divergence({
  recording: { divergence, changedPacks },
}: {
  recording: LazyPlayback<Game>;
}): ReactNode {
  const t = useT();
  return (
    divergence && (
      <p role="alert" className="z-30 bg-[#7a1f1a] px-3 py-1 text-center text-xs md:text-sm">
        {t(divergence.action === 0 ? m.replayViewer.divergesAtStart : m.replayViewer.divergesAt, {
          n: divergence.action,
        })}{' '}
        {changedPacks.length > 0 &&
          t(m.replayViewer.changedPacks, { packs: changedPacks.join(', ') })}
      </p>
    )
  );
}

interface Props {
  readonly recording: LazyPlayback<Game>;
  readonly onClose: () => void;
}

/** A game's scene with the controls of a replay around it. */
export function ReplayViewer({ recording, onClose }: Props): ReactElement {
  const t = useT();
  const kit = useContext(KitContext);
  const game = useLoadedGame();
  const inTrial = useContext(InTrial);
  const sharing = useSharing();
  const [playhead] = useState(() => new Playhead(recording));
  const [driver] = useState(() =>
    createDriver(kit, game, playhead, {
      mode: recording.replay.mode,
      opening: recording.at(0).events,
      saved: false,
    }),
  );
  useEffect(() => driver.start(), [driver]);
  const { Scene = PlainScene, useTransport = useStepping } = kit;
  const transport = useTransport(playhead, driver);
  // The scene follows its driver, and need not render each time that the scrubber does.
  const scene = useMemo(() => <Scene />, [Scene]);
  const [link, setLink] = useState<string>();
  const { replay } = recording;
  const saveFile = (): void => download(`${replay.game}-replay`, replay);
  const share = t(m.replayViewer.share);
  return (
    <Framed
      badge={t(inTrial ? m.replayViewer.trialReplay : m.common.replay)}
      note={
        replay.truncated ? t(m.replayViewer.truncated, { at: transport.label }) : transport.label
      }
      buttons={
        <>
          <IconButton art="save-arrow" label={t(m.common.downloadReplay)} onClick={saveFile} />
          {sharing && (
            <IconButton
              art="linked-rings"
              label={share}
              onClick={() => void linkToReplay(replay).then(setLink)}
            />
          )}
        </>
      }
      warning={<Divergence recording={recording} />}
      footer={<Scrubber transport={transport} />}
      onClose={onClose}
    >
      <DriverContext value={driver}>{scene}</DriverContext>
      {link && (
        <Dialog title={share} onClose={() => setLink(undefined)}>
          <LinkField link={link}>{t(m.replayViewer.linkNote)}</LinkField>
          {link.length > LONGEST_MESSAGE && (
            <p>{t(m.replayViewer.linkTooLong, { n: link.length, most: LONGEST_MESSAGE })}</p>
          )}
          <Button className="w-full" onClick={saveFile}>
            {t(m.replayViewer.downloadFile)}
          </Button>
        </Dialog>
      )}
    </Framed>
  );
}
