import type { Refusal } from '@game/kernel';
import { refusal } from '@game/kernel/engine';
import { movePiece } from '../bay/arranging.ts';
import type { Piece } from '../bay/bay.ts';
import { turnsOf } from '../bay/footprint.ts';
import { collect } from '../field/drops.ts';
import { MOST_TICKS, type DefenseAction, type DefenseRefusalCode } from './actions.ts';
import { buy, buyColumn, emptyChest, lock, openChest, reroll, sell } from './shop.ts';
import { useSkill } from './skill.ts';
import type { RunState } from './state.ts';
import { changeStat } from './stats.ts';
import { endAction } from './upkeep.ts';
import { advance, goEndless, offerLevel, phaseOf, startWave, type RunPhase } from './waves.ts';

export type DefenseRefusal = Refusal<DefenseRefusalCode>;

type Rule<T extends DefenseAction['type']> = {
  /** Without one, it is allowed in every phase. */
  readonly phase?: RunPhase;
  readonly run: (state: RunState, action: DefenseAction & { type: T }) => unknown;
};

const invalid = (why: string): DefenseRefusal => refusal('invalidAction', why);
const noSuchPiece = (): DefenseRefusal => refusal('noSuchPiece', 'There is no such piece.');

/** Each rule checks all that it needs before it changes anything, and returns a refusal if it must. */
const RULES: { readonly [T in DefenseAction['type']]: Rule<T> } = {
  advance: {
    phase: 'wave',
    run: (state, { ticks }) =>
      Number.isInteger(ticks) && ticks >= 1 && ticks <= MOST_TICKS
        ? advance(state, ticks)
        : invalid(`Advance by 1 to ${MOST_TICKS} whole ticks.`),
  },
  collect: {
    phase: 'wave',
    run(state, action) {
      const drop = state.field.drops.live().find(({ id }) => id === action.drop);
      if (!drop) return invalid('There is no such drop.');
      const { xp, x, y, definition } = drop;
      state.emit?.({ type: 'collected', xp, x, y, ...(definition && { drop: definition.id }) });
      collect(state, drop);
      return state.field.drops.sweep();
    },
  },
  useSkill: { phase: 'wave', run: (state, { lane }) => useSkill(state, lane) },
  move: {
    run(state, action) {
      const [from, to] = [state.bay.find(action.piece), state.bay.slotOf(action.to)];
      if (from < 0) return noSuchPiece();
      const piece = state.bay.slots[from] as Piece;
      const { turn = piece.turn } = action;
      if (!turnsOf(piece.weapon).includes(turn)) return invalid('It cannot be turned so.');
      return to !== undefined && movePiece(state, from, to, turn)
        ? undefined
        : refusal('noSuchSpot', 'The piece cannot go there.');
    },
  },
  sell: {
    phase: 'shop',
    run: (state, { piece }) =>
      state.bay.find(piece) < 0 ? noSuchPiece() : sell(state, state.bay.find(piece)),
  },
  buy: { phase: 'shop', run: (state, { offer, to, turn }) => buy(state, offer, to, turn) },
  lock: { phase: 'shop', run: (state, { offer }) => lock(state, offer) },
  reroll: { phase: 'shop', run: reroll },
  buyColumn: { phase: 'shop', run: buyColumn },
  startWave: { phase: 'shop', run: startWave },
  pickBonus: {
    phase: 'levelUp',
    run(state, { index }) {
      const choice = Number.isInteger(index) ? state.choices[index] : undefined;
      if (!choice) return invalid('That is not one of the bonuses.');
      state.choices = [];
      state.emit?.({ type: 'bonusPicked', bonus: choice.bonus.id });
      return changeStat(state, choice.bonus.stat, choice.bonus.amount * choice.quality, 'runEnd');
    },
  },
  openChest: {
    phase: 'chest',
    run: (state) => (state.chestItem ? invalid('A chest is open already.') : openChest(state)),
  },
  keepItem: {
    phase: 'chest',
    run: (state) => (state.chestItem ? emptyChest(state, true) : invalid('Open the chest first.')),
  },
  sellItem: {
    phase: 'chest',
    run: (state) => (state.chestItem ? emptyChest(state, false) : invalid('Open the chest first.')),
  },
  goEndless: { phase: 'won', run: goEndless },
  retire: { phase: 'won', run: (state) => void (state.stage = 'over') },
};

/** Carries an action out, or tells why not without changing anything. */
export function perform(state: RunState, action: DefenseAction): DefenseRefusal | undefined {
  if (state.stage === 'over') return refusal('runOver', 'The run is over.');
  // Actions also come from files, so this cannot rely on the types.
  if (typeof action?.type !== 'string' || !Object.hasOwn(RULES, action.type))
    return invalid('This game has no such action.');
  const { phase, run } = RULES[action.type] as Rule<DefenseAction['type']>;
  if (phase && phase !== phaseOf(state))
    return refusal('wrongPhase', `"${action.type}" belongs to the ${phase} phase.`);
  state.resetBudgets();
  const refused = run(state, action) as DefenseRefusal | undefined;
  if (refused) return refused;
  endAction(state);
  offerLevel(state);
  return undefined;
}
