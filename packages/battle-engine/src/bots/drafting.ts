// Second thoughts between battles: the likeliest choices fight what is to come, with the real deck.
import type { Random } from '@game/kernel';
import { playerSetupOf, type PlayerSetup } from '../battle/setup.ts';
import type { BattleState } from '../battle/state.ts';
import type { RunAction } from '../run/contract.ts';
import type { RunState } from '../run/progress.ts';
import { sandboxOf } from './sandbox.ts';
import type { Prospect } from './between-battles.ts';
import type { RunEvaluator } from './run-evaluator.ts';
import { groupOf, lossIn, type Group } from './trial-fights.ts';

const RIVALS = 4;
/** A choice that seems this much HP worse than the best is not tried. */
const MARGIN = 18;
/** The ratings count as this many fights. */
const TRUST = 16;
const MOST_ROUNDS = 400;
/** The share of the budget that a choice gets. A shop asks again after each purchase. */
const STAKES = { usual: 0.35, shop: 0.2 };

/** At full health and without potions, so that only the deck and relics differ. */
function rested(battle: BattleState, maxHp: number): PlayerSetup {
  const player = playerSetupOf(battle);
  return {
    ...player,
    hp: maxHp,
    maxHp,
    resources: { ...player.resources, potions: [], commands: [] },
  };
}

/** The act's boss and elites, and more of the next act's as that comes nearer. */
function comingFight(
  { progress, battle: { content } }: RunState,
  round: number,
  random: Random,
): Group {
  const { act, boss, path, map } = progress;
  const next = content.acts.all[content.acts.all.indexOf(act) + 1];
  const n = random.between(0, 9999);
  const isPast = path.length >= map.length;
  if (next && (isPast || (round % 2 === 1 && random.next() * map.length < path.length + 3)))
    return groupOf(content, next, random.pick(['medium', 'elite', 'boss'] as const), n);
  return round % 4 === 0 || round % 4 === 3
    ? boss
    : groupOf(content, act, round % 4 === 1 ? 'medium' : 'elite', n);
}

export function bestAfterFights(
  run: RunState,
  prospects: readonly Prospect[],
  evaluator: RunEvaluator,
  steps: number,
  random: Random,
): RunAction {
  const [best] = prospects as [Prospect];
  const near = prospects.filter(({ worth }) => worth >= best.worth - MARGIN).slice(0, RIVALS);
  const rivals = near.map(({ action, worth, certain }) => {
    const battle = certain?.state.battle ?? run.battle;
    const player = rested(battle, run.battle.player.maxHp);
    return { action, worth, player, rated: evaluator.strength(battle), loss: 0, total: worth };
  });
  const [first] = rivals as [(typeof rivals)[number]];
  // What is free and rules nothing else out needs no second thought.
  const offer = best.action.type === 'take' ? run.progress.offers[best.action.offer] : undefined;
  const isGift =
    offer?.price === 0 && offer.kind !== 'card' && 'options' in offer && offer.options.length === 1;
  if (isGift || rivals.every(({ rated }) => rated === first.rated)) return best.action;

  const budget = { steps: steps * STAKES[run.progress.shop ? 'shop' : 'usual'] };
  const half = budget.steps / 2;
  for (let round = 0; round < MOST_ROUNDS && budget.steps > 0; round++) {
    const group = comingFight(run, round, random);
    const seed = random.between(0, 0x3fff_ffff);
    const belief = (round + 1) / (round + 1 + TRUST);
    for (const rival of rivals) {
      rival.loss += lossIn(sandboxOf(run.battle), rival.player, group, seed, budget) || 0;
      rival.total =
        rival.worth + belief * evaluator.fights * (-rival.loss / (round + 1) - rival.rated);
    }
    rivals.sort((a, b) => b.total - a.total);
    if (budget.steps < half) rivals.splice(2);
  }
  return rivals[0]?.action ?? best.action;
}
