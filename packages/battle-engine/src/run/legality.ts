import type { Refusal } from '@game/kernel';
import { refusal } from '@game/kernel/engine';
import type { BattleAction } from '../battle/actions.ts';
import { resolve } from '../battle/flow.ts';
import { drinks, legalActions, perform } from '../battle/legality.ts';
import { takePotion } from '../battle/possessions.ts';
import type { RunAction, RunView } from './contract.ts';
import { climb, exits, isPaused, moveOn } from './travel.ts';
import { take, whyNotTake } from './taking.ts';
import type { Offer, RunState } from './progress.ts';

const LEAVE: RunAction = Object.freeze({ type: 'leave' });

const OFFER_REFUSALS = {
  notOnOffer: 'That is not on offer.',
  notEnoughGold: 'That costs more gold than there is.',
  beltFull: 'There is no room for another potion.',
};

export function stageOf({ progress, battle }: RunState): RunView['stage'] {
  if (progress.won || battle.outcome === 'defeat') return 'over';
  if (progress.fight) return 'battle';
  if (battle.machine.waiting) return 'choice';
  if (!isPaused(progress)) return 'map';
  return progress.shop ? 'shop' : 'offers';
}

/** Moving on comes last. Pouring a potion away is listed only between battles, though it works in them too. */
export function runActions(run: RunState): RunAction[] {
  const { progress, battle } = run;
  const stage = stageOf(run);
  if (stage === 'over') return [];
  if (stage === 'battle' || stage === 'choice') return legalActions(battle);
  const potions = [
    ...drinks(battle),
    ...battle.resources.potions.map((_, potion): RunAction => ({ type: 'toss', potion })),
  ];
  if (stage === 'map')
    return [...potions, ...exits(progress).map((column): RunAction => ({ type: 'go', column }))];
  const takes: RunAction[] = [];
  progress.offers.forEach((offer, index) => {
    const options = 'options' in offer ? offer.options.length : 1;
    for (let option = 0; option < options; option++)
      if (!whyNotTake(run, offer, option)) takes.push({ type: 'take', offer: index, option });
  });
  return [...takes, ...potions, LEAVE];
}

function act(run: RunState, action: RunAction): Refusal | undefined {
  const { progress, battle } = run;
  const stage = stageOf(run);
  // Actions also come from files, so this cannot rely on the types.
  const type = action?.type;
  if (stage === 'over') return refusal('runOver', 'The run is over.');
  if (type !== 'go' && type !== 'take' && type !== 'leave' && type !== 'toss') {
    const idle =
      stage !== 'battle' && !battle.machine.waiting && (type === 'play' || type === 'endTurn');
    return idle
      ? refusal('notNow', 'There is no battle.')
      : perform(battle, action as BattleAction);
  }
  if (battle.machine.waiting) return refusal('choicePending', 'A choice must be made first.');
  if (type === 'toss') {
    if (!Number.isInteger(action.potion) || !battle.resources.potions[action.potion])
      return refusal('noSuchPotion', 'There is no potion there.');
    takePotion(battle, action.potion, 'potionLost');
  } else if (type === 'go') {
    if (stage !== 'map' || !exits(progress).includes(action.column))
      return refusal('noSuchPath', 'No path leads there now.');
    climb(run, action.column);
    return undefined;
  } else if (stage !== 'offers' && stage !== 'shop')
    return refusal('notNow', 'Nothing is on offer.');
  else if (type === 'leave') Object.assign(progress, { story: [], offers: [], shop: false });
  else {
    const offer = Number.isInteger(action.offer) ? progress.offers[action.offer] : undefined;
    const refused = whyNotTake(run, offer, action.option ?? 0);
    if (refused) return refusal(refused, OFFER_REFUSALS[refused]);
    take(run, offer as Offer, action.option ?? 0);
  }
  resolve(battle);
  return undefined;
}

/** Carries an action out, or tells why not without changing anything. */
export function performInRun(run: RunState, action: RunAction): Refusal | undefined {
  run.revealed = false;
  const refused = act(run, action);
  if (!refused) moveOn(run);
  return refused;
}
