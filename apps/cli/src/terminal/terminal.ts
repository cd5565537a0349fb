import { plainText, printable, say, type Language, type Slots, type Text } from '@game/kernel';
import picocolors from 'picocolors';
import type { Host } from '../host.ts';

export type Colors = ReturnType<typeof picocolors.createColors>;

/** A command's voice: its language, its colours and its two output streams. */
export class Terminal {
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

  /** Text in the user's language. Slots may hold anyone's words, so control codes are taken out. */
  readonly t = (template: Text, slots?: Slots): string =>
    printable(plainText(say(template, this.language, slots)));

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
