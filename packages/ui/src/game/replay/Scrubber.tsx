import type { ReactElement } from 'react';
import { Button } from '../../components/Button.tsx';
import { m } from '../../messages/index.ts';
import { useT } from '../../settings/language.ts';
import { IconButton } from '../../components/IconButton.tsx';
import { useKeys } from '../../components/keys.tsx';
import type { Transport } from './transport.ts';

const FASTEST = 8;
const DIRECTIONS = new Map([
  ['arrowleft', -1],
  ['arrowright', 1],
]);

/** The controls of a replay. The arrow keys step, P plays and pauses, and F changes speed. */
export function Scrubber({ transport }: { transport: Transport }): ReactElement {
  const t = useT();
  const { at, length, label, playing, speed } = transport;
  const seek = (to: number): void => {
    transport.play(false);
    transport.seek(Math.max(0, Math.min(length, to)));
  };
  const step = (direction: number): void => seek(at + direction * transport.step);
  const toggle = (): void => {
    if (at === length) transport.seek(0);
    transport.play(!playing);
  };
  const faster = (): void => transport.setSpeed(speed < FASTEST ? speed * 2 : 1);
  const press = (key: string): boolean => {
    const direction = DIRECTIONS.get(key);
    if (direction) step(direction);
    else if (key === 'p') toggle();
    else if (key === 'f') faster();
    else return false;
    return true;
  };
  useKeys(press);
  const toggler = playing
    ? { art: 'pause-button', label: t(m.scrubber.pause) }
    : { art: 'play-button', label: t(m.scrubber.play) };
  return (
    <div
      role="group"
      aria-label={t(m.common.replay)}
      data-keeps-focus
      className="relative z-30 flex items-center gap-1 border-t border-white/15 bg-night px-2 py-1.5 md:gap-2 md:px-4"
    >
      <IconButton art="previous-button" label={t(m.scrubber.stepBack)} onClick={() => step(-1)} />
      <IconButton {...toggler} className="button-primary md:min-w-16" onClick={toggle} />
      <IconButton art="next-button" label={t(m.scrubber.stepOn)} onClick={() => step(1)} />
      <input
        type="range"
        aria-label={t(m.scrubber.position)}
        aria-valuetext={label}
        min={0}
        max={length}
        value={at}
        onChange={({ target }) => seek(target.valueAsNumber)}
        onKeyDown={(event) =>
          !(event.ctrlKey || event.metaKey || event.altKey) &&
          press(event.key.toLowerCase()) &&
          event.preventDefault()
        }
        className="mx-1 h-11 min-w-0 flex-1 accent-accent"
      />
      <Button
        aria-label={t(m.scrubber.speed, { speed })}
        className="min-w-11 px-0"
        onClick={faster}
      >
        {speed}×
      </Button>
    </div>
  );
}
