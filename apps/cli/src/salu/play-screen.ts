import {
  describeRefusal,
  type Content,
  type Run,
  type RunAction,
  type RunEvent,
} from '@game/battle-engine';
import type { Session, Text } from '@game/kernel';
import type { SavedGame } from '../play/saved-game.ts';
import { hang } from '../terminal/layout.ts';
import { drawMenu, indexOfKey, moveCursor, NO_PICK } from '../terminal/menu.ts';
import type { Screen } from '../terminal/screen.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { Board } from './board.ts';
import { menuOf, type Menu } from './menus.ts';

const KEYS = {
  en: '1-9 or ↑↓ Enter: pick · e: end turn · u: undo · i: info · l: 中文 · q: quit',
  zh: '1-9 或 ↑↓ 回车：选择 · e：结束回合 · u：撤销 · i：详情 · l：English · q：退出',
};

/** A run of Salu, played with single keys. */
export class PlayScreen implements Screen {
  private readonly session: Session<Run>;
  private readonly board: Board;
  private cursor = 0;
  private aiming: number | undefined = undefined;
  private showDetails = false;
  private notice: Text = '';
  private events: readonly RunEvent[];

  constructor(
    private readonly terminal: Terminal,
    private readonly content: Content,
    private readonly run: SavedGame<Run>,
  ) {
    const { session } = run;
    this.session = session;
    this.board = new Board(terminal, content);
    this.events = session.openingEvents;
    session.subscribe((events) => (this.events = events));
  }

  draw(rows: number): readonly string[] {
    const { board, session, terminal } = this;
    const { t, colors, width } = terminal;
    const view = session.view();
    const top = [
      ...board.heading(view.battle, view),
      terminal.rule(),
      ...board.fighters(session.sample().battle, view.battle, view),
      terminal.rule(),
    ];
    const alerts = [this.run.problem ?? '', this.notice].flatMap((text) =>
      text ? hang('', colors.yellow(t(text)), width) : [],
    );
    const foot = [...alerts, ...hang('', colors.dim(t(KEYS)), width)];
    const room = rows - top.length - foot.length - 1;
    const middle = this.showDetails
      ? board.details(view.battle).slice(0, room)
      : this.drawMenu(this.menu(), room);
    const log = hang(
      '',
      colors.dim(board.log(this.events, view.battle).join(terminal.language === 'zh' ? '' : ' ')),
      width,
    ).filter(Boolean);
    return [
      ...top,
      ...middle,
      terminal.rule(),
      ...log.slice(Math.max(0, log.length - (room - middle.length))),
      ...foot,
    ];
  }

  press(key: string): boolean {
    const { items } = this.menu();
    const wasShowingDetails = this.showDetails;
    this.notice = '';
    this.showDetails = false;
    if (key === 'q' || (key === 'return' && this.session.outcome() !== 'ongoing')) return false;
    if (key === 'l') this.terminal.language = this.terminal.language === 'en' ? 'zh' : 'en';
    else if (key === 'i' || key === '?') this.showDetails = !wasShowingDetails;
    else if (key === 'b' || key === 'escape') this.aiming = undefined;
    else if (key === 'up' || key === 'down')
      this.cursor = moveCursor(this.cursor, key, items.length);
    else if (key === 'e') this.act({ type: 'endTurn' });
    else if (key === 'u') this.undo();
    else {
      const pick = items[indexOfKey(key, this.cursor)]?.pick;
      if (!pick) this.notice = NO_PICK;
      else if (pick.type === 'aim') [this.aiming, this.cursor] = [pick.card, 0];
      else this.act(pick);
    }
    return true;
  }

  private menu(): Menu {
    const { terminal, board, content, session } = this;
    return menuOf(terminal, board, content, session.sample(), session.view(), this.aiming);
  }

  private drawMenu({ title, items }: Menu, room: number): string[] {
    const { terminal, cursor } = this;
    const head = title ? hang('', terminal.colors.bold(title), terminal.width) : [];
    return [...head, ...drawMenu(terminal, items, cursor, Math.max(1, room - head.length))];
  }

  private act(action: RunAction): void {
    const result = this.session.apply(action);
    if (!result.ok) this.notice = describeRefusal(result);
    else [this.aiming, this.cursor] = [undefined, 0];
  }

  private undo(): void {
    [this.aiming, this.cursor] = [undefined, 0];
    if (this.session.undo()) return;
    this.notice = {
      en: 'Undo stops at the last draw or roll of the dice.',
      zh: '撤销止于最近一次抽牌或随机结果。',
    };
  }
}
