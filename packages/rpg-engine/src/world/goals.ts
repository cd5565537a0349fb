import type { AreaDefinition, EnemyDefinition, Goal } from '../content/definitions.ts';
import { PLAIN_ENEMY } from '../content/fields.ts';
import { rankOf } from '../hero/codex.ts';
import type { Place } from '../saga/progress.ts';
import type { SagaState } from '../saga/state.ts';

/** A goal's count over the whole game. */
export function progressOf(state: SagaState, { kind, subject }: Goal): number {
  if (kind === 'floor') return state.progress.floor;
  if (kind === 'awaken') return Number(state.progress.talents.includes(subject));
  if (kind !== 'grade') return state.tally(kind, subject);
  const good = state.balance.rules.score.grades.slice(rankOf(state, subject));
  return good.reduce((sum, { id }) => sum + state.tally('grade', id), 0);
}

/** What a quest counts from. Some goals cannot be done twice, so they count whenever they were done. */
export function baselineOf(state: SagaState, goal: Goal): number {
  return goal.kind === 'floor' || goal.kind === 'awaken' ? 0 : progressOf(state, goal);
}

/** Where to work on a goal, and the level that it calls for. */
export interface Route {
  readonly place: Place;
  readonly level: number;
  /** Whether it is the area's lair that is meant. */
  readonly lair?: boolean;
}

function reachable({ atlas, progress }: SagaState): AreaDefinition[] {
  return atlas.regions
    .filter(({ firstLevel }) => firstLevel <= progress.level)
    .flatMap(({ areas }) => areas);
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
function hunt(state: SagaState, wanted: (enemy: EnemyDefinition) => boolean): Route | undefined {
  const { atlas, progress } = state;
  const roaming: Route[] = [];
  const lairs: Route[] = [];
  for (const area of reachable(state)) {
    const found = atlas.roamersOf(area).filter(wanted);
    const levels = found.map(({ level, type }) => (type === PLAIN_ENEMY ? level - 1 : level));
    if (found.length > 0)
      roaming.push({ ...toArea(area), level: Math.max(area.level, Math.min(...levels)) });
    if (area.lair && wanted(area.lair))
      lairs.push({ ...toArea(area), level: area.lair.level, lair: true });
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

export function routeOf(state: SagaState, { kind, subject, count }: Goal): Route | undefined {
  switch (kind) {
    case 'defeat':
      return hunt(state, ({ id }) => id === subject);
    case 'element':
      return hunt(state, ({ element }) => element.id === subject);
    case 'collect':
      return hunt(state, ({ loot }) => loot.some(({ item }) => item.id === subject));
    case 'explore':
      return toArea(state.content.areas.get(subject));
    case 'clear':
      return toDungeon(state, subject);
    case 'floor':
      return { place: { at: 'tower' }, level: Math.min(count, state.progress.floor + 1) };
    case 'grade':
      return trainingGround(state);
    case 'deed':
      return subject === 'adventure' ? trainingGround(state) : undefined;
    case 'awaken':
      return undefined;
  }
}
