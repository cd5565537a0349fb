import { ContentFault, type Random, type Turn } from '@game/kernel';
import { canMerge, type Bay, type Piece } from '../bay/bay.ts';
import type { DefenseAction } from '../run/actions.ts';
import type { Defense, LiveDefense } from '../run/game.ts';
import { columnPrice, rerollPrice } from '../run/offers.ts';
import { perform } from '../run/perform.ts';
import type { RunState } from '../run/state.ts';
import { strengthOf } from './appraisal.ts';

/** A change must add this share of strength to be worth making, which also keeps the bot from dithering. */
const LEAST_GAIN = 0.003;
const MOVES_TRIED = 60;
const SPOTS_TRIED = 8;
/** It rerolls only while it could still buy something afterwards. */
const REROLL_RESERVE = 5;

function strengthAfter(state: RunState, action: DefenseAction): number {
  const next = state.clone();
  try {
    return perform(next, action) ? 0 : strengthOf(next);
  } catch (error) {
    // Steering round broken content would hide it from the simulation that is there to find it.
    if (error instanceof ContentFault) return Infinity;
    throw error;
  }
}

function best<T>(
  options: readonly T[],
  scoreOf: (option: T) => number,
  least: number,
): T | undefined {
  let [found, score]: [T | undefined, number] = [undefined, least];
  for (const option of options) {
    const own = scoreOf(option);
    if (own > score) [found, score] = [option, own];
  }
  return found;
}

function some<T>(all: T[], most: number, random: Random): T[] {
  random.shuffle(all);
  return all.slice(0, most);
}

function equalsOf(bay: Bay, ammo: Pick<Piece, 'weapon' | 'tier'>): number[] {
  return bay.open().filter((slot) => bay.slots[slot] && canMerge(ammo, bay.slots[slot]));
}

/** Swaps are judged on the bay alone, with the stats as they stand, which is far quicker than a copy of the run. */
function rearrange(state: RunState, now: number, random: Random): DefenseAction | undefined {
  const { bay } = state;
  const open = bay.open();
  const pairs = open.flatMap((from) =>
    bay.slots[from]
      ? open.flatMap((to) => (to !== from && bay.isCell(to) ? [[from, to] as const] : []))
      : [],
  );
  const moveOf = ([from, to]: readonly [number, number]): DefenseAction => ({
    type: 'move',
    piece: (bay.slots[from] as Piece).uid,
    to: bay.spotOf(to),
  });
  const merges = pairs.filter(
    ([from, to]) => bay.slots[to] && canMerge(bay.slots[from] as Piece, bay.slots[to]),
  );
  // A merge frees a cell, which is worth a small loss once there is none to spare.
  const crowded = open.every((slot) => bay.slots[slot] || !bay.isCell(slot));
  const merge = best(
    some([...merges], SPOTS_TRIED, random).map(moveOf),
    (move) => strengthAfter(state, move),
    now * (crowded ? 0.93 : 1 + LEAST_GAIN),
  );
  if (merge) return merge;

  const trial = bay.clone();
  const swap = (from: number, to: number): void =>
    void ([trial.slots[from], trial.slots[to]] = [trial.slots[to], trial.slots[from]]);
  const swapped = ([from, to]: readonly [number, number]): number => {
    swap(from, to);
    const strength = strengthOf(state, trial);
    swap(from, to);
    return strength;
  };
  const pair = best(
    some(
      pairs.filter((each) => !merges.includes(each)),
      MOVES_TRIED,
      random,
    ),
    swapped,
    now * (1 + LEAST_GAIN),
  );
  // Items that count pieces can undo the gain, so the real rules have the last word.
  return pair && strengthAfter(state, moveOf(pair)) > now * (1 + LEAST_GAIN)
    ? moveOf(pair)
    : undefined;
}

function purchase(state: RunState, now: number, random: Random): DefenseAction | undefined {
  const { bay } = state;
  const free = bay.open().filter((slot) => bay.isCell(slot) && !bay.slots[slot]);
  const buys = state.offers.flatMap((each, offer): { action: DefenseAction; price: number }[] => {
    if (!each || each.price > state.gold) return [];
    if (each.item) return [{ action: { type: 'buy', offer }, price: each.price }];
    const slots = [...some([...free], SPOTS_TRIED, random), ...equalsOf(bay, each)];
    return slots.map((slot) => ({
      action: { type: 'buy', offer, to: bay.spotOf(slot) },
      price: each.price,
    }));
  });
  const valueForMoney = ({ action, price }: (typeof buys)[number]): number =>
    (strengthAfter(state, action) / now - 1 - LEAST_GAIN) / (price + 1);
  const bought = best(buys, valueForMoney, 0)?.action;
  if (bought) return bought;
  if (free.length === 0 && (columnPrice(state) ?? Infinity) <= state.gold)
    return { type: 'buyColumn' };
  // With a full bay, it saves up for the next column.
  const saving = free.length === 0 && columnPrice(state) !== undefined;
  const price = rerollPrice(state);
  const stocked = state.content.weapons.all.length > 0;
  return stocked && !saving && price * REROLL_RESERVE < state.gold ? { type: 'reroll' } : undefined;
}

/** Shops and arranges by what each step does to its numbers, so it plays packs that it has never seen. */
export function greedyBot(turn: Turn<Defense>): DefenseAction {
  const first = turn.actions[0] as DefenseAction;
  if (first.type === 'advance' || first.type === 'retire' || first.type === 'openChest')
    return first;
  const { state } = turn.sample() as LiveDefense;
  const now = strengthOf(state);
  if (first.type === 'keepItem')
    return strengthAfter(state, first) > now ? first : { type: 'sellItem' };
  if (first.type === 'pickBonus') {
    return (
      best(
        turn.actions.filter(({ type }) => type === 'pickBonus'),
        (pick) => strengthAfter(state, pick),
        0,
      ) ?? first
    );
  }
  return rearrange(state, now, turn.random) ?? purchase(state, now, turn.random) ?? first;
}
