import type { Run, RunOptions } from '@game/battle-engine';
import { Playback } from '@game/kernel';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useT } from '../../settings/language.ts';
import { Loading } from '../../shell/Loading.tsx';
import { Scrubber } from '../../shell/Scrubber.tsx';
import { linkToReplay } from '../../storage/replay-link.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { IconButton } from '../../ui/IconButton.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { EndPanel } from '../run/EndPanel.tsx';
import { RunScene } from '../run/RunScene.tsx';
import { TableContext, useSalu } from '../table/context.ts';
import { Table } from '../table/table.ts';

const PAUSE_MS = { battle: 350, elsewhere: 1100 };

/** A table that follows a replay, and the function that moves it. */
function projectionOf(playback: Playback<Run, RunOptions>): {
  table: Table;
  seek: (from: number, to: number) => void;
} {
  const start = playback.at(0);
  let { game } = start;
  let view = game.view();
  const table = new Table(
    {
      view: () => view,
      sample: (seed = 0) => game.sample(seed),
      actions: () => [],
      canUndo: false,
    },
    start.events,
  );
  return {
    table,
    seek(from, to) {
      table.skip();
      const step = playback.at(to);
      game = step.game;
      view = game.view();
      if (to === from + 1) return table.show(step.events);
      table.store.setState({ log: [] });
      table.jump();
    },
  };
}

function Viewer({
  playback,
  onClose,
}: {
  playback: Playback<Run, RunOptions>;
  onClose: () => void;
}): ReactElement {
  const t = useT();
  const [{ table, seek }] = useState(() => projectionOf(playback));
  const [at, setAt] = useState(0);
  const [wanted, setWanted] = useState(false);
  const [link, setLink] = useState<string>();
  const animating = useStore(table.store, (state) => state.animating);
  const fighting = useStore(table.store, (state) => state.view.stage === 'battle');
  const playing = wanted && at < playback.length;
  const goTo = (action: number): void => {
    seek(at, action);
    setAt(action);
  };
  const stepOn = useEffectEvent(() => goTo(at + 1));
  useEffect(() => {
    if (!playing || animating) return undefined;
    const timer = setTimeout(() => stepOn(), PAUSE_MS[fighting ? 'battle' : 'elsewhere']);
    return () => clearTimeout(timer);
  }, [playing, animating, fighting, at]);

  const { divergence, changedPacks } = playback;
  const share = t({ en: 'Share', zh: '分享' });
  return (
    <TableContext value={table}>
      <RunScene
        warning={
          divergence && (
            <p role="alert" className="z-30 bg-[#7a1f1a] px-3 py-1 text-center text-sm">
              {t(
                {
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
        }
        buttons={
          <>
            <IconButton
              art="linked-rings"
              label={share}
              onClick={() => void linkToReplay(playback.replay).then(setLink)}
            />
            <IconButton
              icon="✕"
              label={t({ en: 'Stop watching', zh: '退出回放' })}
              onClick={onClose}
            />
          </>
        }
        ending={<EndPanel />}
        footer={
          <Scrubber
            at={at}
            length={playback.length}
            playing={playing}
            onSeek={goTo}
            onPlay={setWanted}
          />
        }
      />
      {link && (
        <Dialog title={share} onClose={() => setLink(undefined)}>
          <label className="text-muted">
            {t({ en: 'This link holds the whole replay.', zh: '这个链接包含完整的回放。' })}
            <input
              readOnly
              value={link}
              onFocus={({ target }) => target.select()}
              className="mt-1 w-full rounded-lg border border-edge bg-black/50 p-2 text-ink"
            />
          </label>
        </Dialog>
      )}
    </TableContext>
  );
}

/** `read` gives a replay or a save, or a promise of one. Watching touches no saved run. */
export function ReplayScreen({
  read,
  onClose,
}: {
  read: () => unknown;
  onClose: () => void;
}): ReactElement {
  const t = useT();
  const { engines } = useSalu();
  const [opened, setOpened] = useState<Playback<Run, RunOptions> | Error>();
  useEffect(() => {
    Promise.resolve()
      .then(read)
      .then((input) => new Playback(engines.run, input))
      .then(setOpened, setOpened);
  }, [engines, read]);
  if (!opened) return <Loading />;
  if (opened instanceof Playback) return <Viewer playback={opened} onClose={onClose} />;
  return (
    <Notice
      title={t({ en: 'This replay cannot be opened', zh: '无法打开这个回放' })}
      detail={opened.message}
    >
      <button type="button" className="button button-primary" onClick={onClose}>
        {t({ en: 'Back', zh: '返回' })}
      </button>
    </Notice>
  );
}
