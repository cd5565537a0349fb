import { LANGUAGES, type Game, type LoadedGame } from '@game/kernel';
import { m } from '../messages/index.ts';
import { dotted, hang, type Paragraph } from '../output/layout.ts';
import type { Terminal } from '../output/terminal.ts';
import { drawFrame, drawKeys } from '../screen/frame.ts';
import type { MenuEntry } from '../screen/menu.ts';
import { PageStack } from '../screen/page-stack.ts';
import type { Page } from '../screen/page.ts';
import { isInteractive, runScreen } from '../screen/screen.ts';

export type StartOptions = Readonly<Record<string, unknown>>;

/** Asks for one start option. */
export interface Question {
  readonly option: string;
  readonly title: string;
  readonly text?: readonly Paragraph[];
  readonly answers: readonly (MenuEntry & { readonly value: unknown })[];
}

export interface NewGameSetup<G extends Game> {
  readonly game: LoadedGame<G>;
  /** The start options that hold unless the player picks others. */
  readonly defaults?: StartOptions;
  /** What to ask before a new run, in order. */
  questions?(terminal: Terminal): readonly Question[];
}

interface Begin {
  readonly type: 'begin';
  readonly options: StartOptions;
}

export function switchLanguage(terminal: Terminal): void {
  terminal.language = LANGUAGES[LANGUAGES.indexOf(terminal.language) + 1] ?? LANGUAGES[0];
}

/**
 * Asks for what `named` leaves open, and returns nothing if the player quits instead. Piped keys
 * cannot see a question, so they get the defaults.
 */
export async function askOptions<G extends Game>(
  terminal: Terminal,
  setup: NewGameSetup<G>,
  named: StartOptions,
): Promise<StartOptions | undefined> {
  const { t, colors } = terminal;
  const { game, defaults } = setup;
  const open = (): Question[] =>
    (setup.questions?.(terminal) ?? []).filter(
      ({ option, answers }) => named[option] === undefined && answers.length > 1,
    );
  const given = { ...defaults, ...named };
  if (!isInteractive(terminal.host) || open().length === 0) return given;
  // A mistyped flag is refused before any question is asked.
  if (Object.keys(named).length > 0) game.engine.prepare?.(given);

  const pageAt = (index: number, sofar: StartOptions): Page<void, Begin> => {
    const questions = open();
    const { option, answers, ...page } = questions[index] as Question;
    const items = answers.map(({ value, ...entry }) => {
      const options = { ...sofar, [option]: value };
      const next = { type: 'open', page: () => pageAt(index + 1, options) } as const;
      return {
        ...entry,
        pick: questions[index + 1] ? next : ({ type: 'begin', options } as const),
      };
    });
    return { ...page, items };
  };
  const pages = new PageStack<void, Begin>(() => pageAt(0, given));
  let chosen: StartOptions | undefined;
  await runScreen(terminal.host, {
    draw(rows) {
      const title = dotted(colors.bold(t(game.title)), t(m.play.newRun));
      const keys = t(m.play.newRunHints);
      const top = [...hang('', title, terminal.width), terminal.rule()];
      const foot = [drawKeys(terminal, keys.split('|'))];
      return drawFrame(terminal, { top, page: pages.current(), cursor: pages.cursor, foot }, rows)
        .lines;
    },
    press(key) {
      if (key === 'l') switchLanguage(terminal);
      const pick = pages.press(key);
      if (typeof pick === 'object') chosen = pick.options;
      return key !== 'q' && !chosen;
    },
  });
  return chosen;
}
