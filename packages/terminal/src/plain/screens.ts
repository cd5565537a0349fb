// Screens for any game, made only from what its module says.
import { choiceMenus, isRecord, localize, menuLabel, printable, seatStatus } from '@game/kernel';
import type { Game, LoadedGame, Text } from '@game/kernel';
import { m } from '../messages/index.ts';
import { Formatter } from '../output/formatter.ts';
import { clip, dotted } from '../output/layout.ts';
import type { Driver } from '../play/driver.ts';
import { endPage, logPage } from '../play/pages.ts';
import { COMMON_KEYS, playScreen, type GameScreen } from '../play/play-screen.ts';
import type { GameScreens } from '../play/screens.ts';
import { PageStack } from '../screen/page-stack.ts';
import { inFull, type Item, type Page } from '../screen/page.ts';

/** A line for each field of a view. An ID is shown as its definition's name. */
function viewLines(words: Formatter, { content }: LoadedGame, view: unknown): string[] {
  const word = (value: unknown): string => {
    if (typeof value === 'boolean') return value ? '✓' : '✗';
    if (typeof value !== 'string') return JSON.stringify(value) ?? '';
    const named = content.definitions.find(({ id }) => id === value);
    return named && 'name' in named ? localize(named.name as Text, words.language) : value;
  };
  const show = (value: unknown): string =>
    printable(Array.isArray(value) ? value.map(word).join(', ') || '–' : word(value));
  if (!isRecord(view)) return [show(view)];
  return Object.entries(view).flatMap(([name, value]) =>
    value === undefined ? [] : words.entry(printable(name), show(value)),
  );
}

function compendiumPage(words: Formatter, loaded: LoadedGame, game: Game): Page<Game, unknown> {
  const { t, terminal, language } = words;
  const { sections, entries } = loaded.compendium(language, game);
  const items = Object.entries(sections).flatMap(([key, name]) =>
    entries
      .filter(({ section }) => section === key)
      .map(({ definition, tags, lines }): Item<Game, unknown> => ({
        label: t(definition.name),
        text: dotted(t(name), ...tags.map((tag) => tag && t(tag))),
        more: [
          ...lines.map(({ title, text }) =>
            title ? words.entry(t(title), terminal.phrase(text)) : terminal.phrase(text),
          ),
          words.flavour(definition),
        ],
      })),
  );
  return { title: t(m.plain.compendiumTitle, { n: items.length }), items };
}

function plainScreen(loaded: LoadedGame, driver: Driver<Game>): GameScreen {
  const { terminal, session } = driver;
  const words = new Formatter(terminal);
  const homePage = (game: Game): Page<Game, unknown> => {
    const [outcome, view] = [game.outcome(), viewLines(words, loaded, session.view())];
    const status = seatStatus(loaded.engine, game, terminal.language);
    if (outcome !== 'ongoing') {
      const title = status ?? words.t(m.plain.ending, { outcome });
      const { text = [], ...page } = endPage(words, outcome, title, driver.summary());
      return { ...page, text: [...view, ...text] };
    }
    const items = session.actions().map((action): Item<Game, unknown> => ({
      label: terminal.phrase(loaded.describeAction(action, game, terminal.language)),
      pick: action,
    }));
    return { title: status, text: [...view, ''], items };
  };
  const pages = new PageStack(homePage);
  return playScreen<Game, Game, unknown>(driver, {
    pages,
    scene: () => session.sample(),
    board: () => [clip(words.heading(loaded.title), terminal.width), terminal.rule()],
    keys: {
      i: { about: m.plain.readAll, page: (game) => inFull(homePage(game)) },
      u: { about: m.common.undo, press: () => driver.undo(m.common.undoLimit) && pages.goHome() },
      c: { about: m.plain.compendium, page: (game) => compendiumPage(words, loaded, game) },
      v: { about: m.common.viewTheLog, page: () => logPage(driver) },
      ...COMMON_KEYS,
    },
    keyHints: (game, opened) =>
      opened
        ? [m.common.backHint]
        : [game.outcome() === 'ongoing' && m.plain.actionHints, m.plain.pageHints],
    pick: (action) => driver.act(action) && pages.goHome(),
  });
}

/** Plays any game through a menu of its actions, and shows its view as data. */
export function plainScreens(game: LoadedGame): GameScreens {
  return {
    game,
    defaults: game.options,
    questions: ({ t, language }) =>
      choiceMenus(game).map((menu) => ({
        option: menu.option,
        write: menu.write,
        title: t(m.plain.choose, { option: menuLabel(menu, menu.option, language) }),
        answers: menu.choices.map(({ value, name }) => ({ value, label: t(name) })),
      })),
    play: (driver) => plainScreen(game, driver),
    drawStep: (terminal, { action, game: now, before, log }) => [
      ...terminal.wrap(
        action !== undefined && [
          '› ',
          terminal.phrase(game.describeAction(action, before(), terminal.language)),
        ],
      ),
      ...log(),
      terminal.rule(),
      ...terminal.wrap(...viewLines(new Formatter(terminal), game, now.view())),
    ],
  };
}
