// Slows, hastes, guards and burns. Of each kind the strongest counts, and each runs out by itself.
import { TICKS_PER_SECOND } from '../content/terms.ts';
import type { Enemy, Suppressed, TimedKind } from './entities.ts';

/** Where an enemy keeps the strongest of each kind. */
export const TIMED_FIELDS = {
  slow: { strength: 'slowPercent', ticks: 'slowTicks' },
  haste: { strength: 'haste', ticks: 'hasteTicks' },
  guard: { strength: 'guardPercent', ticks: 'guardTicks' },
  burn: { strength: 'burn', ticks: 'burnTicks' },
} as const;

export const MOST_SUPPRESSED = 100;
export const BURN_INTERVAL = TICKS_PER_SECOND / 2;

export function setTimed(
  enemy: Enemy,
  kind: TimedKind,
  strength: number,
  ticks: number,
  piece: number,
): void {
  const fields = TIMED_FIELDS[kind];
  enemy[fields.strength] = strength;
  enemy[fields.ticks] = ticks;
  enemy.onlyWalks = false;
  if (kind === 'burn') enemy.burnPiece = piece;
}

function covers(a: Suppressed, b: Suppressed): boolean {
  return a.kind === b.kind && a.strength >= b.strength && a.until >= b.until;
}

function suppress(enemy: Enemy, effect: Suppressed): void {
  const others = enemy.suppressed.filter((each) => each.until > enemy.age && !covers(effect, each));
  if (others.length < MOST_SUPPRESSED && !others.some((each) => covers(each, effect)))
    enemy.suppressed = [...others, effect];
}

export function addTimed(
  enemy: Enemy,
  kind: TimedKind,
  strength: number,
  ticks: number,
  piece: number,
): void {
  const fields = TIMED_FIELDS[kind];
  const held = enemy[fields.strength];
  const left = enemy[fields.ticks];
  if (ticks === 0 || (strength <= held && ticks <= left)) return;
  if (left > 0 && strength < held)
    return suppress(enemy, { kind, strength, until: enemy.age + ticks, piece });
  if (left > ticks) {
    const owner = kind === 'burn' ? enemy.burnPiece : piece;
    suppress(enemy, { kind, strength: held, until: enemy.age + left, piece: owner });
  }
  setTimed(enemy, kind, strength, ticks, piece);
}

/** Called when the strongest of a kind has run out, to let the next take over. */
export function resume(enemy: Enemy, kind: TimedKind): void {
  const { suppressed, age } = enemy;
  if (suppressed.length === 0) return;
  enemy.suppressed = suppressed.filter((each) => each.kind !== kind);
  for (const each of suppressed)
    if (each.kind === kind && each.until > age)
      addTimed(enemy, kind, each.strength, each.until - age, each.piece);
}
