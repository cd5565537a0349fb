// The numbers that rules text shows in a battle.
import type { Explained, ModifierStep } from '@game/kernel';
import { NONE, type Amount } from '@game/kernel/engine';
import { PLAYER, type Combatant } from '../battle/combatant.ts';
import { attackDamage, blockAmount, statOf, potionAmount, stacksGiven } from '../battle/numbers.ts';
import type { BattleState } from '../battle/state.ts';
import { STATS } from '../content/terms.ts';
import { isFriendly, type BattleContext, type BattleReader } from '../effects/contract.ts';
import type { Given } from '../dry-run/effects.ts';
import type { Modified } from './words.ts';
import type { Live } from './writer.ts';
import type { StatusDefinition } from '../content/definitions.ts';

const STRENGTHENED = [
  'damage',
  'block',
  'heal',
  'loseHp',
  'status',
  'energy',
  'draw',
  'gold',
  'maxHp',
];

/** With the modifiers of potions and of stacks given. */
function strengthened(
  state: BattleState,
  battle: BattleReader,
  base: number,
  effect: object,
): number {
  const {
    type = '',
    status,
    target,
    stacks,
  } = effect as { type?: string; status?: StatusDefinition; target?: unknown; stacks?: Amount };
  if (!state.runtime || !STRENGTHENED.includes(type)) return base;
  const amount = battle.source?.section === 'potions' ? potionAmount(state, base) : base;
  if (!status || (stacks?.plus ?? 0) < 0) return amount;
  const receiver = (target === 'self' ? battle.self : battle.opponent) as Combatant | undefined;
  return stacksGiven(
    state,
    amount,
    status,
    battle.self as Combatant,
    receiver,
    battle.card?.uid ?? NONE,
  );
}

/** A number as the modifiers stand now. Only the damage and block of an `attacker` go through any. */
export function numberNow(
  state: BattleState,
  battle: BattleReader,
  amount: Amount<BattleContext>,
  modified: Modified | undefined,
  attacker: boolean,
  effect: object = {},
): Live | undefined {
  // An expression may read names that are bound only while it runs.
  if (amount.value?.params.expression) return undefined;
  const self = battle.self as Combatant;
  const opponent = battle.opponent as Combatant | undefined;
  // A value about the target has no number until there is one.
  if (amount.value?.params.of === 'opponent' && !opponent) return undefined;
  const base = strengthened(state, battle, battle.number(amount), effect);
  const steps: ModifierStep[] = [];
  const totalOf = ({ of, target }: Modified): number => {
    const card = battle.card?.uid ?? NONE;
    const living = state.enemies.filter(({ hp }) => hp > 0);
    const side = isFriendly(target) === (self.slot === PLAYER) ? [state.player] : living;
    const only = side.length === 1 ? side[0] : undefined;
    const receiver =
      target === 'self'
        ? self
        : target === 'opponent'
          ? opponent
          : typeof target === 'string'
            ? only
            : undefined;
    if ((of === 'damage' || of === 'block') && !attacker) return base;
    if (of === 'damage') return attackDamage(state, base, self, receiver, card, steps);
    if (of === 'goldGained')
      return base > 0 ? statOf(state, base, STATS[of], state.player, NONE, steps) : base;
    if (!receiver) return base;
    if (of === 'block') return blockAmount(state, base, receiver, card, steps);
    return base > 0 ? statOf(state, base, STATS[of], receiver, NONE, steps) : 0;
  };
  return { numbers: [{ base, steps, total: modified ? totalOf(modified) : base }] };
}

function withoutTarget({ base, steps }: Explained): Explained {
  const own = steps.filter(({ stat }) => stat !== STATS.damageTaken.id);
  return { base, steps: own, total: Math.max(0, own.at(-1)?.result ?? base) };
}

/** The longest list, if the others are the same as far as they go. A fighter that falls gets no more. */
function agreed(lists: readonly (readonly Explained[])[]): readonly Explained[] | undefined {
  const longest = lists.reduce((most, list) => (list.length > most.length ? list : most), []);
  const agree = lists.every((list) => list.every(({ total }, i) => total === longest[i]?.total));
  return agree && longest.length > 0 ? longest : undefined;
}

function byFighter(given: readonly Given[]): Given[][] {
  const fighters = new Set(given.map(({ who }) => who));
  return [...fighters].map((fighter) => given.filter(({ who }) => who === fighter));
}

/** The HP that the hits take, if modifiers change it and it is the same for every receiver. */
function modifiedLoss(receivers: readonly (readonly Given[])[]): number | undefined {
  const [first, ...others] = receivers.map((hits) => hits.reduce((sum, { lost }) => sum + lost, 0));
  const modified = receivers.some((hits) => hits.some(({ lossModified }) => lossModified));
  return modified && others.every((lost) => lost === first) ? first : undefined;
}

/**
 * An effect's numbers from what it gave in dry runs. Where receivers differ, or chance picks
 * among them, their own modifiers are left out.
 */
export function numbersGiven(
  dryRuns: readonly (readonly Given[])[],
  scattered: boolean,
): Live | undefined {
  const receivers = scattered ? dryRuns : dryRuns.flatMap(byFighter);
  const lists = receivers.map((hits) => hits.map(({ number }) => number));
  const whole = scattered ? undefined : agreed(lists);
  const numbers = whole ?? agreed(lists.map((list) => list.map(withoutTarget)));
  return numbers && { numbers, hpLost: whole && modifiedLoss(receivers) };
}
