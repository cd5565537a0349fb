import { LANGUAGES, localize, refuse, type Game, type Locks } from '@game/kernel';
import { m } from '../messages/index.ts';
import { dotted } from '../output/layout.ts';
import type { Terminal } from '../output/terminal.ts';
import { drawFrame, drawKeys } from '../screen/frame.ts';
import { PageStack } from '../screen/page-stack.ts';
import type { Page } from '../screen/page.ts';
import { isInteractive, runScreen } from '../screen/screen.ts';
import type { GameSetup, Question, StartOptions } from './setup.ts';

export function switchLanguage(terminal: Terminal): void {
  terminal.language = LANGUAGES.find((each) => each !== terminal.language) ?? LANGUAGES[0];
}

/**
 * Asks for what `named` leaves open, and returns nothing if the player quits instead. Piped keys
 * cannot see a question, so they get the defaults.
 */
export async function askOptions<G extends Game>(
  terminal: Terminal,
  setup: GameSetup<G>,
  named: StartOptions,
  locks: Locks,
): Promise<StartOptions | undefined> {
  const { t, colors } = terminal;
  const { game, defaults } = setup;
  const open = (): Question[] =>
    (setup.questions?.(terminal) ?? []).filter(
      ({ option, answers }) => named[option] === undefined && answers.length > 1,
    );
  const barred = locks.barring(named);
  if (barred)
    refuse(
      `The ${barred.key} "${localize(barred.name, 'en')}" is still locked. ${localize(barred.goal.description, 'en')}`,
      'Reach that goal first, or add --unlock-all.',
    );
  const usual = Object.entries(defaults ?? {}).filter(([key, value]) => !locks.find(key, value));
  const given = { ...Object.fromEntries(usual), ...named };
  if (!isInteractive(terminal.host) || open().length === 0) return given;
  // A mistyped flag is refused before any question is asked.
  if (Object.keys(named).length > 0) game.engine.prepare?.(given);

  const pageAt = (index: number, sofar: StartOptions): Page<void, StartOptions> => {
    const questions = open();
    const { option, answers, write, ...page } = questions[index] as Question;
    const items = answers.map(({ value, ...entry }) => {
      const lock = locks.find(option, value);
      if (lock) {
        const text = t(m.goals.locked, { goal: t(lock.goal.description) });
        return { ...entry, text, more: [], dimmed: true };
      }
      const options = { ...sofar, [option]: write ? write(sofar, value) : value };
      return questions[index + 1]
        ? { ...entry, open: () => pageAt(index + 1, options) }
        : { ...entry, pick: options };
    });
    return { ...page, items };
  };
  const pages = new PageStack<void, StartOptions>(() => pageAt(0, given));
  let chosen: StartOptions | undefined;
  await runScreen(terminal.host, {
    draw(rows) {
      const title = dotted(colors.bold(t(game.title)), t(m.play.newRun));
      const top = [...terminal.wrap(title), terminal.rule()];
      const foot = [drawKeys(terminal, t(m.play.newRunHints).split('|'))];
      const frame = { top, page: pages.current(), cursor: pages.top.cursor, foot };
      return drawFrame(terminal, frame, rows).lines;
    },
    press(key) {
      if (key === 'l') switchLanguage(terminal);
      pages.press(key, undefined, (options) => (chosen = options));
      return key !== 'q' && !chosen;
    },
  });
  return chosen;
}
