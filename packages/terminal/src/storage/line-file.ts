import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** A file that only ever grows by whole lines, so that no writer can lose what another wrote. */
export class LineFile {
  constructor(readonly path: string) {}

  read(): string[] {
    return this.text()
      .split('\n')
      .filter((line) => line.trim() !== '');
  }

  append(line: string): void {
    mkdirSync(dirname(this.path), { recursive: true });
    // A line that a crash cut short must not spoil the next one.
    const start = /[^\n]$/.test(this.text().slice(-1)) ? '\n' : '';
    appendFileSync(this.path, `${start}${line}\n`, { flush: true });
  }

  private text(): string {
    try {
      return readFileSync(this.path, 'utf8');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return '';
      throw error;
    }
  }
}
