import {
  describeRefusal,
  type Content,
  type Run,
  type RunAction,
  type RunEvent,
} from '@game/battle-engine';
import type { Session, Text } from '@game/kernel';
import { hang, pad, widest } from '../terminal/layout.ts';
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
  saveProblem: Text | undefined = undefined;
  private readonly board: Board;
  private cursor = 0;
  private aiming: number | undefined = undefined;
  private showDetails = false;
  private notice: Text = '';
  private events: readonly RunEvent[];

  constructor(
    private readonly terminal: Terminal,
    private readonly content: Content,
    private readonly session: Session<Run>,
  ) {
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
      board.rule(),
      ...board.fighters(session.sample().battle, view.battle, view),
      board.rule(),
    ];
    const alerts = [this.saveProblem ?? '', this.notice].flatMap((text) =>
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
      board.rule(),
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
    else if (key === 'up') this.cursor = (this.cursor + items.length - 1) % (items.length || 1);
    else if (key === 'down') this.cursor = (this.cursor + 1) % (items.length || 1);
    else if (key === 'e') this.act({ type: 'endTurn' });
    else if (key === 'u') this.undo();
    else {
      const index = key === 'return' ? this.cursor : key === '0' ? 9 : Number(key) - 1;
      const pick = items[index]?.pick;
      if (!pick) this.notice = { en: 'That key picks nothing here.', zh: '这个按键在此处无效。' };
      else if (pick.type === 'aim') [this.aiming, this.cursor] = [pick.card, 0];
      else this.act(pick);
    }
    return true;
  }

  private menu(): Menu {
    const { terminal, board, content, session } = this;
    return menuOf(terminal, board, content, session.sample(), session.view(), this.aiming);
  }

  /** Scrolls to keep the cursor in sight when the menu is taller than its room. */
  private drawMenu({ title, items }: Menu, room: number): string[] {
    const { colors, width } = this.terminal;
    const labelWidth = widest(items.map(({ label }) => label));
    const entries = items.map(({ label, text, dimmed }, index) => {
      const key = index < 10 ? String((index + 1) % 10) : ' ';
      const head = `${index === this.cursor ? '›' : ' '}${dimmed ? '×' : ' '}${key} ${pad(label, labelWidth)}  `;
      return hang(head, text, width).map((line) => (dimmed ? colors.dim(line) : line));
    });
    const head = title ? hang('', colors.bold(title), width) : [];
    const overflow = head.length + entries.slice(0, this.cursor + 1).flat().length - room;
    return [...head, ...entries.flat().slice(Math.max(0, overflow))].slice(0, Math.max(1, room));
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
