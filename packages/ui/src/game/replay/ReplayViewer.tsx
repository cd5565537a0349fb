import type { Game } from '@game/kernel';
import { useContext, useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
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
        {t(
          divergence.action === 0
            ? {
                en: 'This replay no longer starts as it was recorded, so none of it is played.',
                zh: '这个回放的开局已与录制时不一致，因此无法播放。',
              }
            : {
                en: 'From action {n} this replay no longer plays as it was recorded, so it stops early.',
                zh: '从第{n}个行动起，回放与录制时不一致，因此提前结束。',
              },
          { n: divergence.action },
        )}{' '}
        {changedPacks.length > 0 &&
          t(
            { en: 'Changed packs: {packs}.', zh: '已变动的内容包：{packs}。' },
            { packs: changedPacks.join(', ') },
          )}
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
  const share = t({ en: 'Share', zh: '分享' });
  return (
    <Framed
      badge={t(inTrial ? { en: 'Trial replay', zh: '试玩回放' } : { en: 'Replay', zh: '回放' })}
      note={
        replay.truncated
          ? t(
              { en: '{at}, of its first part only', zh: '{at}（仅含开头部分）' },
              { at: transport.label },
            )
          : transport.label
      }
      buttons={
        <>
          <IconButton
            art="save-arrow"
            label={t({ en: 'Download the replay', zh: '下载回放' })}
            onClick={saveFile}
          />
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
          <LinkField link={link}>
            {t({ en: 'This link holds the whole replay.', zh: '这个链接包含完整的回放。' })}
          </LinkField>
          {link.length > LONGEST_MESSAGE && (
            <p>
              {t(
                {
                  en: 'It is {n} characters long, and many chat tools cut or refuse a message of more than {most}. There, send the file: it opens from History.',
                  zh: '它长达{n}个字符，而许多聊天工具会截断或拒绝超过{most}个字符的消息。这时请发送文件，对方可在“历史记录”中打开。',
                },
                { n: link.length, most: LONGEST_MESSAGE },
              )}
            </p>
          )}
          <button type="button" className="button w-full" onClick={saveFile}>
            {t({ en: 'Download it as a file', zh: '下载为文件' })}
          </button>
        </Dialog>
      )}
    </Framed>
  );
}
