import { field, type Field } from '../fields/field.ts';
import { Hasher } from '../hash.ts';
import { Stream, type Random, type Seed, type StreamState } from './random.ts';

export type SavedStreams = {
  readonly seed: string;
  readonly streams: Readonly<Record<string, StreamState>>;
};

const streamState = field.list(field.int({ min: 0, max: 0xffff_ffff }), { min: 4, max: 4 });

/** A game's chance: one independent stream for each purpose, made on first use. */
export class Streams {
  /** Counts draws, so that an engine can tell whether an action used chance. Not saved. */
  draws = 0;
  private seedHash: Hasher | undefined = undefined;
  private readonly streams: Stream[] = [];

  /** Reads what `save` wrote. */
  static readonly field: Field<Streams> = field.map(
    field.object({ seed: field.string(), streams: field.entries(field.string(), streamState) }),
    (saved) => {
      const restored = new Streams(saved.seed);
      for (const [name, state] of saved.streams)
        restored.streams.push(Stream.restore(state as StreamState, name, restored));
      return restored;
    },
  );

  constructor(private readonly given: Seed) {}

  get seed(): string {
    return String(this.given);
  }

  get(name: string): Random {
    const { streams } = this;
    for (let i = 0; i < streams.length; i++)
      if ((streams[i] as Stream).name === name) return streams[i] as Stream;
    return this.open(name);
  }

  clone(): Streams {
    const copy = new Streams(this.given);
    copy.seedHash = this.seedHash;
    for (const stream of this.streams) copy.streams.push(stream.copy(copy));
    return copy;
  }

  save(): SavedStreams {
    const states = this.streams.map((stream) => [stream.name, stream.state()]);
    return { seed: this.seed, streams: Object.fromEntries(states) as SavedStreams['streams'] };
  }

  private open(name: string): Stream {
    this.seedHash ??= new Hasher().seed(this.given);
    const stream = Stream.open(this.seedHash, name, this);
    this.streams.push(stream);
    return stream;
  }
}
