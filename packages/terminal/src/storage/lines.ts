// A file of JSON that only grows by whole lines, so that no writer loses another's.
import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';

function textOf(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return '';
    throw error;
  }
}

export function readLines(path: string): string[] {
  return textOf(path)
    .split('\n')
    .filter((line) => line.trim() !== '');
}

export function appendLine(path: string, data: object): void {
  mkdirSync(dirname(path), { recursive: true });
  // A line that a crash cut short must not spoil the next one.
  const start = /[^\n]$/.test(textOf(path).slice(-1)) ? '\n' : '';
  appendFileSync(path, `${start}${JSON.stringify(data)}\n`, { flush: true });
}
