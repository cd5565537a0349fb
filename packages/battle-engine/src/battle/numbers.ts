import type { Definition, ModifierStep } from '@game/kernel';
import { modify, NONE, type Stat, type Scope } from '@game/kernel/engine';
import { STATS, type CardKeyword } from '../content/terms.ts';
import type { BattleContext } from '../effects/contract.ts';
import type { Combatant } from './combatant.ts';
import type { CardCopy } from './deck.ts';
import type { BattleState } from './state.ts';
import type { StatusDefinition } from '../content/definitions.ts';

/** Apart from its caller, whose every call would otherwise allocate for this closure. */
function readerOf(
  state: BattleState,
  owner: Combatant,
  other: Combatant | undefined,
  card: number,
): (trait: Definition) => BattleContext {
  return (trait) => state.reader(trait, owner.slot, other?.slot ?? NONE, card);
}

function modified(
  state: BattleState,
  base: number,
  stat: Stat,
  owner: Combatant,
  other: Combatant | undefined,
  card: number,
  steps: ModifierStep[] | undefined,
  details?: Scope,
): number {
  if (!owner.traits.modifies(stat) && !state.runtime?.modifies(stat)) return base > 0 ? base : 0;
  return throughModifiers(state, base, stat, owner, other, card, steps, details);
}

/** Apart from `modified`, which is then small enough to be inlined. */
function throughModifiers(
  state: BattleState,
  base: number,
  stat: Stat,
  owner: Combatant,
  other: Combatant | undefined,
  card: number,
  steps: ModifierStep[] | undefined,
  details: Scope | undefined,
): number {
  if (state.runtime?.modifies(stat)) {
    const parties = { self: owner.slot, other: other?.slot ?? NONE, subject: card };
    return Math.max(0, state.runtime.modify(base, stat, parties, { details, steps }));
  }
  if (!owner.traits.modifies(stat)) return base > 0 ? base : 0;
  return modify(base, stat, owner.traits, readerOf(state, owner, other, card), steps);
}

/** A number that only its owner's modifiers change. `card` is the one that it is about. */
export function statOf(
  state: BattleState,
  base: number,
  stat: Stat,
  owner = state.player,
  card = NONE,
  steps?: ModifierStep[],
  details?: Scope,
): number {
  return modified(state, base, stat, owner, undefined, card, steps, details);
}

/** What playing a card would take now. */
export function costOf(state: BattleState, card: CardCopy): number {
  if (card.definition.costsX) return state.energy;
  const { player } = state;
  return state.runtime || player.traits.modifies(STATS.cardCost)
    ? statOf(state, card.cost, STATS.cardCost, player, card.uid)
    : card.cost;
}

/** One hit, before block. Effects, intents and card text all come through here. */
export function attackDamage(
  state: BattleState,
  base: number,
  attacker: Combatant,
  target: Combatant | undefined,
  card: number,
  steps?: ModifierStep[],
): number {
  const dealt = modified(state, base, STATS.damageDealt, attacker, target, card, steps);
  return target ? modified(state, dealt, STATS.damageTaken, target, attacker, card, steps) : dealt;
}

/** Block from a card or a move. */
export function blockAmount(
  state: BattleState,
  base: number,
  receiver: Combatant,
  card: number,
  steps?: ModifierStep[],
): number {
  return modified(state, base, STATS.blockGained, receiver, undefined, card, steps);
}

export function hasKeyword(
  state: BattleState,
  { uid, definition }: CardCopy,
  keyword: CardKeyword,
): boolean {
  return state.runtime
    ? statOf(state, Number(definition[keyword]), STATS[keyword], state.player, uid) > 0
    : definition[keyword];
}

export function handLimitOf(state: BattleState): number {
  const { handLimit } = state.content.rules;
  return state.runtime ? statOf(state, handLimit, STATS.handLimit) : handLimit;
}

/** What a potion gives or takes, of any sign. */
export function potionAmount(state: BattleState, base: number): number {
  return base < 0
    ? -statOf(state, -base, STATS.potionStrength)
    : base && statOf(state, base, STATS.potionStrength);
}

export function stacksGiven(
  state: BattleState,
  base: number,
  status: StatusDefinition,
  giver: Combatant,
  receiver: Combatant | undefined,
  card: number,
): number {
  if (base <= 0) return base;
  return modified(state, base, STATS.stacksGiven, giver, receiver, card, undefined, {
    status: status.id,
  });
}
