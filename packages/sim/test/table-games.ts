import type { Accepted, Bot, Engine, Game, Json, Outcome, Refusal, Seed } from '@game/kernel';
import { createRandom } from '@game/kernel';
import { accepted, refusal } from '@game/kernel/engine';

abstract class TwoSeats<State extends Json, Action> implements Game<Action, unknown, string> {
  protected listener: ((event: string) => void) | undefined;

  constructor(protected state: State) {}

  abstract actions(): Action[];
  abstract toMove(): number;
  abstract results(): number[];
  abstract view(seat?: number): unknown;
  abstract sample(seed: Seed, seat?: number): this;
  protected abstract act(action: Action): void;

  apply(action: Action): Accepted | Refusal {
    if (!this.actions().includes(action)) return refusal('illegal', 'Not now.');
    this.act(action);
    return accepted(false);
  }

  outcome(): Outcome {
    return this.actions().length > 0 ? 'ongoing' : 'victory';
  }

  metrics() {
    return {};
  }

  listen(listener: ((event: string) => void) | undefined) {
    this.listener = listener;
  }

  clone(): this {
    return new (this.constructor as new (state: State) => this)(this.state);
  }

  serialize(): Json {
    return this.state;
  }
}

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) =>
  [...line].map(Number),
);

/** Noughts and crosses. Its state is the nine cells, each a seat or a dot. */
export class Noughts extends TwoSeats<string, number> {
  private winner() {
    const { state } = this;
    return state[
      LINES.find(
        ([a, b, c]) => state[a!] !== '.' && state[a!] === state[b!] && state[b!] === state[c!],
      )?.[0] ?? 9
    ];
  }
  actions() {
    return this.winner()
      ? []
      : [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((cell) => this.state[cell] === '.');
  }
  toMove() {
    return this.state.split('.').length % 2;
  }
  protected act(cell: number) {
    this.state = this.state.slice(0, cell) + this.toMove() + this.state.slice(cell + 1);
  }
  results() {
    return [0, 1].map((seat) => Number(this.winner() === `${seat}`));
  }
  view() {
    return this.state;
  }
  sample() {
    return this.clone();
  }
}

type Hand = { cards: number[]; bets: string };

/** Kuhn poker: three cards, one each, and one round of betting. `think` does nothing, and keeps the turn. */
export class Kuhn extends TwoSeats<Hand, string> {
  actions() {
    return ['', 'p', 'b', 'pb'].includes(this.state.bets) ? ['p', 'b'] : [];
  }
  override apply(action: string) {
    return action === 'think' ? accepted(false) : super.apply(action);
  }
  toMove() {
    return this.state.bets.length % 2;
  }
  protected act(bet: string) {
    this.listener?.(`secret ${this.toMove()}`);
    this.listener?.(bet);
    this.state = { ...this.state, bets: this.state.bets + bet };
  }
  eventFor(event: string, seat: number) {
    return event === `secret ${1 - seat}` ? undefined : event;
  }
  results() {
    const { cards, bets } = this.state;
    const shown = (cards[0]! > cards[1]! ? 1 : -1) * (bets.endsWith('bb') ? 2 : 1);
    const first = bets === 'bp' ? 1 : bets === 'pbp' ? -1 : shown;
    return [first, -first];
  }
  view(seat = this.toMove()) {
    return { card: this.state.cards[seat]!, bets: this.state.bets };
  }
  sample(seed: Seed, seat = this.toMove()) {
    const cards = [...this.state.cards];
    cards[1 - seat] = createRandom(seed, 'deal').pick(
      [0, 1, 2].filter((card) => card !== cards[seat]),
    );
    return new Kuhn({ ...this.state, cards }) as this;
  }
}

const head = { mode: 'run', rulesVersion: 1, packs: [], seats: 2 };

export const noughts: Engine<Noughts> = {
  ...head,
  game: 'noughts',
  start: () => new Noughts('.........'),
  restore: (state) => new Noughts(state as string),
};

/** A seat whose `deck` is `marked` always gets the best card, unless both are. */
export const kuhn: Engine<Kuhn, { deck?: string[] }> = {
  ...head,
  game: 'kuhn',
  start(seed, { deck = [] }) {
    const cards = [0, 1, 2];
    createRandom(seed, 'deal').shuffle(cards);
    if (deck.filter((each) => each === 'marked').length === 1) {
      const seat = deck.indexOf('marked');
      [cards[seat], cards[1 - seat]] = [2, cards[0]! % 2];
    }
    return new Kuhn({ cards: cards.slice(0, 2), bets: '' });
  },
  restore: (state) => new Kuhn(state as Hand),
};

export const anyMove: Bot<Game> = ({ actions, random }) => random.pick(actions);

/** By the bets so far and the card held, the chance of a bet. No strategy gains against it over both seats. */
const EQUILIBRIUM: Record<string, number[]> = {
  '': [0, 0, 0],
  p: [1 / 3, 0, 1],
  b: [0, 1 / 3, 1],
  pb: [0, 1 / 3, 1],
};

export const equilibrium: Bot<Kuhn> = ({ view: { card, bets }, random }) =>
  random.next() < EQUILIBRIUM[bets]![card]! ? 'b' : 'p';
