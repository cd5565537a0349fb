import { timeLeft } from '@game/lab';
import type { Terminal } from '@game/terminal';
import { m } from '../messages/index.ts';

const QUIET_MS = 500;
/** A terminal's line is redrawn. A log gets a new one, far less often. */
const EVERY_MS = { terminal: 100, log: 30_000 };

export const CLEAR_LINE = '\r\x1b[K';

/** Shows the count of runs and the time left, on standard error. */
export function progressOn({ host, t }: Terminal): (played: number, planned: number) => void {
  const { stderr } = host;
  const started = performance.now();
  const secondsLeft = timeLeft(started);
  let shownAt = started + QUIET_MS;
  return (played, planned) => {
    const now = performance.now();
    if (now < shownAt + EVERY_MS[stderr.isTTY ? 'terminal' : 'log']) return;
    shownAt = now;
    const seconds = secondsLeft(now, played, planned);
    const left = seconds === undefined ? '?' : Math.ceil(seconds);
    const line = t(m.lab.progress, { played, planned, left });
    stderr.write(stderr.isTTY ? CLEAR_LINE + line : `${line}\n`);
  };
}
