// Which sets of cards are worth playing out.
import { subsets, type Effort } from '@game/kernel/engine';
import type { CardDefinition } from '../content/definitions.ts';
import { baseId } from './findings.ts';
import { reacts, type Profile } from './profile.ts';

export interface Candidate extends Profile {
  readonly card: CardDefinition;
  readonly isOwn: boolean;
  /** Whether a card that it makes can do anything for a loop. */
  readonly makesHelp: boolean;
  /** Whether a set with it may have a loop that is the pack's, and is not found without the preparation. */
  readonly isNew: boolean;
}

/** A pack with no more cards than this, upgrades included, has all its sets of a size played out. */
const EXHAUSTIVE: Readonly<Record<number, number>> = { 2: 60, 3: 14, 4: 8 };
/** The most plays of one card that a round is assumed to have. */
const MOST_PLAYS = 4;
/** What weighing a set costs, in actions. */
const WEIGHING = 0.1;

/** Every loop has a card that brings cards back. */
const supplies = ({ fetches, makesHelp, card }: Candidate): boolean =>
  fetches || makesHelp || reacts(card);

const pays = ({ net: [energy = 0, , ...others] }: Profile): boolean =>
  [energy, ...others].some((amount) => amount > 0);

/** Whether it gives back anything that a loop spends. */
const helps = (each: Candidate): boolean =>
  supplies(each) || each.interacts || pays(each) || (each.isOwn && each.leaves.length > 0);

export function makesHelp(
  { makes }: Profile,
  profileOf: (id: string) => Profile | undefined,
): boolean {
  return makes.some((id) => {
    const made = profileOf(id);
    return !made || made.fetches || made.makes.length > 0 || pays(made);
  });
}

/** Whether some number of plays of each card leaves nothing short. */
function balances(set: readonly Profile[], sum: readonly number[] = [0, 0, 0, 0]): boolean {
  const [first, ...rest] = set;
  if (!first) return sum.every((amount) => amount >= 0);
  const isBeyondHelp = sum.some(
    (amount, at) =>
      set.reduce(
        (all, { net }) => all + Math.max(net[at] as number, MOST_PLAYS * (net[at] as number)),
        amount,
      ) < 0,
  );
  for (let plays = 1; plays <= MOST_PLAYS && !isBeyondHelp; plays++) {
    const next = sum.map((amount, at) => amount + plays * (first.net[at] as number));
    if (balances(rest, next)) return true;
  }
  return false;
}

/** A card that is used up has no part in a round, unless another brings it back or it acts unplayed. */
function lasts(each: Candidate, set: readonly Candidate[]): boolean {
  if (!each.isUsedUp || each.makesHelp || (each.isOwn && reacts(each.card))) return true;
  return set.some(
    (other) => other !== each && (other.revives || other.makes.includes(each.card.id)),
  );
}

function mayLoop(set: readonly Candidate[]): boolean {
  if (!set.some(supplies) || !set.every((each) => lasts(each, set))) return false;
  if (balances(set)) return true;
  // What cards do to each other is not in their numbers, so they get the benefit of the doubt.
  if (!set.some((each) => each.interacts || each.makesHelp)) return false;
  return set.length > 2 ? set.length === 3 && set.every(({ isOwn }) => isOwn) : set.every(helps);
}

/** One of each kind. Of the pack's cards that help a loop, only an upgrade can be like another. */
function withoutLikes(all: readonly Candidate[]): Candidate[] {
  const seen = new Set<string>();
  return all.filter((each) => {
    const { card, signature, isOwn, isNew, leaves } = each;
    const { type, tags, character } = card;
    const own = helps(each) ? [leaves, isOwn && baseId(card.id)] : [];
    const kind = [signature, isOwn, isNew, type, tags, character?.id, own].join();
    return !seen.has(kind) && seen.add(kind);
  });
}

/** The sets of a size that have a new card, and may loop. Those of the pack's own cards come first. */
export function* setsOf(
  all: readonly Candidate[],
  size: number,
  effort: Effort,
  isPrepared: boolean,
): Generator<CardDefinition[]> {
  const cardsOf = (set: readonly Candidate[]): CardDefinition[] => set.map(({ card }) => card);
  const own = all.filter(({ isOwn }) => isOwn);
  const isExhaustive = size === 1 || (!isPrepared && own.length <= (EXHAUSTIVE[size] ?? 0));
  if (isExhaustive)
    for (const set of subsets(own, size)) if (set.some(({ isNew }) => isNew)) yield cardsOf(set);
  const pool = withoutLikes(all).filter(
    (each) => size <= 2 || (helps(each) && (size === 3 || each.isOwn)),
  );
  const fresh = pool.filter(({ isNew }) => isNew);
  const ordered = [...fresh, ...pool.filter(({ isNew }) => !isNew)];
  for (const isAllOwn of isExhaustive ? [false] : [true, false]) {
    const among = isAllOwn ? ordered.filter(({ isOwn }) => isOwn) : ordered;
    for (const [at, first] of among.entries()) {
      if (!first.isNew) break;
      for (const rest of subsets(among, size - 1, at + 1)) {
        if (!effort.spend(WEIGHING)) return;
        const set = [first, ...rest];
        if (set.every(({ isOwn }) => isOwn) === isAllOwn && mayLoop(set)) yield cardsOf(set);
      }
    }
  }
}
