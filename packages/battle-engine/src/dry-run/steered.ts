// A copy of a battle in which a path stands in for all that is hidden: the generator and the draw order.
import type { Random } from '@game/kernel';
import { Streams } from '@game/kernel/engine';
import { sortUids } from '../battle/deck.ts';
import type { BattleEvent } from '../battle/events.ts';
import type { BattleState } from '../battle/state.ts';
import type { Card } from '../effects/contract.ts';
import { Path } from './paths.ts';
import { keptOn } from '../battle/likeness.ts';

/** How finely a code pack's own fractions are tried. */
const FRACTIONS = 1000;

class SteeredRandom implements Random {
  constructor(
    private readonly path: Path,
    private readonly fractions: () => number,
  ) {}

  next(): number {
    const width = this.fractions();
    return (this.path.branch(width) / (width - 1)) * (1 - Number.EPSILON);
  }

  between(min: number, max: number): number {
    return min + this.path.branch(max - min + 1);
  }

  pick<T>(items: readonly T[]): T {
    return this.path.pick(items);
  }

  weighted<T>(items: readonly T[], weightOf: (item: T) => number): T {
    return this.path.pick(items.filter((item) => weightOf(item) > 0));
  }

  shuffle(items: unknown[]): void {
    const left = [...items];
    for (let i = 0; i < items.length; i++)
      items[i] = left.splice(this.path.branch(left.length), 1)[0];
  }
}

class SteeredStreams extends Streams {
  constructor(private readonly random: Random) {
    super('');
  }

  /** Shuffling decides nothing here: a card's place is decided when the card is looked at. */
  override get(name: string): Random {
    return name === 'shuffle' ? new SteeredRandom(Path.along([]), () => 2) : this.random;
  }
}

/** Copies that are alike make one branch. */
function pickCard(state: BattleState, cards: readonly Card[], path: Path): Card {
  const kinds = new Map(
    cards.map((card) => [
      `${card.definition.id} ${card.cost} ${JSON.stringify(card.data)}${keptOn(state, card.uid)}`,
      card,
    ]),
  );
  return path.pick([...kinds.values()]);
}

/** Decides the order of the draw pile as far down as it is looked at. `placed` cards keep their places. */
function steerDraws(state: BattleState, path: Path, placed: Set<number>): void {
  const { deck } = state;
  const top = deck.top.bind(deck);
  deck.top = (count) => {
    const { draw } = deck;
    for (let at = draw.length - 1; at >= Math.max(0, draw.length - count); at--) {
      const lying = draw[at] as number;
      if (placed.has(lying)) continue;
      const open = draw.filter((uid) => !placed.has(uid)).map((uid) => deck.card(uid));
      const { uid } = pickCard(state, open, path);
      draw[draw.indexOf(uid)] = lying;
      draw[at] = uid;
      placed.add(uid);
    }
    return top(count);
  };
  deck.takeTop = () => {
    deck.top(1);
    return deck.draw.pop() as number;
  };
}

/** The methods are replaced on this copy alone, so that real battles pay nothing. */
export function steeredCopy(
  state: BattleState,
  path: Path,
  listener: (event: BattleEvent) => void,
): BattleState {
  const fractions = (): number => {
    const { script, at } = copy.machine.frame;
    const step = script.steps[at];
    // The engine's own effects and hooks only compare, so the two ends stand for all.
    return !String(step?.params.type).includes(':') ? 2 : FRACTIONS;
  };
  const copy: BattleState = state.clone(new SteeredStreams(new SteeredRandom(path, fractions)));
  const placed = new Set<number>();
  sortUids(copy.deck.draw);
  steerDraws(copy, path, placed);
  copy.randomCards = (cards, count) => {
    const picks: Card[] = [];
    for (let left = cards; picks.length < count; left = left.filter((c) => c !== picks.at(-1)))
      picks.push(pickCard(copy, left, path));
    return picks;
  };
  copy.emit = (event) => {
    if (event.type === 'shuffled') placed.clear();
    else if ((event.type === 'cardMoved' || event.type === 'cardAdded') && event.to === 'draw') {
      if (event.place ? event.place !== 'random' : event.type === 'cardMoved')
        placed.add(event.uid);
      else if (event.place) placed.delete(event.uid);
    }
    listener(event);
  };
  return copy;
}
