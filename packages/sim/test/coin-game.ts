import { ContentFault, InputError } from '@game/kernel';
import type { Accepted, Engine, Game, Json, Outcome, Refusal, Seed } from '@game/kernel';
import { accepted, refusal, Streams } from '@game/kernel/engine';
import type { Setup } from '../src/index.ts';

export type Move = 'flip' | 'wait' | 'cheat';

export interface Odds {
  readonly win: number;
  /** The share of flips that throw. They are taken from those that would lose. */
  readonly crash?: number;
}

/** One flip decides the game. Waiting does nothing, and cheating is refused. */
export class Coin implements Game<Move, null, never> {
  constructor(
    private readonly odds: Odds,
    private readonly chance: Streams,
    private roll: number | null = null,
  ) {}

  actions(): Move[] {
    return this.roll === null ? ['flip', 'wait'] : [];
  }

  apply(move: Move): Accepted | Refusal {
    if (move === 'cheat') return refusal('cheating', 'No cheating.');
    if (move === 'wait') return accepted(false);
    this.roll = this.chance.get('coin').next();
    if (this.roll >= 1 - (this.odds.crash ?? 0)) {
      throw new ContentFault('runawayEffects', 'It spins for ever.', ['mint:coin'], ['mint']);
    }
    return accepted(true);
  }

  view(): null {
    return null;
  }

  outcome(): Outcome {
    if (this.roll === null) return 'ongoing';
    return this.roll < this.odds.win ? 'victory' : 'defeat';
  }

  metrics(): Record<string, number> {
    return { roll: this.roll ?? 0 };
  }

  listen(): void {
    // The game has no events.
  }

  clone(): this {
    return new Coin(this.odds, this.chance.clone(), this.roll) as this;
  }

  sample(seed: Seed): this {
    return new Coin(this.odds, new Streams(seed), this.roll) as this;
  }

  serialize(): Json {
    return { roll: this.roll, chance: this.chance.save() };
  }
}

export const coinEngine: Engine<Coin, Odds> = {
  game: 'coin',
  mode: 'flip',
  rulesVersion: 1,
  packs: [],
  start(seed, odds) {
    if (odds.win > 1) throw new InputError('invalid', [{ message: 'Those are no odds.' }]);
    return new Coin(odds, new Streams(seed));
  },
  restore() {
    throw new Error('A simulation restores no game.');
  },
};

export function coin(win: number, crash?: number): Setup<Coin, Odds> {
  return { engine: coinEngine, options: { win, crash }, bot: () => 'flip' };
}

/** The share of `times` seeds for which something holds. */
export async function shareOf(times: number, holds: (seed: number) => Promise<boolean>) {
  let count = 0;
  for (let seed = 0; seed < times; seed++) if (await holds(seed)) count++;
  return count / times;
}

export const covers = (interval: readonly [number, number] | null, truth: number) =>
  interval !== null && interval[0] <= truth && truth <= interval[1];
