import type { Game, Text } from '@game/kernel';
import { m } from '../messages/index.ts';
import type { Paragraph } from '../output/layout.ts';
import { drawFrame, drawKeys } from '../screen/frame.ts';
import type { PageStack } from '../screen/page-stack.ts';
import type { Page, PageOf } from '../screen/page.ts';
import type { Screen } from '../screen/screen.ts';
import type { Driver } from './driver.ts';
import { switchLanguage } from './new-game.ts';

/** A key that is not a menu's. One with neither `page` nor `press` is only listed in the help. */
export interface Key<S, A> {
  /** Its line in the help. */
  readonly about?: Text;
  /** The page that it opens and closes. */
  readonly page?: PageOf<S, A>;
  press?(scene: S): void;
  /** Why it does nothing at the moment. */
  blocked?(scene: S): Text | false | undefined;
}

/** What is particular to one game's play screen. `S` is a moment of the game, and `A` what its menus do. */
export interface PlayLayout<S, A> {
  readonly pages: PageStack<S, A>;
  /** In the order that the help lists them. */
  readonly keys: Readonly<Record<string, Key<S, A>>>;
  /** What the marks on the screen mean, for the help. */
  readonly legend?: Text;
  /** A board taller than this share of the terminal is drawn briefly. */
  readonly boardShare?: number;
  scene(): S;
  /** What stands above the page. */
  board(scene: S, brief: boolean): readonly string[];
  /** Lines above the keys, while no page is open. */
  advice?(scene: S): readonly Paragraph[];
  /** The keys of most use, the first the most, with `|` between them. `opened` lies over the home page. */
  keyHints(scene: S, opened: Page<S, A> | undefined): readonly (Text | false)[];
  pick(action: A, scene: S): void;
  /** The notice for a key that has no use, if there is a better one than usual. */
  unusedKey?(scene: S): Text;
}

export interface GameScreen extends Screen {
  /** Called once the player has left, before the last save. Returns parting lines. */
  close?(): readonly string[];
}

/** The screen itself answers these. A game lists them among its keys, for the help. */
export const COMMON_KEYS = {
  b: { about: m.play.commonKeys.b },
  l: { about: m.play.commonKeys.l },
  q: { about: m.play.commonKeys.q },
};

/** The screen of any game in play: its board, a page, the latest events, notices and a line of keys. */
export function playScreen<G extends Game, S, A>(
  driver: Driver<G>,
  layout: PlayLayout<S, A>,
): GameScreen {
  const { terminal, session, saved } = driver;
  const { t, colors } = terminal;
  const { pages, boardShare = 1 } = layout;
  const helpPage = (): Page<S, A> => ({
    title: t(m.play.keys),
    text: [
      t(m.play.menuHelp),
      ...[...keys].map(
        ([key, { about }]) =>
          about !== undefined && ([` ${colors.bold(key)}  `, t(about)] as const),
      ),
      layout.legend !== undefined && t(layout.legend),
    ],
  });
  const help = { about: m.play.theseKeys, page: helpPage };
  const keys = new Map(Object.entries<Key<S, A>>({ ...layout.keys, '?': help }));

  return {
    draw(rows) {
      const scene = layout.scene();
      const page = pages.current(scene);
      const board = layout.board(scene, false);
      const latest = pages.atHome || page.stays ? driver.latest : undefined;
      const alerts = [saved.problem, saved.history.problem, ...driver.notices];
      const hints = layout
        .keyHints(scene, pages.atHome ? undefined : page)
        .flatMap((hint) => (hint ? t(hint).split('|') : []));
      const frame = {
        top: board.length > boardShare * rows ? layout.board(scene, true) : board,
        page,
        cursor: pages.top.cursor,
        log: latest && { whole: latest.whole(), brief: latest.brief() },
        foot: [
          ...terminal.wrap(...alerts.flatMap((alert) => (alert ? colors.yellow(t(alert)) : []))),
          ...terminal.wrap(...((pages.atHome && layout.advice?.(scene)) || [])),
          drawKeys(terminal, [...hints, t(m.play.helpHint)]),
        ],
      };
      const { lines, cursor } = drawFrame(terminal, frame, rows);
      pages.top.cursor = cursor;
      return lines;
    },

    press(key) {
      const ended = session.outcome() !== 'ongoing';
      if (key === 'q' || (key === 'return' && ended && pages.atHome)) return false;
      const { onEnter } = driver;
      [driver.notices, driver.onEnter] = [[], undefined];
      const scene = layout.scene();
      const bound = keys.get(key);
      const blocked = bound?.blocked?.(scene);
      if (key === 'l') switchLanguage(terminal);
      else if (key === 'return' && onEnter) onEnter();
      else if (blocked) driver.notices.push(blocked);
      else if (bound?.page) pages.toggle(key, bound.page);
      else if (bound?.press) bound.press(scene);
      else if (!pages.press(key, scene, layout.pick))
        driver.notices.push(layout.unusedKey?.(scene) ?? m.play.noPick);
      return true;
    },
  };
}
