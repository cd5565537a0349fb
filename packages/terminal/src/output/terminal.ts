import type { Readable, Writable } from 'node:stream';
import { plainText, printable, type Language, type Phrase } from '@game/kernel';
import { translator, type Translate } from '@game/kernel/engine';
import picocolors from 'picocolors';
import { flow, type Paragraph } from './layout.ts';

export type Colors = ReturnType<typeof picocolors.createColors>;

export type Color = Exclude<keyof Colors, 'isColorSupported'>;

export type Output = Writable & { isTTY?: boolean; columns?: number; rows?: number };

/** All that a terminal touches of its process, so that tests can stand in for it. */
export interface TerminalHost {
  readonly stdin: Readable & { isTTY?: boolean; setRawMode?(raw: boolean): unknown };
  readonly stdout: Output;
  readonly stderr: Output;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly cwd: string;
  /** Lets the terminal be restored just before the process ends, also by a signal. Returns a function that undoes that. */
  onExit(handler: () => void): () => void;
}

/** Writes to a host's output streams in the user's language, with colours where they are supported. */
export class Terminal<Host extends TerminalHost = TerminalHost> {
  readonly colors: Colors;

  constructor(
    readonly host: Host,
    public language: Language,
  ) {
    const { env, stdout } = host;
    const forced = env.FORCE_COLOR !== undefined && env.FORCE_COLOR !== '0';
    this.colors = picocolors.createColors(
      !env.NO_COLOR && (forced || (stdout.isTTY === true && env.TERM !== 'dumb')),
    );
  }

  get width(): number {
    return this.host.stdout.isTTY ? Math.max(20, this.host.stdout.columns || 80) : 100;
  }

  readonly t: Translate = (template, slots) => translator(this.language)(template, slots);

  /** Terms stand out, and a modified number shows an arrow as well as a colour. */
  phrase(phrase: Phrase): string {
    const { colors } = this;
    const parts = phrase.map(({ text, term, number }) => {
      const safe = printable(text);
      if (number && number.total > number.base) return colors.green(`${safe}↑`);
      if (number && number.total < number.base) return colors.red(`${safe}↓`);
      return term ? colors.yellow(safe) : safe;
    });
    return parts.join('');
  }

  /** The same without marks. */
  plain(phrase: Phrase): string {
    return printable(plainText(phrase));
  }

  wrap(...paragraphs: Paragraph[]): string[] {
    return flow(paragraphs, this.width);
  }

  rule(): string {
    return this.colors.dim('─'.repeat(Math.min(this.width, 100)));
  }

  /** A bar with its numbers, which a line never breaks between. */
  meter(value: number, most: number, paint: (text: string) => string, size: number): string {
    const filled = value <= 0 ? 0 : Math.min(size, Math.max(1, Math.round((size * value) / most)));
    const bar = paint('█'.repeat(filled)) + this.colors.dim('░'.repeat(size - filled));
    return `${bar}\u00a0${value}/${most}`;
  }

  print(...lines: string[]): void {
    this.host.stdout.write(lines.map((line) => `${line}\n`).join(''));
  }

  printJson(value: unknown): void {
    // JSON leaves these control codes bare, and some terminals obey them.
    const escape = (code: string): string => `\\u00${code.charCodeAt(0).toString(16)}`;
    this.print(JSON.stringify(value, null, 2).replace(/[\u007f-\u009f]/g, escape));
  }

  warn(message: string): void {
    this.host.stderr.write(`${message.split('\n').map(printable).join('\n')}\n`);
  }
}
