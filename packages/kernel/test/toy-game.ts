import { ContentFault } from '../src/index.ts';
import type {
  Accepted,
  Engine,
  Game,
  Json,
  Listener,
  Outcome,
  PackStamp,
  Refusal,
  Seed,
} from '../src/index.ts';
import { accepted, field, readInput, refusal, Streams } from '../src/engine.ts';

export type ToyAction =
  | { readonly type: 'add'; readonly n: number }
  | { readonly type: 'tick'; readonly n: number }
  | { readonly type: 'roll' | 'explode' };

export interface ToyView {
  readonly total: number;
  readonly time: number;
  readonly rolls: readonly number[];
}

/** Reach 1,000 by adding and by rolling a die, while a clock ticks. */
export class Toy implements Game<ToyAction, ToyView, number> {
  private listener: Listener<number> | undefined;

  constructor(
    private readonly bonus: number,
    private readonly chance: Streams,
    private total: number,
    private time = 0,
    private rolls: readonly number[] = [],
  ) {}

  actions(): ToyAction[] {
    return this.outcome() === 'ongoing' ? [{ type: 'add', n: 1 }, { type: 'roll' }] : [];
  }

  apply(action: ToyAction): Accepted | Refusal {
    if (action.type === 'add' && action.n < 0) return refusal('negative', 'Add 0 or more.');
    if (action.type === 'explode') {
      this.total = -1;
      throw new ContentFault('contentError', 'Boom.', ['toys:bomb'], ['toys']);
    }
    if (action.type === 'tick') this.time += action.n;
    if (action.type === 'add') this.total += action.n;
    if (action.type === 'roll') {
      const roll = this.chance.get('dice').between(1, 6);
      this.rolls = [...this.rolls, roll];
      this.total += roll + this.bonus;
    }
    this.listener?.(this.total);
    return accepted(action.type === 'roll');
  }

  view(): ToyView {
    return { total: this.total, time: this.time, rolls: [...this.rolls] };
  }

  outcome(): Outcome {
    return this.total >= 1000 ? 'victory' : 'ongoing';
  }

  metrics(): Record<string, number> {
    return { total: this.total };
  }

  listen(listener: Listener<number> | undefined): void {
    this.listener = listener;
  }

  clone(): this {
    return new Toy(this.bonus, this.chance.clone(), this.total, this.time, this.rolls) as this;
  }

  sample(seed: Seed): this {
    return new Toy(this.bonus, new Streams(seed), this.total, this.time, this.rolls) as this;
  }

  serialize(): Json {
    return { ...this.view(), chance: this.chance.save() };
  }
}

const saved = field.object({
  total: field.int(),
  time: field.int(),
  rolls: field.list(field.int()),
  chance: Streams.field,
});

/** `bonus` is added to every roll. It stands for a number that a pack has tuned. */
export function toyEngine(
  bonus = 0,
  packs: readonly PackStamp[] = [{ id: 'toys', version: '1.0.0', hash: `bonus ${bonus}` }],
): Engine<Toy, { from?: number }> {
  return {
    game: 'toy',
    mode: 'solo',
    rulesVersion: 1,
    packs,
    start(seed, options, listener) {
      const { from } = readInput(field.object({ from: field.orElse(field.int(), 0) }), options);
      listener?.(from);
      return new Toy(bonus, new Streams(seed), from);
    },
    restore(state) {
      const { chance, total, time, rolls } = readInput(saved, state);
      return new Toy(bonus, chance, total, time, rolls);
    },
    merge: (first, second) =>
      first.type === 'tick' && second.type === 'tick' ? tick(first.n + second.n) : undefined,
  };
}

export const add = (n: number): ToyAction => ({ type: 'add', n });
export const tick = (n: number): ToyAction => ({ type: 'tick', n });
export const ROLL: ToyAction = { type: 'roll' };
export const EXPLODE: ToyAction = { type: 'explode' };
