// Hard fights are played with random decks and relics, and a regression tells the pieces apart.
import type { Definition } from '@game/kernel';
import { memo } from '@game/kernel/engine';
import type { CardDefinition } from '../content/definitions.ts';
import { groupKey } from '../run/encounters.ts';
import { changedIn, counterpart, keyOf } from './changes.ts';
import { predicted, ridge, type Observation } from './regression.ts';
import { rounded, type Sandbox } from './sandbox.ts';
import { drawn, lot, poolsOf, type Holdings, type Piece } from './trial-decks.ts';
import { lossInTrial, trialFight, type TrialFight } from './trial-fights.ts';

const TRIALS = { perPiece: 100, fewest: 1500, most: 20_000 };
/** How many changed cards, and relics, a trial holds at most. */
const CHANGES_AT_ONCE = 5;
/** A penalty is the number of trials that it takes to be half believed. An upgrade is taken to add what others add. */
const PENALTY = { piece: 20, upgrade: 200, shared: 0.1 };
/** A change of fewer standard errors than this leaves a rating as it was. */
const SIGNIFICANT = 2;

/** By `keyOf`. */
export type Ratings = Readonly<Record<string, number>>;

/** Without upgrades. */
function piecesOf(sandbox: Sandbox): Holdings {
  const { start, cards, oddCards, relics, oddRelics, bossRelics } = poolsOf(sandbox);
  return {
    deck: [...new Set([...cards, ...oddCards, ...start.filter(({ isUpgrade }) => !isUpgrade)])],
    relics: [...relics, ...oddRelics, ...bossRelics, ...(sandbox.character?.relics ?? [])],
  };
}

interface Effect {
  readonly effect: number;
  /** Its standard error, roughly. */
  readonly error: number;
}

/** What each piece adds to the HP that `saved` gives for a trial's fight. */
function effectsOf(
  { deck, relics }: Holdings,
  play: (trial: number) => { fight: TrialFight; saved: number },
): Map<Piece, Effect> {
  const penalties: number[] = [];
  const feature = (penalty = PENALTY.shared): number => penalties.push(penalty) - 1;
  const [anyCard, anyUpgrade, anyRelic] = [feature(), feature(), feature()];
  const ofPiece = new Map<Piece, number[]>();
  for (const card of deck) {
    const own = [anyCard, feature(PENALTY.piece)];
    ofPiece.set(card, own);
    if (card.upgrade) ofPiece.set(card.upgrade, [...own, anyUpgrade, feature(PENALTY.upgrade)]);
  }
  for (const relic of relics) ofPiece.set(relic, [anyRelic, feature(PENALTY.piece)]);
  const ofGroup = memo((_key: string) => feature());

  const wanted = TRIALS.perPiece * (deck.length + relics.length);
  const rows: Observation[] = [];
  for (let trial = 0; trial < Math.max(TRIALS.fewest, Math.min(TRIALS.most, wanted)); trial++) {
    const { fight, saved } = play(trial);
    const features = [ofGroup(groupKey(fight.group))];
    for (const piece of [...fight.deck, ...fight.relics])
      features.push(...(ofPiece.get(piece) ?? []));
    if (!Number.isNaN(saved)) rows.push({ features, outcome: saved });
  }

  const effects = ridge(rows, penalties);
  const spread = penalties.map(() => ({ squares: 0, count: 0 }));
  for (const { features, outcome } of rows) {
    const residual = outcome - predicted(features, effects);
    for (const each of features) {
      const sums = spread[each] as (typeof spread)[number];
      sums.squares += residual * residual;
      sums.count++;
    }
  }
  return new Map(
    [...ofPiece].map(([piece, features]) => {
      const { squares, count } = spread[features.at(-1) as number] as (typeof spread)[number];
      return [
        piece,
        { effect: predicted(features, effects), error: Math.sqrt(2 * squares) / (count || 1) },
      ];
    }),
  );
}

export function rateAll(sandbox: Sandbox): Ratings {
  const effects = effectsOf(piecesOf(sandbox), (trial) => {
    const fight = trialFight(sandbox, trial);
    return { fight, saved: -lossInTrial(sandbox, fight, trial) };
  });
  return Object.fromEntries(
    [...effects].map(([piece, { effect }]) => [keyOf(piece), rounded(effect)]),
  );
}

/**
 * Rates only what changed. Each trial is played with the change and without it, on one
 * seed, so that little else tells them apart. Without it, a starting card stands in for a new one.
 */
export function rateChanges(sandbox: Sandbox, below: Sandbox, before: Ratings): Ratings {
  const isChanged = (piece: Piece | undefined): boolean =>
    piece !== undefined && changedIn(sandbox.content).has(piece);
  const all = piecesOf(sandbox);
  const deck = all.deck.filter((card) => isChanged(card) || isChanged(card.upgrade));
  const relics = all.relics.filter(isChanged);
  if (deck.length + relics.length === 0) return {};

  const tested = new Set<Piece | undefined>([
    ...relics,
    ...deck,
    ...deck.map(({ upgrade }) => upgrade),
  ]);
  const now = <D extends Definition>(old: D): D[] =>
    [counterpart(sandbox.content, old) ?? []].flat() as D[];
  const then = <D extends Definition>(piece: D): D | undefined => counterpart(below.content, piece);
  const standIn = poolsOf(below).start[0] as CardDefinition;
  const effects = effectsOf({ deck, relics }, (trial) => {
    const usual = trialFight(below, trial);
    const rest = <D extends Piece>(pieces: readonly D[]): D[] =>
      pieces.flatMap(now).filter((piece) => !tested.has(piece));
    const cards = drawn(deck, CHANGES_AT_ONCE, trial).map(
      (card) => (lot(card, trial, 1) < 0.5 && card.upgrade) || card,
    );
    const fight = {
      group: usual.group.flatMap(now),
      deck: [...rest(usual.deck), ...cards],
      relics: [...rest(usual.relics), ...drawn(relics, CHANGES_AT_ONCE, trial)],
    };
    const unchanged = {
      group: fight.group.flatMap((enemy) => then(enemy) ?? []),
      deck: fight.deck.map((card) => then(card) ?? standIn),
      relics: fight.relics.flatMap((relic) => then(relic) ?? []),
    };
    return {
      fight,
      saved: lossInTrial(below, unchanged, trial) - lossInTrial(sandbox, fight, trial),
    };
  });

  const ratings: Record<string, number> = {};
  for (const [piece, { effect, error }] of effects) {
    const old = before[keyOf(piece)];
    const doubt = effect === 0 ? 1 : Math.min(1, (SIGNIFICANT * error) / Math.abs(effect));
    const start = piece.section === 'cards' ? before[keyOf(then(piece) ?? standIn)] : 0;
    ratings[keyOf(piece)] = rounded(
      old === undefined ? (start ?? 0) + effect : old + effect * (1 - doubt * doubt),
    );
  }
  return ratings;
}
