import { Document, Playback, readRecord, sliceReplay } from '@game/kernel';
import type { Divergence, Engine, EventOf, Game, Replay } from '@game/kernel';

/** A stretch of a replay. It ends at an action that has a hash, or at the last one. */
interface Segment<G extends Game> {
  readonly from: number;
  readonly to: number;
  readonly start: G;
  playback?: Playback<G, never>;
}

const SEGMENTS = 600;
const SHORTEST_SEGMENT = 8;
/** So many actions are checked in full on opening, which takes no time to speak of. */
const CHECKED_AT_ONCE = 256;
const BUSY_MS = 30;

/**
 * A `Playback` that never holds up the page. Hashing costs far more than playing, so opening checks
 * only the end of each segment, and the rest of a segment is checked before any of it is shown.
 */
export class LazyPlayback<G extends Game> {
  /** How many actions play as recorded. It falls if a segment turns out to differ. */
  length: number;
  divergence: Divergence | undefined;
  readonly changedPacks: readonly string[];
  private readonly opening: Playback<G, never>;
  private readonly segments: Segment<G>[] = [];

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
  ): Promise<LazyPlayback<G>> {
    const record = readRecord(input);
    const replay = record.type === 'save' ? record.replay : record;
    const recording = new LazyPlayback(engineFor(replay.mode), replay, Document.of(input).file);
    let rested = performance.now();
    for (const played of recording.scan()) {
      if (performance.now() - rested < BUSY_MS) continue;
      onProgress?.(played / replay.actions.length);
      await new Promise((resume) => setTimeout(resume));
      signal?.throwIfAborted();
      rested = performance.now();
    }
    return recording;
  }

  /** This many actions, or as many of them as play as recorded. */
  reach(actions: number): number {
    const segment = this.segmentOf(Math.min(actions, this.length));
    if (segment) this.check(segment);
    return Math.min(actions, this.length);
  }

  /** The game after a number of actions that is within `reach`, and the events of the last of them. */
  at(actions: number): { readonly game: G; readonly events: readonly EventOf<G>[] } {
    const segment = this.segmentOf(actions);
    return segment ? this.check(segment).at(actions - segment.from) : this.opening.at(0);
  }

  private *scan(): Generator<number> {
    const { hashes } = this.replay;
    let { game } = this.opening.at(0);
    const size = Math.max(SHORTEST_SEGMENT, Math.ceil(this.length / SEGMENTS));
    let from = 0;
    while (from < this.length) {
      let to = Math.min(from + size, this.length);
      while (to < this.length && !hashes[to]) to++;
      const segment = { from, to, start: game.clone() };
      this.segments.push(segment);
      const lastOnly = [...Array<null>(to - from).fill(null), hashes[to] ?? null];
      const slice = { ...sliceReplay(this.replay, from, to), hashes: lastOnly };
      const { divergence, last } = new Playback(this.engine, slice, game);
      if (divergence || from < CHECKED_AT_ONCE) this.check(segment);
      game = last;
      from = to;
      yield to;
    }
  }

  private segmentOf(actions: number): Segment<G> | undefined {
    return this.segments.findLast(({ from }) => from < actions);
  }

  private check(segment: Segment<G>): Playback<G, never> {
    if (segment.playback) return segment.playback;
    const { from, to, start } = segment;
    const playback = new Playback(this.engine, sliceReplay(this.replay, from, to), start);
    const { divergence } = playback;
    if (divergence) {
      this.divergence = { ...divergence, action: from + divergence.action };
      this.length = from + playback.length;
    }
    return (segment.playback = playback);
  }
}
