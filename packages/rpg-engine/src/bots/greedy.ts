import type { Bot, Turn } from '@game/kernel';
import { streakBonus } from '../battle/aftermath.ts';
import type { ItemDefinition } from '../content/definitions.ts';
import { heldItems, potionRoom } from '../hero/bag.ts';
import { requirementsOf } from '../hero/breakthrough.ts';
import type { SagaAction } from '../saga/actions.ts';
import type { Saga } from '../saga/game.ts';
import { isChoosing, plan } from '../saga/perform.ts';
import type { SagaState } from '../saga/state.ts';
import { potionsOnSale } from '../town/town.ts';
import { leadsOf, type Lead } from '../view/leads.ts';
import { lairIsOpen } from '../world/places.ts';
import { bestOf } from './best.ts';
import { estimatedMove, shortlist } from './estimate.ts';
import { sampledState } from './sample.ts';
import { isSetBack, setbacks, sittingIsOver } from './setbacks.ts';
import { changeSkills } from './skill-choice.ts';
import { autoBattle, chooseMove } from './tactics.ts';
import { changeCompanion, changeGear, healingOf, townAction } from './upkeep.ts';

/** The share of HP below which exploring stops. */
const TIRED = 0.65;
/** The same for MP, as fights without skills are long and costly. */
const DRAINED = 0.2;
/** With this share of MP left, a potion is drunk in place of a rest, which would end the streak. */
const MP_TO_GO_ON = 0.3;
/** After so many defeats in a sitting, every move of a hard fight is played out in full. */
const WARNINGS = 3;
const TRIES_OF_A_CHOICE = 4;
/** What a skill or a talent is worth, in the rewards of a plain enemy. */
const LASTING_GAIN = 10;

const TO_TOWN: SagaAction = { type: 'travel', to: 'town' };

/** The option that does best over a few copies with fresh chance. */
function chooseOption(turn: Turn<Saga>, { hero, balance }: SagaState): SagaAction {
  const unit = balance.enemyStats(hero.level);
  const worthOf = (action: SagaAction): number => {
    let worth = 0;
    for (let tries = TRIES_OF_A_CHOICE; tries > 0; tries--) {
      const game = turn.sample();
      game.listen((event) => {
        if (event.type === 'paid')
          worth +=
            event.currency === 'stones' ? 2 : event.amount / Math.max(1, unit[event.currency]);
        else if (event.type === 'hpChanged') worth += (5 * event.by) / hero.maxHp;
        else if (event.type === 'gearGained') worth++;
        else if (event.type === 'itemGained') worth += event.count;
        else if (event.type === 'skillLearnt' || event.type === 'awakened') worth += LASTING_GAIN;
      });
      game.apply(action);
    }
    return worth;
  };
  return bestOf(turn.actions, worthOf) as SagaAction;
}

/** A lair or a dungeon is entered fresh, and with a full belt. */
function isHard({ content }: SagaState, { to = '', goal }: Lead): boolean {
  return (
    content.dungeons.find(to) !== undefined ||
    goal?.way?.lair === true ||
    (goal?.kind === 'defeat' && content.areas.find(to)?.lair?.id === goal.subject)
  );
}

/** Whether the lead is to a lair that has yet to be found. */
function isSearching(state: SagaState, { to = '' }: Lead): boolean {
  const area = state.content.areas.find(to);
  return area !== undefined && !lairIsOpen(state, area);
}

/** The weakest healing potion that can be drunk between battles. */
function potionToDrink(state: SagaState): ItemDefinition | undefined {
  const potions = heldItems(state)
    .map(({ item }) => item)
    .filter(
      (item) =>
        healingOf(item) > 0 && typeof plan(state, { type: 'use', item: item.id }) === 'function',
    );
  return bestOf(potions, (item) => -healingOf(item));
}

function travelOn(state: SagaState, leads: readonly Lead[]): SagaAction {
  const { hero, stats } = state;
  const { place, mp } = state.progress;
  const health = hero.hp / hero.maxHp;
  const potion = health < TIRED ? potionToDrink(state) : undefined;
  if (place.at === 'dungeon' && place.room > 0)
    return potion ? { type: 'use', item: potion.id } : { type: 'explore' };

  const fresh = health === 1 && mp === stats.maxMp;
  if (place.at === 'town' && !fresh) return { type: 'rest' };
  if (health < TIRED) {
    const worthIt =
      potion &&
      potionRoom(state) <= 1 &&
      streakBonus(state) > 0 &&
      mp >= MP_TO_GO_ON * stats.maxMp &&
      health + healingOf(potion) >= TIRED;
    return worthIt ? { type: 'use', item: potion.id } : TO_TOWN;
  }
  if (mp < DRAINED * stats.maxMp) return TO_TOWN;
  if (sittingIsOver(state)) return { type: 'endSitting' };
  const stocked =
    potionRoom(state) === 0 || !potionsOnSale(state).some((each) => healingOf(each) > 0);
  const setBack = isSetBack(state);
  // A realm's quests are seen through before it is left, unless they prove too hard.
  const lingers =
    !setBack && leads.some(({ quest, goal }) => quest !== undefined && !goal?.way?.byChoice);
  const lead = leads.find((each) =>
    each.reason === 'breakThrough' ? !lingers : (stocked && !setBack) || !isHard(state, each),
  ) as Lead;
  return !fresh && isHard(state, lead) && !isSearching(state, lead) ? TO_TOWN : lead.action;
}

/**
 * `townAction` judges when an enhancement is worth its price. A quest overrules it only at the level
 * cap, while the pill is lacking.
 */
function wantedLeads(state: SagaState): Lead[] {
  const isStuck =
    state.progress.level === state.region.lastLevel &&
    requirementsOf(state).some(({ kind, have, need }) => kind === 'pill' && have < need);
  return leadsOf(state).filter(
    ({ reason, goal }) => isStuck || reason !== 'quest' || goal?.subject !== 'enhance',
  );
}

/** A campaign has thousands of rounds, so each gets no more care than it calls for, until defeats mount up. */
function fight(state: SagaState, actions: readonly SagaAction[]): SagaAction {
  const routine = estimatedMove(state, actions);
  if (routine) return routine;
  const few = setbacks(state) >= WARNINGS ? undefined : shortlist(state, actions);
  return chooseMove(state, few ?? actions, true, few !== undefined);
}

function playGreedily(turn: Turn<Saga>, tag?: string): SagaAction {
  const state = sampledState(turn);
  if (state.battle) return fight(state, turn.actions);
  if (isChoosing(state)) return chooseOption(turn, state);
  const change = changeGear(state) ?? changeCompanion(state) ?? changeSkills(state, tag);
  if (change) return change;
  const leads = wantedLeads(state);
  return (
    // Before `townAction`, which would sell the piece that a quest needs, or fill the place made for a potion.
    leads.find(({ action }) => action.type === 'enhance' || action.type === 'buy')?.action ??
    (state.progress.place.at === 'town' ? townAction(state, turn.actions) : undefined) ??
    travelOn(state, leads)
  );
}

/** Plays the whole campaign by rules of thumb. It follows the same leads that a player is given. */
export const greedyBot: Bot<Saga> = (turn) => playGreedily(turn);

/** `greedyBot` with one build: beside a healing skill, it prepares the skills with a tag before any other. */
export function buildBot(tag: string): Bot<Saga> {
  return (turn) => playGreedily(turn, tag);
}

/**
 * Idle play: the next action of a hero left to explore an area, who goes to town to rest and comes back.
 * It spends nothing, and takes an adventure's first free choice.
 */
export function idleIn(area: string): Bot<Saga> {
  return (turn) => {
    const { hero, place, battle, choice } = turn.view;
    if (battle) return autoBattle(turn);
    if (choice)
      return { type: 'choose', option: choice.options.findIndex(({ cost }) => cost === 0) };
    if (hero.hp < TIRED * hero.maxHp) return place.at === 'town' ? { type: 'rest' } : TO_TOWN;
    return place.at === 'area' && place.id === area
      ? { type: 'explore' }
      : { type: 'travel', to: area };
  };
}
