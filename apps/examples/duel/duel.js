// Skirmish: five tricks between two hidden hands. The higher card takes both, and their values are its points.
import { createRandom } from '@game/kernel';
import { accepted, refusal } from '@game/kernel/engine';

const TRICKS = 5;
const HAND = 3;

/** A deck's cards by their values. `giant` is the option that sets the largest. */
function cardsOf(deck, { giant }) {
  if (deck === 'giants') return [1, 1, 2, 2, 3, giant - 2, giant - 1, giant];
  return deck === 'swarm' ? [3, 3, 4, 4, 4, 5, 5, 5] : [1, 2, 3, 4, 4, 5, 6, 7];
}

/** Each seat's `cards` are its hand and then its draw pile. */
const copyOf = (state) => ({
  ...state,
  cards: state.cards.map((own) => [...own]),
  points: [...state.points],
});

class Skirmish {
  constructor(state) {
    this.state = state;
  }

  /** The seats lead in turn, so the first leads three times. */
  toMove() {
    const { tricks, led } = this.state;
    return (tricks + (led === null ? 0 : 1)) % 2;
  }

  actions() {
    return this.outcome() === 'ongoing' ? [...new Set(this.view().hand)] : [];
  }

  apply(card) {
    if (!this.actions().includes(card))
      return refusal('notInHand', 'That card is not in your hand.');
    const [{ state }, seat] = [this, this.toMove()];
    state.cards[seat].splice(state.cards[seat].indexOf(card), 1);
    if (state.led === null) state.led = card;
    else {
      state.points[card > state.led ? seat : 1 - seat] += card + state.led;
      state.led = null;
      state.tricks++;
    }
    // Each play draws a card, so none can be undone.
    return accepted(true);
  }

  view(seat = this.toMove()) {
    const { cards, points, led, tricks } = this.state;
    return { hand: cards[seat].slice(0, HAND), points: [...points], led, tricks };
  }

  /** The decks are open, so a seat knows which cards are left, but neither their order nor the other's hand. */
  sample(seed, seat = this.toMove()) {
    const [state, random] = [copyOf(this.state), createRandom(seed, 'sample')];
    state.cards.forEach((own, owner) => {
      const unseen = own.splice(owner === seat ? HAND : 0).sort((a, b) => a - b);
      random.shuffle(unseen);
      own.push(...unseen);
    });
    return new Skirmish(state);
  }

  outcome() {
    if (this.state.tricks < TRICKS) return 'ongoing';
    return this.state.points[0] > this.state.points[1] ? 'victory' : 'defeat';
  }

  results() {
    const [first, second] = this.state.points;
    return [first - second, second - first];
  }

  metrics() {
    return { margin: Math.abs(this.results()[0]) };
  }

  listen() {
    // The game has no events.
  }

  clone() {
    return new Skirmish(copyOf(this.state));
  }

  serialize() {
    return copyOf(this.state);
  }
}

const engine = {
  game: 'skirmish',
  mode: 'run',
  rulesVersion: 1,
  packs: [],
  seats: 2,
  start(seed, options) {
    const cards = options.deck.map((deck, seat) => {
      const own = cardsOf(deck, options);
      createRandom(seed, `deck ${seat}`).shuffle(own);
      return own;
    });
    return new Skirmish({ cards, points: [options.headStart, 0], led: null, tricks: 0 });
  },
  restore: (state) => new Skirmish(copyOf(state)),
};

/** Takes a trick as cheaply as it can, and otherwise plays its lowest card. */
function greedy({ actions, view: { led } }) {
  const winning = led === null ? [] : actions.filter((card) => card > led);
  return Math.min(...(winning.length > 0 ? winning : actions));
}

export default {
  engine,
  bots: { greedy },
  options: { deck: ['ranks', 'ranks'], headStart: 0, giant: 16 },
  choices: { deck: ['ranks', 'swarm', 'giants'].map((value) => ({ value, name: value })) },
};
