import type { ReactElement } from 'react';
import { useT } from '../settings/language.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { useKeys } from '../ui/use-keys.ts';

interface Props {
  readonly at: number;
  readonly length: number;
  readonly playing: boolean;
  readonly onSeek: (action: number) => void;
  readonly onPlay: (playing: boolean) => void;
}

/** The controls of a replay. The arrow keys step. */
export function Scrubber({ at, length, playing, onSeek, onPlay }: Props): ReactElement {
  const t = useT();
  const seek = (action: number): void => {
    onPlay(false);
    onSeek(Math.max(0, Math.min(length, action)));
  };
  useKeys(
    (key) =>
      (key === 'arrowleft' || key === 'arrowright') && seek(at + (key === 'arrowleft' ? -1 : 1)),
  );
  return (
    <div
      role="group"
      aria-label={t({ en: 'Replay', zh: '回放' })}
      className="relative z-30 flex items-center gap-1.5 border-t border-white/15 bg-night px-2 py-1.5 md:px-4"
    >
      <IconButton
        art="previous-button"
        label={t({ en: 'Step back', zh: '上一步' })}
        onClick={() => seek(at - 1)}
      />
      {playing ? (
        <IconButton
          art="pause-button"
          label={t({ en: 'Pause', zh: '暂停' })}
          onClick={() => onPlay(false)}
        />
      ) : (
        <IconButton
          art="play-button"
          label={t({ en: 'Play', zh: '播放' })}
          onClick={() => onPlay(true)}
        />
      )}
      <IconButton
        art="next-button"
        label={t({ en: 'Step on', zh: '下一步' })}
        onClick={() => seek(at + 1)}
      />
      <input
        type="range"
        aria-label={t({ en: 'Action', zh: '行动' })}
        min={0}
        max={length}
        value={at}
        onChange={({ target }) => seek(target.valueAsNumber)}
        className="h-11 min-w-0 flex-1 accent-accent"
      />
      <span className="text-sm tabular-nums">
        {at}/{length}
      </span>
    </div>
  );
}
