import { Document, Playback, readRecord, sliceReplay } from '@game/kernel';
import type { Divergence, Engine, EventOf, Game, Replay } from '@game/kernel';

/** A stretch of a replay. It ends at an action that has a hash, or at the last one. */
interface Reel<G extends Game> {
  readonly from: number;
  readonly to: number;
  readonly start: G;
  playback?: Playback<G, never>;
}

const REELS = 600;
const SHORTEST_REEL = 8;
/** So many actions are checked in full on opening, which takes no time to speak of. */
const CHECKED_AT_ONCE = 256;
const BUSY_MS = 30;

/**
 * A `Playback` that never holds up the page. Hashing costs far more than playing, so opening checks
 * only the end of each reel, and the rest of a reel is checked before any of it is shown.
 */
export class Tape<G extends Game> {
  /** How many actions play as recorded. It falls if a reel turns out to differ. */
  length: number;
  divergence: Divergence | undefined;
  readonly changedPacks: readonly string[];
  private readonly opening: Playback<G, never>;
  private readonly reels: Reel<G>[] = [];

  private constructor(
    private readonly engine: Engine<G, never>,
    readonly replay: Replay,
    file: string | undefined,
  ) {
    const start = {
      ...replay,
      actions: [],
      hashes: replay.hashes.slice(0, 1),
      upgrades: replay.upgrades?.filter(({ after }) => after === 0) ?? [],
    };
    this.opening = new Playback(engine, new Document(start, file));
    this.changedPacks = this.opening.changedPacks;
    this.divergence = this.opening.divergence;
    this.length = this.divergence ? 0 : replay.actions.length;
  }

  /** Takes a replay or a save. Throws an `InputError` if it cannot start. */
  static async open<G extends Game>(
    engineFor: (mode: string) => Engine<G, never>,
    input: unknown,
    { signal, onProgress }: { signal?: AbortSignal; onProgress?: (share: number) => void } = {},
  ): Promise<Tape<G>> {
    const record = readRecord(input);
    const replay = record.type === 'save' ? record.replay : record;
    const tape = new Tape(engineFor(replay.mode), replay, Document.of(input).file);
    let rested = performance.now();
    for (const played of tape.wind()) {
      if (performance.now() - rested < BUSY_MS) continue;
      onProgress?.(played / replay.actions.length);
      await new Promise((resume) => setTimeout(resume));
      signal?.throwIfAborted();
      rested = performance.now();
    }
    return tape;
  }

  /** This many actions, or as many of them as play as recorded. */
  reach(actions: number): number {
    const reel = this.reelOf(Math.min(actions, this.length));
    if (reel) this.check(reel);
    return Math.min(actions, this.length);
  }

  /** The game after a number of actions that is within `reach`, and the events of the last of them. */
  at(actions: number): { readonly game: G; readonly events: readonly EventOf<G>[] } {
    const reel = this.reelOf(actions);
    return reel ? this.check(reel).at(actions - reel.from) : this.opening.at(0);
  }

  private *wind(): Generator<number> {
    const { hashes } = this.replay;
    let { game } = this.opening.at(0);
    const size = Math.max(SHORTEST_REEL, Math.ceil(this.length / REELS));
    let from = 0;
    while (from < this.length) {
      let to = Math.min(from + size, this.length);
      while (to < this.length && !hashes[to]) to++;
      const reel = { from, to, start: game.clone() };
      this.reels.push(reel);
      const lastOnly = [...Array<null>(to - from).fill(null), hashes[to] ?? null];
      const slice = { ...sliceReplay(this.replay, from, to), hashes: lastOnly };
      const { divergence, last } = new Playback(this.engine, slice, game);
      if (divergence || from < CHECKED_AT_ONCE) this.check(reel);
      game = last;
      from = to;
      yield to;
    }
  }

  private reelOf(actions: number): Reel<G> | undefined {
    return this.reels.findLast(({ from }) => from < actions);
  }

  private check(reel: Reel<G>): Playback<G, never> {
    if (reel.playback) return reel.playback;
    const { from, to, start } = reel;
    const playback = new Playback(this.engine, sliceReplay(this.replay, from, to), start);
    const { divergence } = playback;
    if (divergence) {
      this.divergence = { ...divergence, action: from + divergence.action };
      this.length = from + playback.length;
    }
    return (reel.playback = playback);
  }
}
