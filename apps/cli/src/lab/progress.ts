import type { Terminal } from '@game/terminal';
import { m } from '../messages/index.ts';

const QUIET_MS = 500;
/** A terminal's line is redrawn. A log gets a new one, far less often. */
const EVERY_MS = { terminal: 100, log: 30_000 };

/** The count of runs and the time left, on standard error. */
export class Progress {
  private readonly started = performance.now();
  private shownAt = this.started + QUIET_MS;

  constructor(private readonly terminal: Terminal) {}

  show(played: number, planned: number): void {
    const { host, t } = this.terminal;
    const now = performance.now();
    if (now < this.shownAt + EVERY_MS[host.stderr.isTTY ? 'terminal' : 'log']) return;
    this.shownAt = now;
    const left =
      played > 0 ? Math.ceil(((now - this.started) * (planned - played)) / played / 1000) : '?';
    const line = t(m.progress.playedPlannedRuns, { played, planned, left });
    host.stderr.write(host.stderr.isTTY ? `\r\x1b[K${line}` : `${line}\n`);
  }

  clear(): void {
    const { stderr } = this.terminal.host;
    if (stderr.isTTY) stderr.write('\r\x1b[K');
  }
}
