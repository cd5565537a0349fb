import type { Accepted, Game, Json, Listener, Outcome, Refusal, Seed } from '@game/kernel';
import { accepted, refusal, Streams } from '@game/kernel/engine';
import { pointsOf, type Content } from './content.ts';

type Action = { type: 'hold'; die: number } | { type: 'roll' } | { type: 'score'; combo: string };
type Event = { type: 'rolled'; dice: number[] } | { type: 'scored'; combo: string; points: number };
type State = Readonly<{
  round: number;
  score: number;
  rerolls: number;
  dice: readonly number[];
  held: readonly boolean[];
  /** The IDs of those that are not spent. */
  combos: readonly string[];
}>;
type View = State & { rounds: number; goal: number };

export class Dice implements Game<Action, View, Event> {
  private listener: Listener<Event> | undefined;

  constructor(
    private readonly content: Content,
    private state: State,
    private readonly streams: Streams,
  ) {}

  actions(): Action[] {
    if (this.outcome() !== 'ongoing') return [];
    const { rerolls, held, combos } = this.state;
    const scores = [...new Set(combos)].map((combo): Action => ({ type: 'score', combo }));
    if (rerolls === 0) return scores;
    const holds = held.map((_, die): Action => ({ type: 'hold', die }));
    return held.includes(false) ? [...holds, { type: 'roll' }, ...scores] : [...holds, ...scores];
  }

  apply(action: Action): Accepted | Refusal {
    // An action may come from a file, so it can be anything.
    const matches = (legal: Action): boolean =>
      Object.entries(legal).every(([key, value]) => Object(action)[key] === value);
    if (!this.actions().some(matches)) return refusal('illegal', 'That cannot be done now.');
    const { round, score, rerolls, dice, held, combos } = this.state;
    if (action.type === 'hold') {
      this.state = { ...this.state, held: held.with(action.die, !held[action.die]) };
      return accepted(false); // It revealed nothing, so it can be undone.
    }
    if (action.type === 'roll') return this.roll(rerolls - 1);
    const points = pointsOf(this.content.combos.get(action.combo), dice);
    this.listener?.({ type: 'scored', combo: action.combo, points });
    const left = combos.toSpliced(combos.indexOf(action.combo), 1);
    this.state = { ...this.state, round: round + 1, score: score + points, combos: left };
    return this.outcome() === 'ongoing' ? this.beginRound() : accepted(true);
  }

  beginRound(): Accepted {
    this.state = { ...this.state, held: Array(5).fill(false) };
    return this.roll(this.state.rerolls + this.content.rules.rerolls);
  }

  private roll(rerolls: number): Accepted {
    const { dice: before, held } = this.state;
    const random = this.streams.get('dice');
    const dice = held.map((isHeld, die) => (isHeld && before[die]) || random.between(1, 6));
    this.state = { ...this.state, rerolls, dice };
    this.listener?.({ type: 'rolled', dice });
    return accepted(true);
  }

  outcome(): Outcome {
    const { round, score, combos } = this.state;
    if (round <= this.content.rules.rounds && combos.length > 0) return 'ongoing';
    return score >= this.content.rules.goal ? 'victory' : 'defeat';
  }

  view(): View {
    const { rounds, goal } = this.content.rules;
    return { rounds, goal, ...this.state };
  }

  metrics = (): Record<string, number> => ({ score: this.state.score });
  listen = (listener?: Listener<Event>): void => void (this.listener = listener);
  clone = (): this => new Dice(this.content, this.state, this.streams.clone()) as this;
  sample = (seed: Seed): this => new Dice(this.content, this.state, new Streams(seed)) as this;
  serialize = (): Json => ({ ...this.state, streams: this.streams.save() });
}
