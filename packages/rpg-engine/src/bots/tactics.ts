import type { Bot, Turn } from '@game/kernel';
import type { Projection } from '../battle/preview.ts';
import type { SagaAction } from '../saga/actions.ts';
import type { Saga } from '../saga/game.ts';
import type { FighterView, HeroView } from '../view/view.ts';
import { rate } from './appraisal.ts';

// Everything is weighed in plain attacks, that is, in rounds saved.
/** Rounds that a status is given to prove itself. */
const HORIZON = 3;
/** What a whole bar of MP is worth. At this price it is kept for the skills that do most. */
const MP_BAR = 5;
/** The most that a whole bar of HP is worth, however feeble the enemies. */
const HP_BAR = 24;
/** Below this share, HP counts for more. */
const DANGER = 0.3;
const DANGER_WEIGHT = 0.5;
/** Enemies' skills and crits make a fight cost more than their plain attacks would. */
const TOLL = 1.5;
/** A kill saves a round of that enemy's blows, and more. Any less, and the last blow is put off to gather MP. */
const KILL = 1.5;
/** What an ally at full HP is worth. */
const ALLY = 3;
/** From this round on, only moves that do damage are considered, so that no fight is endless. */
const LONG_FIGHT = 25;

function plainHit({ balance }: Saga, attacker: FighterView, defender: FighterView): number {
  const { base, defense, defenseConstant } = balance.damageFactors({
    attacker,
    defender: { defense: defender.defense, level: defender.level },
  });
  return Math.max(1, (base * defenseConstant) / (defense + defenseConstant));
}

/** The rounds that a whole bar of HP lasts. At this price, a move that only puts off the end never pays. */
function hpBar(game: Saga, hero: FighterView, enemies: readonly FighterView[]): number {
  const taken = enemies.reduce((sum, enemy) => sum + plainHit(game, enemy, hero), 0);
  return Math.min(HP_BAR, hero.maxHp / taken);
}

/** The share of HP that the rest of the fight is likely to take. */
function toll(game: Saga, hero: FighterView, enemies: readonly FighterView[]): number {
  let [rounds, taken] = [0, 0];
  for (const enemy of enemies) {
    rounds += enemy.hp / plainHit(game, hero, enemy);
    taken += rounds * plainHit(game, enemy, hero);
  }
  return (TOLL * taken) / hero.maxHp;
}

function standing(
  game: Saga,
  hero: HeroView,
  enemies: readonly FighterView[],
  allies: readonly FighterView[],
  bar: number,
): (after: Projection) => number {
  const plainHits = enemies.map((enemy) => plainHit(game, hero, enemy));
  return (after) => {
    const health = after.hp / hero.maxHp;
    let worth = bar * (health - DANGER_WEIGHT * Math.max(0, DANGER - health));
    worth += (MP_BAR * after.mp) / Math.max(1, hero.stats.maxMp);
    for (const [index, { slot, hp }] of enemies.entries()) {
      const left = after.everyHp[slot] ?? 0;
      // Blows on the weaker enemy count for a little more, as they end its attacks sooner.
      const focus = 1 + (0.3 * (enemies.length - 1)) / (1 + hp / (plainHits[index] as number));
      worth += (focus * (hp - left)) / (plainHits[index] as number) + (left === 0 ? KILL : 0);
    }
    for (const { slot, maxHp } of allies) worth += (ALLY * (after.everyHp[slot] ?? 0)) / maxHp;
    return after.result === 'defeat' ? worth - 1000 : worth;
  };
}

/** An enemy that falls and rises again looks healed by the blow. This is what the blow is then owed. */
function secondWind(
  game: Saga,
  hero: FighterView,
  enemies: readonly FighterView[],
  action: SagaAction,
  { everyHp }: Projection,
): number {
  if (action.type !== 'attack' && action.type !== 'skill') return 0;
  const foe = enemies.find(({ slot }) => slot === (action.target ?? slot));
  const left = foe && everyHp[foe.slot];
  if (!left) return 0;
  const hit = plainHit(game, hero, foe);
  const fell =
    foe.hp < 3 * hit &&
    foe.hp - left < hit &&
    game
      .preview(action)
      .some((event) => event.type === 'hit' && event.who === foe.slot && event.hp === 0);
  return fell ? 1 + left / hit : 0;
}

/** Tries each legal move on a copy, with chance at its likeliest, and takes the one that leaves the best position. */
export function chooseMove(turn: Turn<Saga>, withPotions: boolean): SagaAction {
  const { actions, view } = turn;
  const [first] = actions as [SagaAction];
  if (actions.length === 1) return first;
  const game = turn.sample(0);
  const { content } = game;
  const { hero, battle } = view;
  const enemies = battle?.enemies.filter(({ hp }) => hp > 0) ?? [];
  const hurried = (battle?.round ?? 0) >= LONG_FIGHT;
  const bar = hpBar(game, hero, enemies);
  const health = hero.hp / hero.maxHp;
  const threatened = health - toll(game, hero, enemies) < DANGER;
  const worthOf = standing(game, hero, enemies, battle?.allies ?? [], bar);
  const baselines = new Map<number, number>();
  const outcomeOf = (action: SagaAction, more: number): number => {
    const after = game.project(action, more);
    return worthOf(after) + (more === 0 ? secondWind(game, hero, enemies, action, after) : 0);
  };
  const gainOf = (action: SagaAction, more: number): number => {
    if (action === first) return 0;
    const baseline = baselines.get(more) ?? outcomeOf(first, more);
    baselines.set(more, baseline);
    return outcomeOf(action, more) - baseline;
  };
  const evaluate = (action: SagaAction): number => {
    if (action.type === 'flee' || (action.type === 'use' && !withPotions)) return -Infinity;
    const effects =
      action.type === 'skill'
        ? content.skills.get(action.skill).effects
        : action.type === 'use'
          ? content.items.get(action.item).effects
          : undefined;
    // An order to an ally shows its worth in the round that follows.
    if (action.type === 'choose' && battle?.allies) return gainOf(action, 1);
    if (!effects) return hurried && action.type === 'defend' ? -Infinity : gainOf(action, 0);
    const { healing, others, damage } = rate(effects);
    if (hurried && action.type === 'skill' && damage === 0) return -Infinity;
    if (action.type === 'skill' && effects.steps.some(({ params }) => params.options))
      return damage - 1.5;
    // A potion is kept until it is needed, and then drunk as soon as none of it would be wasted.
    const isDue = health <= DANGER || (threatened && health + healing <= 1);
    const price = action.type === 'use' && !isDue ? healing * bar + 0.5 : 0;
    return gainOf(action, others > 0 ? HORIZON : 0) - price;
  };
  let best = { action: first, gain: -Infinity };
  for (const action of actions) {
    const gain = evaluate(action);
    if (gain > best.gain) best = { action, gain };
  }
  return best.action;
}

/** Fights a battle for the player, and leaves their potions alone. Outside battle it has no opinion. */
export const autoBattle: Bot<Saga> = (turn) =>
  turn.view.battle ? chooseMove(turn, false) : (turn.actions[0] as SagaAction);
