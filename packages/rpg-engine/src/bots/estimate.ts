// Most fights of a campaign are routine: the hero is in no danger, and can rest for free afterwards.
// There an estimate of each move is enough, and takes a fraction of the time of playing it out.
import type { Fighter } from '../battle/fighter.ts';
import { costOf, statContextOf, statOf } from '../battle/stats.ts';
import type { SkillDefinition, Term } from '../content/definitions.ts';
import { PLAIN_ENEMY, STATS } from '../content/fields.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import type { SagaAction } from '../saga/actions.ts';
import type { Battle, SagaState } from '../saga/state.ts';
import { bestOf } from './best.ts';
import { Evaluator, KILL, type Foe } from './position.ts';
import { rate, USUAL_STACKS } from './rating.ts';
import { countedBy, stacksAfter } from './setups.ts';
import { MP_BAR } from './stat-worth.ts';

/** The share of HP above which plain enemies are no danger. */
const HEALTHY = 0.5;
/** The same in a dungeon, where the next fight comes without a rest. */
const HEALTHY_WITHOUT_REST = 0.8;
/** A fight that lasts this long is not going as estimated. */
const MOST_ROUNDS = 10;
const SHORTLISTED = 3;

function blowWorth(state: SagaState, foe: Foe, ratio: number, element: Term): number {
  const { hero, layout, progress } = state;
  const { fighter, plainHit, weight } = foe;
  const dealing = statContextOf(state, element, fighter);
  const { subject, amount } = dealing;
  const taking = { other: hero.slot, subject, amount, details: undefined };
  const damage =
    ratio *
    plainHit *
    amount *
    layout.tables.environment(subject, progress).factor *
    (statOf(state, hero, STATS.damageDealt, dealing) / 100) *
    (statOf(state, fighter, STATS.damageTaken, taking) / 100);
  return damage < fighter.hp ? weight * damage : weight * fighter.hp + KILL;
}

/** Of a change by a share of max MP, as far as there is MP or room for it. */
function mpWorth({ progress, stats }: SagaState, share: number): number {
  const left = progress.mp / Math.max(1, stats.maxMp);
  return MP_BAR * Math.max(-left, Math.min(1 - left, share));
}

/** The stacks that a skill would find now, over those that its rating counts on. */
function shareOfStacks(skill: SkillDefinition, hero: Fighter, foe: Fighter): number {
  const { counted } = countedBy(skill);
  if (!counted) return 1;
  const { status, isOnTarget } = counted;
  return (isOnTarget ? foe : hero).stacks(status) / Math.min(USUAL_STACKS, status.maxStacks);
}

function skillWorth(
  state: SagaState,
  evaluator: Evaluator,
  skill: SkillDefinition,
  target: number | undefined,
): number {
  const { hero, stats } = state;
  const { damage, areaDamage, cashed, healing, mp, utility } = rate(skill.effects);
  let worth = evaluator.inTimeLeft(utility, damage);
  worth += evaluator.hpBar * Math.min(healing, 1 - hero.hp / hero.maxHp);
  for (const { status, isOnTarget, perStack } of evaluator.cashable) {
    const held = (isOnTarget ? state.fighter(target ?? 1) : hero).stacks(status);
    const change = perStack * (stacksAfter(skill, status, held) - held);
    worth += Math.sign(change) * evaluator.inTimeLeft(Math.abs(change), damage);
  }
  for (const foe of evaluator.foes) {
    const ratio = foe.fighter.slot === target ? damage : areaDamage;
    if (ratio === 0) continue;
    const lacking = cashed === 0 ? 0 : cashed * (1 - shareOfStacks(skill, hero, foe.fighter));
    worth += blowWorth(state, foe, ratio - lacking, skill.element);
  }
  const cost = costOf(state, skill) / Math.max(1, stats.maxMp);
  return (worth * Math.min(100, skill.accuracy)) / 100 + mpWorth(state, mp - cost);
}

function isRoutine({ hero, fighters }: SagaState, { kind, round }: Battle): boolean {
  return (
    round <= MOST_ROUNDS &&
    hero.hp > (kind === 'dungeon' ? HEALTHY_WITHOUT_REST : HEALTHY) * hero.maxHp &&
    fighters.every(({ enemy }) => !enemy || enemy.type === PLAIN_ENEMY)
  );
}

/** Never in a skirmish, whose fights are to be measured, nor where an estimate would miss too much. */
function canEstimate(state: SagaState, actions: readonly SagaAction[]): boolean {
  const { battle, hero, content, runtime } = state;
  const isGuessed = (action: SagaAction): boolean =>
    action.type === 'skill' && rate(content.skills.get(action.skill).effects).guesses > 0;
  return (
    battle?.kind !== 'skirmish' &&
    !runtime &&
    actions[0]?.type === 'attack' &&
    !hero.traits.answers(TRIGGERS.skillUsed) &&
    !actions.some(isGuessed)
  );
}

function estimate(state: SagaState, evaluator: Evaluator, action: SagaAction): number {
  const { hero, content, layout, balance } = state;
  if (action.type === 'skill')
    return skillWorth(state, evaluator, content.skills.get(action.skill), action.target);
  if (action.type !== 'attack') return -Infinity;
  const foe = evaluator.foes.find(({ fighter }) => fighter.slot === action.target) as Foe;
  const blow = hero.plainAttack
    ? skillWorth(state, evaluator, hero.plainAttack, action.target)
    : blowWorth(state, foe, 1, layout.plainElement);
  return blow + mpWorth(state, balance.rules.campaign.attackMp);
}

/** The best attack or skill by estimate. Nothing, where more is at stake. */
export function estimatedMove(
  state: SagaState,
  actions: readonly SagaAction[],
): SagaAction | undefined {
  const { battle } = state;
  if (!battle || !isRoutine(state, battle) || !canEstimate(state, actions)) return undefined;
  const evaluator = new Evaluator(state);
  return bestOf(actions, (action) => estimate(state, evaluator, action));
}

/** The moves that are worth playing out: the best few by estimate, and those that it cannot judge. */
export function shortlist(
  state: SagaState,
  actions: readonly SagaAction[],
): SagaAction[] | undefined {
  if (!canEstimate(state, actions)) return undefined;
  const evaluator = new Evaluator(state);
  const best = actions
    .map((action) => ({ action, worth: estimate(state, evaluator, action) }))
    .filter(({ worth }) => worth > -Infinity)
    .sort((a, b) => b.worth - a.worth)
    .slice(0, SHORTLISTED)
    .map(({ action }) => action);
  return [...best, ...actions.filter(({ type }) => type === 'defend' || type === 'use')];
}
