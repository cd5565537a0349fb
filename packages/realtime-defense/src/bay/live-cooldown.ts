// The one number of a piece that every tick reads, worked out without the others.
import { weakMemo, type Expression, type Modifier, type Program } from '@game/kernel/engine';
import { PLAYER, STATS } from '../content/terms.ts';
import { realCooldown } from '../formulas.ts';
import { unmodifiedStat } from '../run/base-stats.ts';
import type { RunState } from '../run/state.ts';
import type { Piece } from './bay.ts';
import { detailsOf, LEAST_COOLDOWN } from './live-loadout.ts';
import { bonusesAt } from './loadout.ts';

/** False only if a modifier comes to the same for the player and for every piece. */
function mayTellPiecesApart({ amount, when, options }: Modifier): boolean {
  const reads = [amount.value, ...when.map(({ value }) => value)].map(
    (value) => (value?.params.expression as Expression | undefined)?.source ?? '',
  );
  return options?.for !== undefined || reads.some((source) => /\b(piece|weapon)\b/.test(source));
}

const speedDiffers = weakMemo(({ definitions, grants }: Program): boolean =>
  [...definitions.values(), ...grants.values()]
    .flatMap((each) => (each as { modifiers?: readonly Modifier[] }).modifiers ?? [])
    .some((modifier) => modifier.of === STATS.attackSpeed && mayTellPiecesApart(modifier)),
);

function speedBonusAt({ bay, content }: RunState, slot: number): readonly number[] {
  const find = (): number[] =>
    bonusesAt(bay, slot, content.rules).flatMap(({ boost, add }) =>
      boost === 'attackSpeed' ? add : [],
    );
  if (bay.slots.some((piece) => piece !== undefined && piece.inertTicks > 0)) return find();
  return ((bay.slots[slot] as Piece).speedBonus ??= find());
}

/** Of the piece in a cell, in seconds. */
export function cooldownAt(state: RunState, slot: number): number {
  const { bay, content } = state;
  const { uid, weapon } = bay.slots[slot] as Piece;
  const details = detailsOf(uid, weapon);
  let speed =
    state.runtime && speedDiffers(content.program)
      ? state.modified('attackSpeed', unmodifiedStat(state, 'attackSpeed'), PLAYER, details)
      : state.stats.attackSpeed;
  for (const add of speedBonusAt(state, slot)) speed += add;
  const cooldown = realCooldown(weapon.cooldown, speed);
  if (!state.runtime) return cooldown;
  return Math.max(LEAST_COOLDOWN, state.modified('cooldown', cooldown, PLAYER, details));
}
