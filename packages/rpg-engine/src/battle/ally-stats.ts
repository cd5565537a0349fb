// What an ally brings to a battle.
import { NONE, roundDown } from '@game/kernel/engine';
import type { AllyDefinition, PassiveDefinition } from '../content/definitions.ts';
import { gearStats, perksOf, placedGear } from '../hero/stats.ts';
import type { Gear } from '../saga/progress.ts';
import type { SagaState } from '../saga/state.ts';
import { HERO, type Numbers } from './fighter.ts';
import { twistsFor } from './twists.ts';

/** A copy that was called for one battle has no equipment. */
function gearOf({ progress }: SagaState, { id }: AllyDefinition, summoned: boolean): Gear[] {
  const worn = summoned ? undefined : progress.companions?.[id];
  return worn ? placedGear(worn).map(([, gear]) => gear) : [];
}

export function numbersOfAlly(state: SagaState, ally: AllyDefinition, summoned = false): Numbers {
  const { shares } = ally;
  const bonuses = gearOf(state, ally, summoned).map((gear) => gearStats(state, gear));
  const usual = state.balance.playerStats(state.progress.level);
  const stage = state.stageAt({ source: ally, self: HERO, other: NONE, subject: NONE, amount: 0 });
  const of = (stat: 'maxHp' | 'attack' | 'defense' | 'speed', least = 0): number => {
    const own = ally[stat];
    const base = own ? stage.number(own) : usual[stat];
    const equipped = bonuses.reduce((sum, bonus) => sum + (bonus[stat] ?? 0), base);
    return Math.max(least, shares ? roundDown(equipped * shares[stat]) : equipped);
  };
  return {
    maxHp: of('maxHp', 1),
    attack: of('attack'),
    defense: of('defense'),
    speed: of('speed'),
    exp: 0,
    gold: 0,
  };
}

export function passivesOfAlly(
  state: SagaState,
  ally: AllyDefinition,
  summoned: boolean,
): PassiveDefinition[] {
  const perks = gearOf(state, ally, summoned).flatMap((gear) => perksOf(state, gear));
  return [...twistsFor(state, 'everyone'), ...ally.passives, ...perks];
}
