import type { Bot, Turn } from '@game/kernel';
import type { SagaAction } from '../saga/actions.ts';
import type { Saga } from '../saga/game.ts';
import type { Lead } from '../view/leads.ts';
import type { SagaView } from '../view/view.ts';
import type { WorldView } from '../view/world.ts';
import { changeGear, changeSkills, townAction, healingOf } from './upkeep.ts';
import { isSetBack, sittingIsOver } from './setbacks.ts';
import { chooseMove } from './tactics.ts';

/** The share of HP below which exploring stops. */
const TIRED = 0.65;
/** The same for MP, as fights without skills are long and costly. */
const DRAINED = 0.2;
/** With this share of MP left, a potion is drunk in place of a rest, which would end the streak. */
const MP_TO_GO_ON = 0.3;
const TRIES_OF_A_CHOICE = 4;

const TO_TOWN: SagaAction = { type: 'travel', to: 'town' };

/** The option that does best over a few copies with fresh chance. */
function chooseOption(turn: Turn<Saga>): SagaAction {
  const { hero } = turn.view;
  const worthOf = (action: SagaAction): number => {
    let worth = 0;
    for (let tries = TRIES_OF_A_CHOICE; tries > 0; tries--) {
      const game = turn.sample();
      const unit = game.balance.enemyStats(hero.level);
      game.listen((event) => {
        if (event.type === 'paid')
          worth +=
            event.currency === 'stones' ? 2 : event.amount / Math.max(1, unit[event.currency]);
        else if (event.type === 'hpChanged') worth += (5 * event.by) / hero.maxHp;
        else if (event.type === 'gearGained' || event.type === 'itemGained') worth++;
      });
      game.apply(action);
    }
    return worth;
  };
  const tried = turn.actions.map((action) => ({ action, worth: worthOf(action) }));
  return tried.reduce((best, next) => (next.worth > best.worth ? next : best)).action;
}

/** A lair or a dungeon is entered fresh, and with a full belt. */
function isHard({ content }: Saga, { to = '', goal }: Lead): boolean {
  return (
    content.dungeons.find(to) !== undefined ||
    goal?.way?.lair === true ||
    (goal?.kind === 'defeat' && content.areas.find(to)?.lair?.id === goal.subject)
  );
}

/** Whether the lead is to a lair that has yet to be found. */
function isSearching({ areas }: WorldView, { to }: Lead): boolean {
  return areas.some(({ id, lairOpen }) => id === to && !lairOpen);
}

function travelOn(game: Saga, view: SagaView, world: WorldView): SagaAction {
  const { hero, place } = view;
  const health = hero.hp / hero.maxHp;
  const potion = world.items.find(
    ({ id }) => healingOf(game, id) > 0 && game.whyNot({ type: 'use', item: id }) === undefined,
  );
  if (place.at === 'dungeon' && place.room > 0)
    return potion && health < TIRED ? { type: 'use', item: potion.id } : { type: 'explore' };

  const fresh = health === 1 && hero.mp === hero.stats.maxMp;
  if (place.at === 'town' && !fresh) return { type: 'rest' };
  if (health < TIRED) {
    const worthIt =
      potion &&
      world.potionRoom <= 1 &&
      hero.streakBonus > 0 &&
      hero.mp >= MP_TO_GO_ON * hero.stats.maxMp &&
      health + healingOf(game, potion.id) >= TIRED;
    return worthIt ? { type: 'use', item: potion.id } : TO_TOWN;
  }
  if (hero.mp < DRAINED * hero.stats.maxMp) return TO_TOWN;
  if (sittingIsOver(hero, world)) return { type: 'endSitting' };
  const cheapest = Math.min(
    ...world.shop.potions.filter(({ id }) => healingOf(game, id) > 0).map(({ price }) => price),
  );
  const stocked = world.potionRoom === 0 || cheapest === Infinity;
  const setBack = isSetBack(world);
  // A realm's quests are seen through before it is left, unless they prove too hard.
  const lingers =
    !setBack && world.leads.some(({ quest, goal }) => quest !== undefined && !goal?.way?.byChoice);
  const lead = world.leads.find((each) =>
    each.reason === 'breakThrough' ? !lingers : (stocked && !setBack) || !isHard(game, each),
  ) as Lead;
  return isHard(game, lead) && !fresh && !isSearching(world, lead) ? TO_TOWN : lead.action;
}

/**
 * `townAction` judges when an enhancement is worth its price. A quest overrules it only at the level
 * cap, while the pill is lacking.
 */
function withWantedLeads({ hero }: SagaView, world: WorldView): WorldView {
  const isStuck =
    hero.expToNextLevel === undefined &&
    world.breakthrough.requirements.some(({ kind, have, need }) => kind === 'pill' && have < need);
  const leads = world.leads.filter(
    ({ reason, goal }) => isStuck || reason !== 'quest' || goal?.subject !== 'enhance',
  );
  return leads.length === world.leads.length ? world : { ...world, leads };
}

/** Plays the whole campaign by rules of thumb. It follows the same leads that a player is given. */
export const greedyBot: Bot<Saga> = (turn) => {
  const { view } = turn;
  if (!view.world) return chooseMove(turn, true);
  if (view.choice) return chooseOption(turn);
  const game = turn.sample(0);
  const world = withWantedLeads(view, view.world);
  return (
    changeGear(game, view, world) ??
    changeSkills(game, view, world) ??
    // Before `townAction`, which would sell the piece that a quest needs, or fill the place made for a potion.
    world.leads.find(({ action }) => action.type === 'enhance' || action.type === 'buy')?.action ??
    (view.place.at === 'town' ? townAction(game, view, world) : undefined) ??
    travelOn(game, view, world)
  );
};

/**
 * Idle play: the next action of a hero left to explore an area, who goes to town to rest and comes back.
 * It spends nothing, and takes an adventure's first free choice.
 */
export function idleIn(area: string): Bot<Saga> {
  return (turn) => {
    const { hero, place, battle, choice } = turn.view;
    if (battle) return chooseMove(turn, false);
    if (choice)
      return { type: 'choose', option: choice.options.findIndex(({ cost }) => cost === 0) };
    if (hero.hp < TIRED * hero.maxHp) return place.at === 'town' ? { type: 'rest' } : TO_TOWN;
    return place.at === 'area' && place.id === area
      ? { type: 'explore' }
      : { type: 'travel', to: area };
  };
}
