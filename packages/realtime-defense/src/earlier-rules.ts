// Version 1 of the rules, which only its replays still use.
import type { Json } from '@game/kernel';
import type { Content } from './content/definitions.ts';
import { toTicks } from './content/fields.ts';
import { hurt } from './field/hits.ts';
import { BURN_INTERVAL, setTimed, TIMED_FIELDS } from './field/timed.ts';
import type { VersionedRules } from './run/state.ts';
import { threatOf } from './run/threat.ts';

export const RULESET_1: VersionedRules = {
  version: 1,
  /** A new effect replaces the old one, unless it is a weaker slow or burn. */
  addTimed(enemy, kind, strength, ticks, piece) {
    const fields = TIMED_FIELDS[kind];
    const weaker = enemy[fields.ticks] > 0 && strength < enemy[fields.strength];
    if (!weaker || kind === 'haste' || kind === 'guard')
      setTimed(enemy, kind, strength, ticks, piece);
  },
  /** Only whole half seconds are dealt. */
  burn(state, enemy) {
    if (enemy.age % BURN_INTERVAL === 0) hurt(state, enemy, enemy.burn / 2, enemy.burnPiece, false);
  },
  startsOnField: () => false,
  fitHp: (state) => void (state.hp = Math.min(state.hp, state.stats.maxHp)),
  withdrawOffers: () => undefined,
  payForEmptyChest: () => undefined,
  maxLevel: () => Infinity,
  overtimeTicks: () => Infinity,
  levelsAtOnce: 50,
  mostSummoned: Infinity,
  mostScanned: Infinity,
  mostCritHooks: Infinity,
  largestBench: 0,
};

/** A boss fight that was saved near or past the end of today's overtime is left a minute of it. */
export function migrateFromRules1(content: Content, state: Json): Json {
  const saved = state as { wave: number; tick: number; ticksBefore: number; drill?: Json };
  if (saved.drill || !(saved.tick > 0)) return state;
  const { ticks } = threatOf(content, undefined, saved.wave);
  const excess = saved.tick - ticks - toTicks(Math.max(0, content.rules.overtime - 60));
  return excess > 0
    ? { ...saved, tick: saved.tick - excess, ticksBefore: saved.ticksBefore + excess }
    : state;
}
