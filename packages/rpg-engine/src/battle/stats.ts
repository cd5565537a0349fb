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
import { STATS, type StatName } from '../content/fields.ts';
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
const WHOLE: ReadonlySet<StatName> = new Set([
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
] as const);

/** Where a stat that needs no occasion starts. */
function baseOf({ balance }: SagaState, fighter: Fighter, stat: StatName): number {
  if (stat === 'defense' || stat === 'speed' || stat === 'attack') return fighter.numbers[stat];
  if (stat === 'critRate' || stat === 'critDamage')
    return 100 * balance.rules[fighter.enemy ? 'enemy' : 'player'][stat];
  if (stat === 'turns') return 1;
  return stat === 'dodge' || stat === 'evasion' || stat === 'critEvasion' ? 0 : 100;
}

/** A number after the modifiers of a stat. Only `priority` goes below 0. `steps` collects the reasons. */
export function modified(
  state: SagaState,
  fighter: Fighter,
  name: StatName,
  base: number,
  context = NO_CONTEXT,
  steps?: ModifierStep[],
): number {
  const stat = STATS[name];
  const isModified = fighter.traits.modifies(stat) || state.runtime?.modifies(stat);
  if (!isModified) return base;
  const value = throughModifiers(state, fighter, stat, base, context, steps);
  return name === 'priority' ? value : Math.max(0, WHOLE.has(name) ? roundDown(value) : value);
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
  stat: StatName,
  context = NO_CONTEXT,
  steps?: ModifierStep[],
): number {
  return modified(state, fighter, stat, baseOf(state, fighter, stat), context, steps);
}

export function statContextOf(
  { content, balance }: SagaState,
  element: SkillDefinition['element'],
  target: Fighter | undefined,
  details?: Scope,
): StatContext {
  return {
    other: target?.slot ?? NONE,
    subject: content.elements.all.indexOf(element),
    amount: target ? balance.elementMultiplier(element.key, target.element.key) : 1,
    details,
  };
}

/** The MP that the hero would pay now. */
export function costOf(state: SagaState, skill: SkillDefinition): number {
  const { runtime, hero } = state;
  const base = state.balance.skillCost(skill.cost, state.progress.level);
  if (!runtime && !hero.traits.modifies(STATS.skillCost)) return base;
  const context = statContextOf(state, skill.element, undefined, runtime && { move: skill.id });
  return roundDown((base * statOf(state, hero, 'skillCost', context)) / 100);
}

/** Works out everyone's max HP and the hero's max MP afresh, and cuts off what is above them. */
export function fitMaxima(state: SagaState): void {
  if (!state.usage.modifiesMaxima) return;
  const { fighters, hero, progress, bareStats } = state;
  // A modifier that reads a maximum finds its base, or it would grow at each call.
  for (const fighter of fighters) fighter.modifiedMaxHp = undefined;
  state.stats = bareStats;
  const maxima = fighters.map((each) => Math.max(1, modified(state, each, 'maxHp', each.maxHp)));
  const maxMp = modified(state, hero, 'maxMp', bareStats.maxMp);
  for (const fighter of fighters) {
    fighter.modifiedMaxHp = maxima[fighter.slot];
    fighter.hp = Math.min(fighter.hp, fighter.maxHp);
  }
  state.stats = { ...bareStats, maxHp: hero.maxHp, maxMp };
  progress.mp = Math.min(progress.mp, maxMp);
}
