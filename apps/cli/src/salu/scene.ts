import type { Battle, Content, Run, RunAction, RunView } from '@game/battle-engine';
import type * as pages from '../terminal/page.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { Words } from './words.ts';

export type Item = pages.Item<Scene, RunAction>;
export type Page = pages.Page<Scene, RunAction>;
export type PageOf = pages.PageOf<Scene, RunAction>;

/** One moment of a run, with the words for what is in it. */
export class Scene extends Words {
  /** For previews and rules text. */
  readonly battle: Battle;

  constructor(
    terminal: Terminal,
    content: Content,
    private readonly run: Run,
    readonly view: RunView = run.view(),
  ) {
    super(terminal, content);
    this.battle = run.battle;
  }

  /** Whether the rules allow an action that has these fields. */
  allows(fields: RunAction): boolean {
    const wanted = Object.entries(fields);
    return this.run
      .actions()
      .some((action) => wanted.every(([key, value]) => action[key as keyof RunAction] === value));
  }

  /** A card's text as playing it now would have it. */
  cardText(uid: number, target?: number): string {
    return this.terminal.phrase(this.battle.describeCard(uid, this.language, target));
  }
}
