import type { Damage, DamageFactors } from '@game/balance';
import type { Definition, ModifierStep } from '@game/kernel';
import { roundDown, type Scope } from '@game/kernel/engine';
import type { Term } from '../content/definitions.ts';
import { STATS } from '../content/fields.ts';
import type { Blow, Skippable } from '../effects/contract.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import type { SagaState } from '../saga/state.ts';
import type { Fighter } from './fighter.ts';
import { recipientAfter, wound } from './health.ts';
import { Likeliest } from './likeliest.ts';
import { modified, statContextOf, statOf, type StatContext } from './stats.ts';

/** However high the stat, a hit can always land, so every fight can end. */
const BEST_DODGE = 75;

interface Strike extends Blow {
  readonly element: Term;
  readonly pierce: number;
  readonly source: Definition | undefined;
  /** A hit made by a hook, which sets off no hooks for hits. */
  readonly quiet: boolean;
  readonly details: Scope | undefined;
}

/** What a step is when it changes nothing. */
const SKIPPED: Readonly<Record<Skippable, Partial<DamageFactors>>> = {
  defense: { defense: 0 },
  crit: { critRate: 0 },
  element: { elementBonus: 1 },
  environment: { environmentBonus: 1 },
  statuses: { statusBonus: 1 },
  spread: {},
};

/** The factors of a hit that has a formula or skips steps, or whose victim resists its element. */
function adjusted(
  factors: DamageFactors,
  { amount, skip = [] }: Strike,
  elementBonus: number,
): DamageFactors {
  const own = { ...factors, base: amount ?? factors.base, elementBonus };
  return skip.reduce((left, step) => ({ ...left, ...SKIPPED[step] }), own);
}

/** A formula's hit has no least damage, and one without a spread is what its steps made it. */
function settled(damage: Damage, isFormula: boolean, skip: readonly Skippable[] = []): Damage {
  const { afterStatus } = damage.breakdown;
  const isNothing = afterStatus === 0;
  if (!skip.includes('spread') && !(isFormula && isNothing)) return damage;
  const finalDamage = isNothing && !isFormula ? damage.finalDamage : afterStatus;
  const breakdown = { ...damage.breakdown, afterRandom: finalDamage };
  return { ...damage, finalDamage, spreadFactor: 1, breakdown };
}

/** Asks the hooks before a hit, and then those before its loss of HP. */
function intercepted(
  state: SagaState,
  meant: Fighter,
  rolled: number,
  { other, subject, amount: factor, details }: StatContext,
  quiet: boolean,
): readonly [victim: Fighter, damage: number] | undefined {
  let [victim, amount] = [meant, rolled];
  for (const trigger of quiet ? [TRIGGERS.hpLost] : [TRIGGERS.hitTaken, TRIGGERS.hpLost]) {
    if (amount === 0 && trigger === TRIGGERS.hpLost) break;
    const parties = { self: victim.slot, other, subject, amount: factor };
    const left = state.runtime?.before(trigger, parties, { ...details, amount });
    const next = recipientAfter(state, left, victim);
    if (!next) return undefined;
    [victim, amount] = [next, Math.max(0, roundDown(left?.amount ?? amount))];
  }
  return [victim, amount];
}

/** One hit, through the seven steps. Returns the HP that it took. */
export function hit(
  state: SagaState,
  attacker: Fighter,
  defender: Fighter,
  strike: Strike,
): number {
  if (!state.battle || defender.hp === 0) return 0;
  const { balance, machine, emit, runtime } = state;
  const dealing = statContextOf(state, strike.element, defender, strike.details);
  const { subject, amount } = dealing;
  let taking: StatContext = { other: attacker.slot, subject, amount, details: strike.details };
  const random = state.random('damage');
  const dodge = Math.min(BEST_DODGE, statOf(state, defender, STATS.dodge, taking));
  const canDodge = dodge > 0 && !(random instanceof Likeliest && random.ignoresDodging);
  if (canDodge && random.next() < dodge / 100) {
    emit?.({ type: 'dodged', who: defender.slot });
    if (!strike.quiet) state.fire(TRIGGERS.dodged, defender.slot, attacker.slot, 0, strike.details);
    return 0;
  }

  const steps: ModifierStep[] | undefined = emit && [];
  const attack = statOf(state, attacker, STATS.attack, dealing);
  const pierce = Math.min(100, modified(state, attacker, STATS.pierce, strike.pierce, dealing));
  const critRate =
    statOf(state, attacker, STATS.critRate, dealing, steps) +
    (strike.critRate ?? 0) -
    statOf(state, defender, STATS.critEvasion, taking);
  const critDamage = statOf(state, attacker, STATS.critDamage, dealing, steps);
  const dealt = statOf(state, attacker, STATS.damageDealt, dealing, steps);
  const defense = roundDown(
    statOf(state, defender, STATS.defense, taking, steps) * (1 - pierce / 100),
  );
  const taken = statOf(state, defender, STATS.damageTaken, taking, steps);
  const { tables } = state.layout;
  const sky = tables.environment(subject, state.progress);
  // What `balance.damageFactors` gives, without its checks and its look-ups by name.
  let factors: DamageFactors = {
    base: attack * strike.ratio,
    defense: defender.defending ? roundDown(defense * balance.rules.damage.defending) : defense,
    defenseConstant: tables.defenseConstant(defender.level),
    critRate: Math.max(0, Math.min(1, critRate / 100)),
    critDamage: critDamage / 100,
    elementBonus: dealing.amount,
    environmentBonus: sky.factor,
    statusBonus: (1 + (dealt - 100) / 100) * (1 + (taken - 100) / 100),
  };
  const usualRate = 100 * factors.elementBonus;
  const rate = modified(state, defender, STATS.elementRate, usualRate, taking, steps);
  const { skip } = strike;
  const isFormula = strike.amount !== undefined;
  const isUsual = !isFormula && !skip && rate === usualRate;
  if (!isUsual)
    factors = adjusted(factors, strike, rate === usualRate ? factors.elementBonus : rate / 100);
  let damage = balance.rollDamage(factors, random);
  if (!isUsual) damage = settled(damage, isFormula || rate === 0, skip);

  const rolled = damage.finalDamage;
  let victim = defender;
  if (runtime) {
    taking = { ...taking, details: { ...strike.details, isHit: 1, isCrit: Number(damage.isCrit) } };
    const left = intercepted(state, defender, rolled, taking, strike.quiet);
    if (!left) return 0;
    victim = left[0];
    damage = { ...damage, finalDamage: left[1] };
  }
  const lost = Math.min(victim.hp, damage.finalDamage);
  emit?.({
    type: 'hit',
    from: attacker.slot,
    who: victim.slot,
    hp: victim.hp - lost,
    source: strike.source && { section: strike.source.section, id: strike.source.id },
    element: strike.element.id,
    against: defender.element.id,
    attack,
    ratio: strike.ratio,
    defending: defender.defending,
    environment: sky.influences,
    factors,
    steps: steps ?? [],
    damage,
    ...(isFormula && { isFormula }),
    ...(skip && { skip }),
    ...(rolled !== damage.finalDamage && { rolled }),
  });
  if (lost === victim.hp && random instanceof Likeliest) random.felled.push(victim.slot);
  wound(state, victim, lost, taking);
  if (strike.quiet) return lost;

  const details = runtime && { ...taking.details, amount: lost };
  machine.fire(TRIGGERS.hitDealt, attacker.slot, victim.slot, subject, amount, details);
  if (damage.isCrit)
    machine.fire(TRIGGERS.critDealt, attacker.slot, victim.slot, subject, amount, details);
  machine.fire(TRIGGERS.hitTaken, victim.slot, attacker.slot, subject, amount, details);
  return lost;
}
