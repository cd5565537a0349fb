import type { Language, RunSummary, Text } from '@game/kernel';
import { m } from '../messages/index.ts';
import type { Terminal } from './terminal.ts';

/** The wording that all games share, in the terminal's language and colours. */
export class Formatter {
  readonly t: Terminal['t'];
  readonly colors: Terminal['colors'];

  constructor(readonly terminal: Terminal) {
    ({ t: this.t, colors: this.colors } = terminal);
  }

  get language(): Language {
    return this.terminal.language;
  }

  gold(n: number): string {
    return this.t(m.common.gold, { n });
  }

  heading(text: Text): string {
    return this.colors.bold(this.t(text));
  }

  flavour({ description }: { readonly description?: Text }): string | undefined {
    return description ? this.colors.dim(this.t(description)) : undefined;
  }

  /** A name in bold, and what there is to say of it. */
  entry(name: string, text: string): string {
    return this.colors.bold(name) + this.t(m.common.colon) + text;
  }

  facts({ facts }: RunSummary): string[] {
    return facts.map(([name, value]) =>
      this.entry(this.t(name), keepCounts(this.t(`${value}`)) || '-'),
    );
  }
}

/** Keeps a line from breaking between a name and its count, as in "Strike ×4". */
export function keepCounts(names: string): string {
  return names.replaceAll(' ×', '\u00a0×');
}
