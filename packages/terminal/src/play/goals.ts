import { goalsOf, InputError, Locks, StoredFormat } from '@game/kernel';
import type { Game, Goal, LoadedGame, RunRecord, Session } from '@game/kernel';
import { field } from '@game/kernel/engine';
import type { TerminalHost } from '../output/terminal.ts';
import { dataFile } from '../storage/data-file.ts';
import { appendLine, readLines } from '../storage/lines.ts';
import type { History } from './history.ts';

const FORMAT = new StoredFormat('record of a goal');

function idIn(line: string): string[] {
  try {
    return [FORMAT.read({ id: field.string() }, JSON.parse(line)).id];
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof InputError) return [];
    throw error;
  }
}

/** A file that cannot be used must not stop a game. The history says so itself, and gives the goals again later. */
function unlessUnusable<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall === undefined) throw error;
    return undefined;
  }
}

/** A player's way to a game's goals. Those reached are kept in a file of their own, which outlasts the history. */
export class GoalProgress<G extends Game> {
  readonly all: readonly Goal[];
  private readonly path: string;
  private readonly reached: Set<string>;
  private readonly past: readonly RunRecord[];
  private current: RunRecord[] = [];

  /** `session` is the run in hand, which counts as if it were given up now. */
  constructor(
    host: TerminalHost,
    private readonly game: LoadedGame<G>,
    history: History<G>,
    private readonly session: Session<G> | undefined,
  ) {
    this.all = goalsOf(game);
    this.path = dataFile(host, game, '-goals.jsonl');
    this.reached = new Set(unlessUnusable(() => readLines(this.path))?.flatMap(idIn));
    this.past = (this.all[0] && unlessUnusable(() => history.beside(session))) ?? [];
    this.update();
  }

  /** Measures the run in hand again, and gives the goals that are newly reached. */
  update(): Goal[] {
    const open = this.all.filter((goal) => !this.isReached(goal));
    const record = open[0] && this.session && this.game.history.record(this.session);
    this.current = record ? [record] : [];
    const news = open.filter((goal) => this.progress(goal) === goal.target);
    for (const { id } of news) {
      this.reached.add(id);
      unlessUnusable(() => appendLine(this.path, { format: FORMAT.version, id }));
    }
    return news;
  }

  isReached({ id }: Goal): boolean {
    return this.reached.has(id);
  }

  progress(goal: Goal): number {
    return this.isReached(goal) ? goal.target : goal.progress([...this.past, ...this.current]);
  }

  locks(unlockAll = false): Locks {
    return new Locks(this.game, (goal) => unlockAll || this.isReached(goal));
  }
}
