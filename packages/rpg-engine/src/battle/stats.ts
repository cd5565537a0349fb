import type { ModifierStep } from '@game/kernel';
import { modifyExactly, NONE, roundDown, type Site } from '@game/kernel/engine';
import type { SkillDefinition } from '../content/definitions.ts';
import { STATS, type StatName } from '../content/fields.ts';
import type { SagaState } from '../saga/state.ts';
import type { Fighter } from './fighter.ts';

/** The other party, and the element in question with its factor. */
type StatContext = Pick<Site, 'other' | 'subject' | 'amount'>;

const NO_CONTEXT: StatContext = { other: NONE, subject: NONE, amount: 0 };

function baseOf({ balance }: SagaState, fighter: Fighter, stat: StatName): number {
  if (stat === 'defense' || stat === 'speed') return fighter.numbers[stat];
  if (stat === 'critRate' || stat === 'critDamage')
    return 100 * balance.rules[fighter.enemy ? 'enemy' : 'player'][stat];
  return stat === 'dodge' ? 0 : 100;
}

/** A stat after the fighter's modifiers. `steps` collects the reasons. */
export function statOf(
  state: SagaState,
  fighter: Fighter,
  stat: StatName,
  context = NO_CONTEXT,
  steps?: ModifierStep[],
): number {
  const base = baseOf(state, fighter, stat);
  if (!fighter.traits.modifies(STATS[stat])) return base;
  const { other, subject, amount } = context;
  const modified = modifyExactly(
    base,
    STATS[stat],
    fighter.traits,
    (source) => state.stageAt({ source, self: fighter.slot, other, subject, amount }),
    steps,
  );
  return Math.max(0, stat === 'defense' || stat === 'speed' ? roundDown(modified) : modified);
}

export function statContextOf(
  { content, balance }: SagaState,
  element: SkillDefinition['element'],
  target: Fighter | undefined,
): StatContext {
  return {
    other: target?.slot ?? NONE,
    subject: content.elements.all.indexOf(element),
    amount: target ? balance.elementMultiplier(element.key, target.element.key) : 1,
  };
}

/** The MP that the hero would pay now. */
export function costOf(state: SagaState, skill: SkillDefinition): number {
  const base = state.balance.skillCost(skill.cost, state.progress.level);
  if (!state.hero.traits.modifies(STATS.skillCost)) return base;
  const context = statContextOf(state, skill.element, undefined);
  return roundDown((base * statOf(state, state.hero, 'skillCost', context)) / 100);
}
