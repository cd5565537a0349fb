// What a card can do for a loop, measured by playing it, so that a code pack's effects count too.
import { hasRules, type Effort } from '@game/kernel/engine';
import { PLAYER } from '../battle/combatant.ts';
import { makeCard } from '../battle/deck.ts';
import type { BattleEvent } from '../battle/events.ts';
import { perform } from '../battle/legality.ts';
import { costOf } from '../battle/numbers.ts';
import type { BattleState } from '../battle/state.ts';
import type { CardDefinition, Content } from '../content/definitions.ts';
import { answers, firstEnemy, holdingsOf } from './moves.ts';
import { playerVariables, repeated, RESOURCE } from './trial.ts';

export interface Profile {
  /** The best change that one play made to energy, cards in hand, HP and gold. */
  readonly net: readonly number[];
  /** Whether it was never there to be played again. */
  readonly isUsedUp: boolean;
  /** Whether it moves, plays or changes other cards, or acts unplayed, so that `net` is not all of it. */
  readonly interacts: boolean;
  /** Whether it can give another card back to the player once that is used up. */
  readonly revives: boolean;
  /** Whether it puts a card that was in a pile into the hand, or plays one. */
  readonly fetches: boolean;
  /** Whether anything happened but drawing. */
  readonly acts: boolean;
  /** The most that it took off another card's cost. */
  readonly discount: number;
  readonly makes: readonly string[];
  /** What it leaves behind, such as statuses by their IDs. */
  readonly leaves: readonly string[];
  /** Differs whenever any of its plays went otherwise. */
  readonly signature: string;
}

type Layout = Readonly<Record<'hand' | 'draw' | 'discard' | 'exhaust', readonly number[]>>;

/** By index among the fillers. The last two are the card itself, and the very last is played. */
const FILLERS = 12;
const FRESH: Layout = {
  hand: [0, 1, 2],
  draw: [3, 4, 5, 6, 7],
  discard: [8, 9, 12],
  exhaust: [10, 11],
};
const LATE: Layout = {
  hand: [],
  draw: [],
  discard: [0, 1, 2, 3, 4, 5, 6, 7, 12],
  exhaust: [10, 11],
};
const PLAYS = [3, 6];
const MOST_ANSWERS = 12;
const PLENTY = 20;

/** Cards that do nothing unless played: the dearest attack and the dearest skill. */
function fillersOf({ cards }: Content): CardDefinition[] {
  const quiet = cards.all.filter((card) => !reacts(card)).sort((a, b) => b.cost - a.cost);
  const some = ['attack', 'skill'].flatMap(
    (type) => quiet.find((card) => card.type === type) ?? [],
  );
  return repeated(some.length > 0 ? some : cards.all.slice(0, 1), FILLERS).slice(0, FILLERS);
}

export function reacts(card: CardDefinition): boolean {
  const { whenDrawn, whenDiscarded, whenExhausted } = card;
  return Boolean(whenDrawn ?? whenDiscarded ?? whenExhausted) || hasRules(card);
}

/** Late in a turn, with most conditions met. */
function primed(start: BattleState): BattleState {
  const state = start.clone();
  const { content, player, runtime } = state;
  state.played = state.attack = state.skill = state.discarded = 1;
  player.hp = Math.ceil(player.maxHp / 2);
  player.block = PLENTY;
  for (const enemy of state.enemies)
    for (const status of content.statuses.all.filter(({ positive }) => !positive).slice(0, PLENTY))
      if (!enemy.traits.find(status)) enemy.traits.add(status, RESOURCE);
  for (const { id, lasts } of playerVariables(content))
    runtime?.store.set(`fighter ${PLAYER}`, id, lasts, RESOURCE);
  return state;
}

class Measurement {
  net = [-Infinity, -Infinity, -Infinity, -Infinity];
  isUsedUp = true;
  interacts = false;
  revives = false;
  fetches = false;
  acts = false;
  discount = 0;
  signature = '';
  readonly makes = new Set<string>();
  readonly leaves = new Set<string>();

  hear(event: BattleEvent, uid: number): void {
    const { type } = event;
    const isOwnMove = type === 'cardMoved' && event.uid === uid;
    if (type === 'cardAdded') this.makes.add(event.card);
    const isFetched =
      type === 'cardMoved' ? event.to === 'hand' : type === 'cardPlayed' && event.uid !== uid;
    this.fetches ||= type === 'cardDrawn' || isFetched;
    if (type === 'statusChanged' && event.change > 0) this.leaves.add(event.status);
    if (type === 'tokenAdded') this.leaves.add(event.token);
    if (type === 'cardMoved' || type === 'cardChanged' || type === 'cardPlayed')
      this.interacts ||= event.uid !== uid || type === 'cardChanged';
    if (!['cardPlayed', 'cardDrawn', 'shuffled', 'hookRan'].includes(type))
      this.acts ||= !isOwnMove || event.to !== 'discard';
  }

  /** `turn` picks among a question's options, so that over several plays each is tried. */
  play(state: BattleState, uid: number, turn: number): void {
    const { deck, runtime } = state;
    const others = deck.hand.filter((each) => each !== uid);
    const costs = (): number[] => others.map((each) => costOf(state, deck.card(each)));
    const amounts = (): number[] => [
      state.energy,
      deck.hand.length,
      state.player.hp,
      state.resources.gold,
    ];
    const [before, costsBefore, held] = [amounts(), costs(), holdingsOf(state)];
    const exhausted = deck.exhaust.slice();
    const grants = runtime?.grants.length ?? 0;
    if (perform(state, { type: 'play', card: uid, target: firstEnemy(state) })) return;
    for (let left = MOST_ANSWERS; left > 0 && state.machine.waiting; left--) {
      const moves = answers(state) ?? [];
      const move = moves[turn % moves.length];
      if (move) perform(state, move.action);
    }
    const change = amounts().map((amount, at) => amount - (before[at] as number));
    this.net = this.net.map((best, at) => Math.max(best, change[at] as number));
    this.isUsedUp &&= ['exhaust', 'played'].includes(deck.pileOf(uid));
    this.revives ||= exhausted.some((each) => !deck.exhaust.includes(each));
    const saved = costs().map((cost, at) => (costsBefore[at] as number) - cost);
    this.discount = Math.max(this.discount, ...saved);
    for (const [name, amount] of Object.entries(holdingsOf(state)))
      if (amount > (held[name] ?? 0) && !['hp', 'gold'].includes(name)) this.leaves.add(name);
    if ((runtime?.grants.length ?? 0) > grants) this.leaves.add(deck.card(uid).definition.id);
    this.signature += `${change.join()};`;
  }
}

/** Measures cards in a battle that has been prepared. */
export function profiler(start: BattleState, effort: Effort): (card: CardDefinition) => Profile {
  const fillers = fillersOf(start.content);
  const positions = [start, effort.unlessFault(() => primed(start)) ?? start];
  const first = start.deck.cards.length;
  const uid = first + FILLERS + 1;
  return (card) => {
    const seen = new Measurement();
    const copies = [...fillers, card, card].map((each, at) => makeCard(first + at, each, each));
    const measure = (position: BattleState, layout: Layout, plays: number): void => {
      const state = position.clone();
      const { deck, player } = state;
      state.emit = (event) => seen.hear(event, uid);
      for (let turn = 0; turn < plays && !state.machine.waiting && effort.spend(); turn++) {
        for (const copy of copies) deck.put(copy);
        for (const pile of ['hand', 'draw', 'discard', 'exhaust'] as const)
          deck[pile] = layout[pile].map((at) => first + at);
        deck.spent = [];
        deck.hand.push(uid);
        player.hp = position.player.hp;
        // Some cards ask for no energy to be left, and an X cost takes all there is.
        const exact = costOf(state, deck.card(uid));
        state.energy = card.costsX ? 2 * turn : layout === LATE ? exact : exact + PLENTY;
        seen.play(state, uid, turn);
      }
    };
    for (const [at, layout] of [FRESH, LATE].entries())
      effort.unlessFault(() => measure(positions[at] as BattleState, layout, PLAYS[at] as number));
    const { net, isUsedUp, fetches, acts, discount, makes, leaves } = seen;
    const copiesOthers = fillers.some(({ id }) => makes.has(id));
    const revives = seen.revives || copiesOthers;
    const interacts = seen.interacts || discount > 0 || revives || reacts(card);
    const signature = [seen.signature, isUsedUp, interacts, acts, fetches, makes.size].join();
    return {
      net,
      isUsedUp,
      revives,
      fetches,
      interacts,
      acts,
      discount,
      signature,
      makes: [...makes],
      leaves: [...leaves].sort(),
    };
  };
}
