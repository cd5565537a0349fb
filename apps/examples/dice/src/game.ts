import type { Accepted, Engine, Game, Json, Listener, Outcome, Refusal, Seed } from '@game/kernel';
import { accepted, field, refusal, Streams } from '@game/kernel/engine';
import { pointsOf, type Combo, type Content } from './content.ts';

export type Action =
  { type: 'hold'; die: number } | { type: 'roll' } | { type: 'score'; combo: string };
export type Event =
  { type: 'rolled'; dice: number[] } | { type: 'scored'; combo: string; points: number };
export type State = {
  readonly round: number;
  readonly score: number;
  readonly rerolls: number;
  readonly dice: readonly number[];
  readonly held: readonly number[];
  /** The IDs of the combos that are left. */
  readonly combos: readonly string[];
};

const DICE = [0, 1, 2, 3, 4];

export class Dice implements Game<Action, State, Event> {
  private listener: Listener<Event> | undefined;

  constructor(
    readonly content: Content,
    private state: State,
    private streams: Streams,
  ) {}

  actions(): Action[] {
    if (this.outcome() !== 'ongoing') return [];
    const scores = [...new Set(this.state.combos)].map((combo): Action => ({
      type: 'score',
      combo,
    }));
    if (this.state.rerolls === 0) return scores;
    return [{ type: 'roll' }, ...scores, ...DICE.map((die): Action => ({ type: 'hold', die }))];
  }

  apply(action: Action): Accepted | Refusal {
    const isIt = (legal: Action): boolean =>
      Object.entries(legal).every(([key, value]) => Object(action)[key] === value);
    if (!this.actions().some(isIt)) return refusal('illegal', 'That cannot be done now.');
    const { round, score, rerolls, dice, held, combos } = this.state;
    if (action.type === 'hold') {
      const others = held.filter((die) => die !== action.die);
      this.state = {
        ...this.state,
        held: others.length < held.length ? others : [...held, action.die],
      };
      // Nothing was revealed, so this can be undone.
      return accepted(false);
    }
    if (action.type === 'roll') return this.roll({ rerolls: rerolls - 1 });
    const points = pointsOf(this.content.combos.get(action.combo), dice);
    this.listener?.({ type: 'scored', combo: action.combo, points });
    const left = combos.toSpliced(combos.indexOf(action.combo), 1);
    this.state = { ...this.state, round: round + 1, score: score + points, combos: left, held: [] };
    return this.outcome() === 'ongoing'
      ? this.roll({ rerolls: this.content.rules.rerolls })
      : accepted(true);
  }

  roll(changes: Partial<State> = {}): Accepted {
    const { dice: old, held } = this.state;
    const random = this.streams.get('dice');
    const dice = old.map((face, die) => (held.includes(die) ? face : random.between(1, 6)));
    this.state = { ...this.state, ...changes, dice };
    this.listener?.({ type: 'rolled', dice });
    return accepted(true);
  }

  outcome(): Outcome {
    const { round, score, combos } = this.state;
    if (round <= this.content.rules.rounds && combos.length > 0) return 'ongoing';
    return score >= this.content.rules.goal ? 'victory' : 'defeat';
  }

  view = (): State => this.state;
  metrics = (): Record<string, number> => ({ score: this.state.score });
  listen = (listener?: Listener<Event>): void => void (this.listener = listener);
  clone = (): this => new Dice(this.content, this.state, this.streams.clone()) as this;
  sample = (seed: Seed): this => new Dice(this.content, this.state, new Streams(seed)) as this;
  serialize = (): Json => ({ ...this.state, streams: this.streams.save() });
}

export function diceEngine(content: Content): Engine<Dice> {
  const ids = field.list(field.map(field.ref<Combo>('combos'), ({ id }) => id));
  // The lab measures a combo by adding one more use of it, or by removing it.
  const change = field.orElse(field.object({ combos: field.orElse(ids, []) }), {});
  const options = field.object({ add: change, remove: change });
  const whole = field.int({ min: 0 });
  const saved = field.object({
    round: whole,
    score: whole,
    rerolls: whole,
    dice: field.list(field.int({ min: 1, max: 6 }), { min: 5, max: 5 }),
    held: field.list(whole),
    combos: ids,
    streams: Streams.field,
  });
  return {
    game: 'dice',
    mode: 'run',
    rulesVersion: 1,
    packs: content.packs,
    start(seed, given, listener) {
      const { add, remove } = content.read(options, given ?? {});
      const all = [...content.combos.all.map(({ id }) => id), ...add.combos];
      const combos = all.filter((id) => !remove.combos.includes(id));
      const state = {
        round: 1,
        score: 0,
        rerolls: content.rules.rerolls,
        dice: DICE,
        held: [],
        combos,
      };
      const game = new Dice(content, state, new Streams(seed));
      game.listen(listener);
      game.roll();
      return game;
    },
    restore(input) {
      const { streams, ...state } = content.read(saved, input);
      return new Dice(content, state, streams);
    },
  };
}
