import type { Battle, Run, RunAction, RunView } from '@game/battle-engine';
import type { Terminal } from '../output/terminal.ts';
import type * as pages from '../screen/page.ts';
import { CardFormatter, type CardSetup } from './formatter.ts';

export type Item = pages.Item<Scene, RunAction>;
export type Page = pages.Page<Scene, RunAction>;

/** One moment of a run, with the words for what is in it. */
export class Scene extends CardFormatter {
  /** For previews and rules text. */
  readonly battle: Battle;

  constructor(
    terminal: Terminal,
    setup: CardSetup,
    private readonly run: Run,
    readonly view: RunView = run.view(),
  ) {
    super(terminal, setup);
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
