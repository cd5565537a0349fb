import type { Save } from '@game/kernel';
import { createStore } from 'zustand';
import { askToPersist } from './database.ts';
import { SaveSlot, type Revision, type Written } from './save-slot.ts';

export type SaveState = Written | 'saving';

interface Saveable {
  save(): Save;
  subscribe(onChange: () => void): () => void;
}

/** A game is written when it has stood still this long, */
const QUIET_MS = 200;
/** or this long after its first unwritten change, if it keeps moving. */
const LONGEST_WAIT_MS = 2000;

/** Each game's, which outlives its screen so that its last write is finished. */
const autosaves = new Map<string, Autosave>();

function writeWhenHidden(): void {
  const writeAll = (): void => autosaves.forEach((autosave) => autosave.writeAtOnce());
  addEventListener('pagehide', writeAll);
  document.addEventListener('visibilitychange', () => document.hidden && writeAll());
}

/** Keeps a game's slot up to date with its session. Only the newest state is ever written. */
export class Autosave {
  readonly state = createStore<SaveState>(() => 'saved');
  private session: Saveable | undefined;
  private unsubscribe: (() => void) | undefined;
  /** When the session first changed since its last snapshot. */
  private changedAt: number | undefined;
  private unwritten: Revision | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private writing: Promise<void> = Promise.resolve();

  private constructor(readonly slot: SaveSlot) {}

  /** Takes over a game's slot, and gives its newest save. */
  static async open(game: string): Promise<{ autosave: Autosave; stored: unknown }> {
    const earlier = autosaves.get(game);
    const unwritten = await earlier?.unwrittenSave();
    if (earlier && unwritten) return { autosave: earlier, stored: unwritten };
    const autosave = new Autosave(await SaveSlot.open(game));
    return { autosave, stored: autosave.slot.found };
  }

  /** Saves this session from now on, in place of any other. A new one is saved at once, so that a reload cannot deal another. */
  follow(session: Saveable, isNew: boolean): void {
    if (autosaves.size === 0) writeWhenHidden();
    autosaves.get(this.slot.name)?.unsubscribe?.();
    autosaves.set(this.slot.name, this);
    this.session = session;
    this.unsubscribe = session.subscribe(() => this.noteChange());
    if (!isNew) return;
    this.noteChange();
    void this.write();
  }

  /** The game as it stands, whether storage took it or not. */
  current(): Save | undefined {
    return this.session?.save();
  }

  /** For a page that is hidden, and so may be closed without another word. */
  writeAtOnce(): void {
    const next = this.snapshot();
    if (!next) return;
    this.slot.writeAtOnce(next);
    void this.write();
  }

  private async unwrittenSave(): Promise<Save | undefined> {
    await this.write();
    return this.snapshot()?.save;
  }

  private noteChange(): void {
    const now = performance.now();
    this.changedAt ??= now;
    // A warning stays up until a write has really gone through.
    if (this.state.getState() === 'saved') this.state.setState('saving', true);
    clearTimeout(this.timer);
    // Not by the timer, which a busy page may never reach before the next change.
    if (now - this.changedAt >= LONGEST_WAIT_MS) void this.write();
    else this.timer = setTimeout(() => void this.write(), QUIET_MS);
  }

  /** The newest state that storage lacks. A stale tab has none to give. */
  private snapshot(): Revision | undefined {
    if (this.session && this.changedAt !== undefined)
      this.unwritten = this.slot.revise(this.session.save());
    this.changedAt = undefined;
    return this.state.getState() === 'stale' ? undefined : this.unwritten;
  }

  private write(): Promise<void> {
    clearTimeout(this.timer);
    this.snapshot();
    return (this.writing = this.writing.then(async () => {
      const next = this.unwritten;
      if (!next || this.state.getState() === 'stale') return;
      const written = await this.slot.write(next);
      if (written === 'saved') askToPersist();
      if (written === 'saved' && this.unwritten === next) this.unwritten = undefined;
      const behind = written === 'saved' && (this.unwritten || this.changedAt !== undefined);
      this.state.setState(behind ? 'saving' : written, true);
    }));
  }
}

/** A game's newest save, written or not. It is whatever was stored, so it may be damaged. */
export async function latestSave(game: string): Promise<unknown> {
  return (await Autosave.open(game)).stored;
}
