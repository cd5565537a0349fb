import { type Amount, type Frame, keysOf, type Expression } from '@game/kernel/engine';
import type { Pile, Target, Aim } from '../content/definitions.ts';
import { MAX_ENEMIES } from '../content/terms.ts';
import type { BattleContext, Card } from '../effects/contract.ts';
import { PLAYER, type Combatant } from './combatant.ts';
import type { BattleState } from './state.ts';

export function opponentOf(state: BattleState, self: number, other: number): Combatant | undefined {
  if (self !== PLAYER) return state.player;
  return other > PLAYER ? state.fighter(other) : undefined;
}

function oneTarget(
  state: BattleState,
  frame: Frame<BattleContext>,
  target: Target,
): Combatant | undefined {
  const alone = frame.self === PLAYER;
  if (target === 'self' || (alone && (target === 'allAllies' || target === 'weakestAlly')))
    return state.fighter(frame.self);
  if (target === 'weakestAlly')
    return state.enemies
      .filter(({ hp }) => hp > 0)
      .sort((a, b) => a.hp / a.maxHp - b.hp / b.maxHp)[0];
  if (target === 'opponent' || frame.self !== PLAYER)
    return opponentOf(state, frame.self, frame.other);
  const living = state.enemies.filter((enemy) => enemy.hp > 0);
  if (target === 'weakestOpponent') return living.sort((a, b) => a.hp - b.hp)[0];
  return living.length > 1 ? state.streams.get('effects').pick(living) : living[0];
}

/** The picks that are still to come wait in the frame's answer, so that a save holds them. */
export function nextCard(
  { machine, deck }: BattleState,
  from: Pile | 'deck' | 'anywhere',
  pick: () => readonly Card[],
): Card | undefined {
  const { frame } = machine;
  const uids = frame.pass === 0 ? pick().map(({ uid }) => uid) : (frame.answer ?? []);
  if (uids.length === 0) return (frame.answer = undefined);
  const at = uids.findIndex((uid) =>
    from === 'anywhere'
      ? deck.cards[uid]
      : from === 'deck'
        ? deck.cards[uid]?.origin
        : deck[from].includes(uid),
  );
  frame.answer = at >= 0 && at + 1 < uids.length ? uids.slice(at + 1) : undefined;
  if (frame.answer) machine.again();
  return at < 0 ? undefined : deck.card(uids[at] as number);
}

const SLOTS = MAX_ENEMIES + 1;
const MASKS = 1 << SLOTS;
const MOST_SWEEPS = 1e8;

/** Each sweep works the list out anew, and takes it from the left. The frame's memory holds `times`, and a bit for each slot listed. */
function nextListed(
  state: BattleState,
  context: BattleContext,
  things: Expression,
  times: Amount<BattleContext> | undefined,
): Combatant | undefined {
  const { machine, fighters } = state;
  const { frame } = machine;
  if (frame.pass === 0)
    frame.memory = Math.min(MOST_SWEEPS, times ? context.number(times) : 1) * MASKS;
  const sweeps = Math.floor(frame.memory / MASKS);
  for (; frame.pass < sweeps * SLOTS; frame.pass++) {
    const slot = frame.pass % SLOTS;
    if (slot === 0) {
      const keys = keysOf(things.evaluate(context));
      const mask = fighters.reduce(
        (bits, each) => (each.hp > 0 && keys.includes(each.slot) ? bits | (1 << each.slot) : bits),
        0,
      );
      if (mask === 0) return undefined;
      frame.memory = sweeps * MASKS + mask;
    }
    if (!((frame.memory % MASKS) & (1 << slot)) || !fighters[slot]?.hp) continue;
    machine.again();
    return fighters[slot];
  }
  return undefined;
}

/** The frame's pass counts hits, and in a sweep the slots gone by. Its memory holds `times`. */
export function nextTarget(
  state: BattleState,
  context: BattleContext,
  target: Aim,
  times: Amount<BattleContext> | undefined,
): Combatant | undefined {
  if (typeof target !== 'string') return nextListed(state, context, target, times);
  const { machine } = state;
  const frame = machine.frame;
  if (frame.pass === 0) frame.memory = times ? context.number(times) : 1;
  let passes = frame.memory;
  let found: Combatant | undefined;
  if (target === (frame.self === PLAYER ? 'allOpponents' : 'allAllies')) {
    if (state.enemiesAlive === 0) return undefined;
    // Every sweep counts all places, taken or not, so a summons in the middle shifts nothing.
    const width = state.fighters.length - 1;
    passes = (passes - 1) * MAX_ENEMIES + width;
    for (; ; frame.pass++) {
      const place = frame.pass % MAX_ENEMIES;
      if (place < width && (found = state.fighter(place + 1)).hp > 0) break;
    }
  } else if (frame.pass < passes) found = oneTarget(state, frame, target);
  if (!found || found.hp <= 0 || frame.pass >= passes) return undefined;
  if (frame.pass + 1 < passes) machine.again();
  return found;
}
