import { roundDown } from '@game/kernel/engine';
import { beginBattle, enemiesOfType, type Foe } from '../battle/encounter.ts';
import { HERO } from '../battle/fighter.ts';
import type { AreaDefinition, EnemyDefinition } from '../content/definitions.ts';
import { PLAIN_ENEMY } from '../content/fields.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import { pay, spend, worthOf } from '../hero/currency.ts';
import { tellStory } from '../narrator/grammar.ts';
import type { Place } from '../saga/progress.ts';
import type { Battle, SagaState } from '../saga/state.ts';
import { rest } from '../town/town.ts';
import { placeLevel } from './levels.ts';
import { passTime } from './sky.ts';

export function arrive(state: SagaState, place: Place): void {
  const { progress } = state;
  progress.place = place;
  const first = place.at === 'area' && !(place.id in progress.stories);
  if (first) {
    const story = tellStory(
      state.layout,
      state.content.areas.get(place.id),
      state.random('stories'),
    );
    progress.stories = { ...progress.stories, [place.id]: story };
  }
  state.emit?.({ type: 'arrived', place, first });
}

export function lairIsOpen(state: SagaState, area: AreaDefinition): boolean {
  return area.lair !== undefined && state.countOf('explore', area.id) >= area.depth;
}

/** The same for every try at a floor. */
export function towerGuardian(state: SagaState, floor = state.progress.floor + 1): Foe {
  const level = Math.min(floor, state.balance.maxLevel);
  const pool = enemiesOfType(state.layout.regionOf(level), PLAIN_ENEMY);
  return { enemy: pool[(floor - 1) % pool.length] as EnemyDefinition, level, floor };
}

/** Enemies more than a level above the hero keep away while there are others. */
function roam(state: SagaState, area: AreaDefinition): EnemyDefinition[] {
  const { eliteChance, groupWeights } = state.balance.rules.campaign;
  const random = state.random('encounters');
  const all = state.layout.roamersOf(area);
  const near = all.filter(({ level }) => level <= Math.max(area.level, state.progress.level) + 1);
  const pool = near.length > 0 ? near : all;
  const plain = pool.filter(({ type }) => type === PLAIN_ENEMY);
  const rare = pool.filter(({ type }) => type !== PLAIN_ENEMY);
  if (plain.length === 0 || (rare.length > 0 && random.next() < eliteChance))
    return [random.pick(rare)];
  // The very first fight teaches the rules, so it is against one enemy.
  const sizes = state.ledger.battles === 0 ? [0] : [...groupWeights.keys()];
  const size = 1 + random.weighted(sizes, (index) => groupWeights[index] as number);
  return Array.from({ length: size }, () => random.pick(plain));
}

function exploreArea(state: SagaState, area: AreaDefinition): void {
  state.count('explore', area.id);
  if (area.lair && state.countOf('explore', area.id) === area.depth)
    state.emit?.({ type: 'lairFound', area: area.id });
  const random = state.random('encounters');
  const { adventures } = state.layout.regionOf(area.level);
  const adventurous =
    state.ledger.battles > 0 && random.next() < state.balance.rules.campaign.adventureChance;
  if (adventurous && adventures.length > 0) {
    const { id } = random.pick(adventures);
    state.progress.adventure = id;
    state.emit?.({ type: 'adventureBegan', adventure: id });
  } else if (!state.runtime?.before(TRIGGERS.encountered, { self: HERO })?.cancelled) {
    state.fire(TRIGGERS.encountered, HERO);
    beginBattle(
      state,
      'wild',
      roam(state, area).map((enemy) => ({ enemy, level: enemy.level })),
    );
  }
}

/** Goes on in an area, to a dungeon's next room or up the tower. */
export function explore(state: SagaState): void {
  const { content, progress } = state;
  const { place } = progress;
  passTime(state);
  state.fire(TRIGGERS.explored, HERO);
  if (place.at === 'area') exploreArea(state, content.areas.get(place.id));
  else if (place.at === 'dungeon') {
    const level = placeLevel(state);
    const room = content.dungeons.get(place.id).rooms[place.room] ?? [];
    beginBattle(
      state,
      'dungeon',
      room.map((enemy) => ({ enemy, level })),
    );
  } else beginBattle(state, 'tower', [towerGuardian(state)]);
}

export function afterVictory(state: SagaState, { kind, level }: Battle): void {
  const { progress, balance } = state;
  const { place } = progress;
  if (kind === 'tower') {
    progress.floor++;
    state.emit?.({ type: 'floorCleared', floor: progress.floor });
    pay(
      state,
      'stones',
      worthOf(balance, 'stones', balance.rules.campaign.tower.stones, level),
      'battles',
    );
  } else if (kind === 'dungeon' && place.at === 'dungeon') {
    const dungeon = state.content.dungeons.get(place.id);
    const room = (place.room + 1) % dungeon.rooms.length;
    progress.place = { ...place, room };
    if (room > 0) return;
    state.count('clear', dungeon.id);
    state.emit?.({ type: 'dungeonCleared', dungeon: dungeon.id });
    state.machine.queue(dungeon.rewards, HERO);
  }
}

export function afterDefeat(state: SagaState): void {
  spend(
    state,
    roundDown(state.progress.gold * state.balance.rules.campaign.defeatLoss),
    'goldLost',
  );
  arrive(state, { at: 'town' });
  rest(state);
}
