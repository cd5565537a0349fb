import type { ModifierStep } from '@game/kernel';
import {
  modifyExactly,
  NONE,
  roundDown,
  type Scope,
  type Site,
  type Stat,
} from '@game/kernel/engine';
import type { SkillDefinition } from '../content/definitions.ts';
import { STATS } from '../content/fields.ts';
import type { SagaState } from '../saga/state.ts';
import type { Fighter } from './fighter.ts';

/** The other party, the element in question with its factor, and what else expressions can read. */
export type StatContext = Pick<Site, 'other' | 'subject' | 'amount'> & { readonly details?: Scope };

export const NO_CONTEXT: StatContext = {
  other: NONE,
  subject: NONE,
  amount: 0,
  details: undefined,
};

/** The stats that are no percents. */
const WHOLE: ReadonlySet<Stat> = new Set(
  (
    [
      'attack',
      'defense',
      'speed',
      'maxHp',
      'maxMp',
      'turns',
      'cooldown',
      'statusRounds',
      'goldGained',
      'expGained',
      'slots',
      'price',
    ] as const
  ).map((name) => STATS[name]),
);

/** Where a stat that needs no occasion starts. */
function baseOf({ balance }: SagaState, { numbers, enemy }: Fighter, stat: Stat): number {
  switch (stat) {
    case STATS.speed:
      return numbers.speed;
    case STATS.defense:
      return numbers.defense;
    case STATS.attack:
      return numbers.attack;
    case STATS.critRate:
      return 100 * (enemy ? balance.rules.enemy : balance.rules.player).critRate;
    case STATS.critDamage:
      return 100 * (enemy ? balance.rules.enemy : balance.rules.player).critDamage;
    case STATS.turns:
      return 1;
    case STATS.dodge:
    case STATS.evasion:
    case STATS.critEvasion:
      return 0;
    default:
      return 100;
  }
}

/** A number after the modifiers of a stat. Only `priority` goes below 0. `steps` collects the reasons. */
export function modified(
  state: SagaState,
  fighter: Fighter,
  stat: Stat,
  base: number,
  context = NO_CONTEXT,
  steps?: ModifierStep[],
): number {
  const isModified = fighter.traits.modifies(stat) || state.runtime?.modifies(stat);
  if (!isModified) return base;
  const value = throughModifiers(state, fighter, stat, base, context, steps);
  return stat === STATS.priority ? value : Math.max(0, WHOLE.has(stat) ? roundDown(value) : value);
}

function throughModifiers(
  state: SagaState,
  { slot: self, traits }: Fighter,
  stat: Stat,
  base: number,
  { other, subject, amount, details }: StatContext,
  steps: ModifierStep[] | undefined,
): number {
  const { runtime } = state;
  return runtime?.modifies(stat)
    ? runtime.modify(base, stat, { self, other, subject, amount }, { details, steps, exact: true })
    : modifyExactly(
        base,
        stat,
        traits,
        (source) => state.stageAt({ source, self, other, subject, amount }),
        steps,
      );
}

export function statOf(
  state: SagaState,
  fighter: Fighter,
  stat: Stat,
  context = NO_CONTEXT,
  steps?: ModifierStep[],
): number {
  return modified(state, fighter, stat, baseOf(state, fighter, stat), context, steps);
}

export function statContextOf(
  { layout: { tables } }: SagaState,
  element: SkillDefinition['element'],
  target: Fighter | undefined,
  details?: Scope,
): StatContext {
  const subject = tables.indexOf(element);
  return {
    other: target?.slot ?? NONE,
    subject,
    amount: target ? tables.elementFactor(subject, target.element) : 1,
    details,
  };
}

/** The MP that the hero would pay now. */
export function costOf(state: SagaState, skill: SkillDefinition): number {
  const { runtime, hero } = state;
  const base = state.balance.skillCost(skill.cost, state.progress.level);
  if (!runtime && !hero.traits.modifies(STATS.skillCost)) return base;
  const context = statContextOf(state, skill.element, undefined, runtime && { move: skill.id });
  return roundDown((base * statOf(state, hero, STATS.skillCost, context)) / 100);
}

/** Works out everyone's max HP and the hero's max MP afresh, and cuts off what is above them. */
export function fitMaxima(state: SagaState): void {
  if (!state.usage.modifiesMaxima) return;
  const { fighters, hero, progress, bareStats } = state;
  // A modifier that reads a maximum finds its base, or it would grow at each call.
  for (const fighter of fighters) fighter.modifiedMaxHp = undefined;
  state.stats = bareStats;
  const maxima = fighters.map((each) =>
    Math.max(1, modified(state, each, STATS.maxHp, each.maxHp)),
  );
  const maxMp = modified(state, hero, STATS.maxMp, bareStats.maxMp);
  for (const fighter of fighters) {
    fighter.modifiedMaxHp = maxima[fighter.slot];
    fighter.hp = Math.min(fighter.hp, fighter.maxHp);
  }
  state.stats = { ...bareStats, maxHp: hero.maxHp, maxMp };
  progress.mp = Math.min(progress.mp, maxMp);
}
