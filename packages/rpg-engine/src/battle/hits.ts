import type { Definition, ModifierStep } from '@game/kernel';
import { cap, roundDown, routine, type Frame } from '@game/kernel/engine';
import type { Term } from '../content/definitions.ts';
import type { Stage } from '../effects/contract.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import { stateOf, type SagaState } from '../saga/state.ts';
import { environmentOf, influencesOn } from '../world/sky.ts';
import { HERO, type Fighter } from './fighter.ts';
import { statContextOf, statOf } from './stats.ts';

/** However high the stat, a hit can always land, so every fight can end. */
const BEST_DODGE = 75;

interface Strike {
  readonly ratio: number;
  readonly element: Term;
  readonly pierce: number;
  readonly source: Definition | undefined;
  /** A hit made by a hook, which sets off no hooks for hits. */
  readonly quiet: boolean;
}

/** One hit, through the seven steps. Returns the HP that it took. */
export function hit(
  state: SagaState,
  attacker: Fighter,
  defender: Fighter,
  strike: Strike,
): number {
  if (!state.battle || defender.hp === 0) return 0;
  const { balance, machine, emit } = state;
  const dealing = statContextOf(state, strike.element, defender);
  const taking = { ...dealing, other: attacker.slot };
  const random = state.random('damage');
  const dodge = Math.min(BEST_DODGE, statOf(state, defender, 'dodge', taking));
  if (dodge > 0 && random.next() < dodge / 100) {
    emit?.({ type: 'dodged', who: defender.slot });
    return 0;
  }
  const steps: ModifierStep[] | undefined = emit && [];
  const factors = balance.damageFactors({
    attacker: {
      attack: attacker.numbers.attack,
      critRate: Math.min(1, statOf(state, attacker, 'critRate', dealing, steps) / 100),
      critDamage: statOf(state, attacker, 'critDamage', dealing, steps) / 100,
      statusEffects: [
        { type: 'attack_up', value: statOf(state, attacker, 'damageDealt', dealing, steps) - 100 },
      ],
    },
    defender: {
      defense: statOf(state, defender, 'defense', taking, steps),
      element: defender.element.key,
      isDefending: defender.defending,
      level: defender.level,
      statusEffects: [
        {
          type: 'defense_down',
          value: statOf(state, defender, 'damageTaken', taking, steps) - 100,
        },
      ],
    },
    skill: {
      damageRatio: strike.ratio,
      element: strike.element.key,
      ignoreDefensePercent: strike.pierce / 100,
    },
    environment: environmentOf(state),
  });
  const damage = balance.rollDamage(factors, random);
  const lost = Math.min(defender.hp, damage.finalDamage);
  emit?.({
    type: 'hit',
    from: attacker.slot,
    who: defender.slot,
    hp: defender.hp - lost,
    source: strike.source && { section: strike.source.section, id: strike.source.id },
    element: strike.element.id,
    against: defender.element.id,
    attack: attacker.numbers.attack,
    ratio: strike.ratio,
    defending: defender.defending,
    environment: influencesOn(state, strike.element),
    factors,
    steps: steps ?? [],
    damage,
  });
  wound(state, defender, lost, attacker);
  if (strike.quiet) return lost;
  const { subject, amount } = dealing;
  machine.fire(TRIGGERS.hitDealt, attacker.slot, defender.slot, subject, amount);
  if (damage.isCrit)
    machine.fire(TRIGGERS.critDealt, attacker.slot, defender.slot, subject, amount);
  machine.fire(TRIGGERS.hitTaken, defender.slot, attacker.slot, subject, amount);
  return lost;
}

function wound(state: SagaState, fighter: Fighter, lost: number, by: Fighter): void {
  fighter.hp -= lost;
  if (fighter.slot === HERO && lost > 0) state.progress.spareHp = undefined;
  if (state.battle && fighter.slot === HERO)
    state.battle.damageTaken = cap(state.battle.damageTaken + lost);
  if (fighter.hp === 0) state.machine.queue(FALL, fighter.slot, by.slot);
}

function noteHp(state: SagaState, who: number, by: number, hp: number, source?: Definition): void {
  state.emit?.({
    type: 'hpChanged',
    who,
    by,
    hp,
    source: source && { section: source.section, id: source.id },
  });
}

export function loseHp(
  state: SagaState,
  fighter: Fighter,
  amount: number,
  by: Fighter,
  source?: Definition,
): void {
  const lost = Math.min(
    fighter.hp - (state.battle ? 0 : 1),
    amount > 0 ? Math.max(1, roundDown(amount)) : 0,
  );
  if (lost <= 0) return;
  noteHp(state, fighter.slot, -lost, fighter.hp - lost, source);
  wound(state, fighter, lost, by);
}

export function heal(
  state: SagaState,
  fighter: Fighter,
  amount: number,
  source?: Definition,
): void {
  const offered = cap((amount * statOf(state, fighter, 'healing')) / 100);
  const healed = Math.min(
    fighter.maxHp - fighter.hp,
    offered > 0 ? Math.max(1, roundDown(offered)) : 0,
  );
  if (healed === 0 || fighter.fallen) return;
  fighter.hp += healed;
  noteHp(state, fighter.slot, healed, fighter.hp, source);
}

export function changeMp(state: SagaState, amount: number): void {
  const { progress } = state;
  const by = cap(Math.max(-progress.mp, Math.min(state.stats.maxMp - progress.mp, amount)));
  if (by === 0) return;
  progress.mp += by;
  if (by < 0) progress.spareMp = undefined;
  state.emit?.({ type: 'mpChanged', by, mp: progress.mp });
}

/** Whether a frame is a `falling` hook, yet to begin, whose owner an earlier one has saved. */
export function isStaleHook(state: SagaState, { at, script, self }: Frame<Stage>): boolean {
  if (at > 0 || script.role !== 'hook') return false;
  const { hp, traits } = state.fighter(self);
  return (
    hp > 0 && traits.hooks.some((hook) => hook.script === script && hook.on === TRIGGERS.falling)
  );
}

/** The hero's fall is judged first, so a double knockout has one ending: defeat. */
export const FALL = routine<Stage>('fall', {
  lastBreath(_stage, machine) {
    machine.fire(TRIGGERS.falling, machine.frame.self, machine.frame.other);
  },
  fall(_stage, machine) {
    const state = stateOf(machine);
    const { self, other } = machine.frame;
    const fighter = state.fighter(self);
    if (fighter.hp > 0 || fighter.fallen) return;
    fighter.fallen = true;
    state.emit?.({ type: 'fell', who: self });
    if (self === HERO) return;
    // Poison and thorns count as the hero's kills too.
    machine.fire(TRIGGERS.kill, HERO, self);
    for (const ally of state.enemies())
      machine.fire(TRIGGERS.allyFell, ally.slot, other === self ? HERO : other);
  },
  judge(_stage, machine) {
    const { battle, hero, fighters } = stateOf(machine);
    if (!battle) return;
    if (hero.fallen) battle.result = 'defeat';
    else if (hero.hp > 0 && fighters.every((each) => each === hero || each.fallen))
      battle.result = 'victory';
  },
});
