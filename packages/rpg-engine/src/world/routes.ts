// Where and how each kind of goal is worked on.
import { memo, weakMemo } from '@game/kernel/engine';
import type {
  AreaDefinition,
  EnemyDefinition,
  Goal,
  QuestDefinition,
} from '../content/definitions.ts';
import { PLAIN_ENEMY } from '../content/fields.ts';
import { grantsOf } from '../content/walk.ts';
import type { WorldLayout } from '../content/world-layout.ts';
import { gearPrice, itemPrice, pieceOf, potionRoom } from '../hero/bag.ts';
import type { SagaAction } from '../saga/actions.ts';
import type { Place } from '../saga/progress.ts';
import type { SagaState } from '../saga/state.ts';
import { isOnSale, ownedGear } from '../town/town.ts';
import { bountyGoal, isOffered } from './quests.ts';

/** Where to work on a goal, and the level that it calls for. */
export interface Route {
  readonly place: Place;
  readonly level: number;
  /** What to do there, if not to explore. */
  readonly action?: SagaAction;
  /** Whether it is the area's lair that is meant. */
  readonly lair?: boolean;
  /** Whether it takes the right choice in an adventure. */
  readonly byChoice?: boolean;
  /** The gold that has to be earned first. */
  readonly goldShort?: number;
}

const MOST_QUESTS_FOLLOWED = 100;

function reachable({ regionsReached }: SagaState): AreaDefinition[] {
  return regionsReached.flatMap(({ areas }) => areas);
}

function toArea({ id, level }: AreaDefinition): Route {
  return { place: { at: 'area', id }, level };
}

/** The strongest area that the hero is ready for. */
export function trainingGround({ region, progress }: SagaState): Route {
  return toArea(
    (region.areas.findLast(({ level }) => level <= progress.level) ??
      region.areas[0]) as AreaDefinition,
  );
}

export function toDungeon({ content }: SagaState, id: string): Route {
  return { place: { at: 'dungeon', id, room: 0 }, level: content.dungeons.get(id).level };
}

/** The way to enemies of some sort: the strongest that the hero is ready for, or else the weakest. */
function findEnemies(
  state: SagaState,
  wanted: (enemy: EnemyDefinition) => boolean,
): Route | undefined {
  const { layout, progress } = state;
  const roaming: Route[] = [];
  const lairs: Route[] = [];
  for (const area of reachable(state)) {
    const found = layout.roamersOf(area).filter(wanted);
    const levels = found.map(({ level, type }) => (type === PLAIN_ENEMY ? level - 1 : level));
    if (found.length > 0)
      roaming.push({ ...toArea(area), level: Math.max(area.level, Math.min(...levels)) });
    if (area.lair && wanted(area.lair))
      lairs.push({
        ...toArea(area),
        level: Math.min(area.lair.level, state.balance.maxLevel),
        lair: true,
      });
  }
  const routes = roaming.length > 0 ? roaming : lairs;
  const dungeon =
    routes.length > 0
      ? undefined
      : state.content.dungeons.all.find(({ rooms }) => rooms.flat().some(wanted));
  return dungeon
    ? toDungeon(state, dungeon.id)
    : (routes.findLast(({ level }) => level <= progress.level) ?? routes[0]);
}

/** By the kind of goal and its subject, and then by the hero's level. */
const hunts = weakMemo((_layout: WorldLayout) =>
  memo((_kind: string) => memo((_subject: string): { route: Route | undefined }[] => [])),
);

function hunt(
  state: SagaState,
  { kind, subject }: Goal,
  wanted: (enemy: EnemyDefinition) => boolean,
): Route | undefined {
  const byLevel = hunts(state.layout)(kind)(subject);
  return (byLevel[state.progress.level] ??= { route: findEnemies(state, wanted) }).route;
}

function inTown(action: SagaAction): Route {
  return { place: { at: 'town' }, level: 1, action };
}

/** The cheapest of some deals in town, or else the way to the gold for it. */
function toDeal(
  state: SagaState,
  deals: readonly (readonly [action: SagaAction, price: number])[],
): Route | undefined {
  const [cheapest] = deals.toSorted(([, a], [, b]) => a - b);
  if (!cheapest) return undefined;
  const goldShort = cheapest[1] - state.progress.gold;
  return goldShort > 0 ? { ...toTraining(state), goldShort } : inTown(cheapest[0]);
}

/** For what any win brings nearer, so that no level is called for. */
function toTraining(state: SagaState): Route {
  return { ...trainingGround(state), level: 1 };
}

/** Worn pieces come first. Without a piece to enhance, one is bought or found. */
function toEnhancement(state: SagaState): Route {
  const { progress, balance } = state;
  const steps = ownedGear(state).flatMap((gear) => {
    const price = balance.enhancementPrice(pieceOf(state, gear));
    const worn = !progress.bag.includes(gear);
    return price === undefined ? [] : [{ uid: gear.uid, price, worn }];
  });
  const worn = steps.filter(({ worn, price }) => worn && price <= progress.gold);
  const hasRoom = progress.bag.length < balance.rules.campaign.bagSize;
  return (
    toDeal(
      state,
      steps.length > 0
        ? (worn.length > 0 ? worn : steps).map(({ uid, price }) => [
            { type: 'enhance', uid },
            price,
          ])
        : (hasRoom ? progress.stock : []).map((gear) => [
            { type: 'buyGear', uid: gear.uid },
            gearPrice(state, gear),
          ]),
    ) ?? toTraining(state)
  );
}

function toBounty(state: SagaState): Route | undefined {
  const { bounty, board, streak } = state.progress;
  if (bounty) return routeOf(state, bountyGoal(bounty));
  if (board[0]) return inTown({ type: 'takeBounty', enemy: board[0].enemy });
  // A win and a rest bring new ones.
  return streak > 0 ? inTown({ type: 'rest' }) : toTraining(state);
}

function toShop(state: SagaState, id: string): Route | undefined {
  const item = state.content.items.get(id);
  if (!isOnSale(state, item)) return undefined;
  if (potionRoom(state) > 0)
    return toDeal(state, [[{ type: 'buy', item: id }, itemPrice(state, item)]]);
  const [spare] = Object.keys(state.progress.items)
    .sort()
    .filter((held) => isOnSale(state, state.content.items.get(held)));
  return spare === undefined ? undefined : inTown({ type: 'sell', item: spare });
}

/** `seen` holds the quests that are waiting on this one, as a pack's may wait on each other. */
function toQuest(
  state: SagaState,
  quest: QuestDefinition,
  seen: Set<QuestDefinition>,
): Route | undefined {
  const { quests, questsDone } = state.progress;
  let next = quest;
  while (next.after && !questsDone.includes(next.after.id)) next = next.after;
  if (seen.has(next) || seen.size >= MOST_QUESTS_FOLLOWED) return undefined;
  seen.add(next);
  if (isOffered(state, next)) return inTown({ type: 'takeQuest', quest: next.id });
  const taken = quests.find(({ id }) => id === next.id);
  const goal = next.goals.find(
    (each, index) =>
      taken && state.versioned.progressOf(state, each, taken.from[index]) < each.count,
  );
  return goal && routeOf(state, goal, seen);
}

/** The way to a dungeon, quest or adventure whose rewards meet a goal. */
function toGiver(
  state: SagaState,
  goal: Goal,
  seen = new Set<QuestDefinition>(),
): Route | undefined {
  const { content, layout, progress } = state;
  const gives = (rewards: object): boolean => grantsOf(rewards).has(goal.subject);
  for (const quest of content.quests.all) {
    const route = gives(quest.rewards) ? toQuest(state, quest, seen) : undefined;
    if (route) return route;
  }
  const dungeon = state.regionsReached
    .flatMap(({ dungeons }) => dungeons)
    .find(({ rewards }) => gives(rewards));
  if (dungeon) return toDungeon(state, dungeon.id);
  const area = reachable(state).findLast(
    ({ level }) =>
      level <= progress.level &&
      layout.regionOf(level).adventures.some(({ choices }) => gives(choices)),
  );
  return area && { ...toArea(area), byChoice: true };
}

export function routeOf(
  state: SagaState,
  goal: Goal,
  seen?: Set<QuestDefinition>,
): Route | undefined {
  const { kind, subject, count } = goal;
  switch (kind) {
    case 'defeat':
      return hunt(state, goal, ({ id }) => id === subject);
    case 'element':
      return hunt(state, goal, ({ element }) => element.id === subject);
    case 'collect':
      return (
        hunt(state, goal, ({ loot }) => loot.some(({ item }) => item.id === subject)) ??
        toShop(state, subject) ??
        toGiver(state, goal, seen)
      );
    case 'explore':
      return toArea(state.content.areas.get(subject));
    case 'clear':
      return toDungeon(state, subject);
    case 'floor':
      return { place: { at: 'tower' }, level: Math.min(count, state.progress.floor + 1) };
    case 'grade':
      return trainingGround(state);
    case 'deed':
      if (subject === 'enhance') return toEnhancement(state);
      return subject === 'bounty' ? toBounty(state) : trainingGround(state);
    case 'awaken':
      return toGiver(state, goal, seen);
  }
}
