// How a run moves from one decision to the next.
import { ContentFault, type Streams } from '@game/kernel';
import { PLAYER } from '../battle/combatant.ts';
import type { Errand } from '../battle/errands.ts';
import { resolve, startBattle } from '../battle/flow.ts';
import { belongingsOf, prepareState } from '../battle/setup.ts';
import { TRIGGERS } from '../battle/triggers.ts';
import {
  TIERS,
  type ActDefinition,
  type Content,
  type EnemyDefinition,
  type RoomDefinition,
} from '../content/definitions.ts';
import { groupKey, groupsIn, rollEnemies } from './encounters.ts';
import { makeMap } from './map.ts';
import { offersOf } from './offers.ts';
import type { Progress, RunState } from './progress.ts';

/** Rooms that lead into one another, or fights that win themselves, are cut off here. */
const MOST_ERRANDS = 1000;

/** Moves the player's belongings to a new table. Statuses gained outside battle wait for the next one. */
function layTable(run: RunState, enemies: readonly EnemyDefinition[]): void {
  const before = run.table;
  const statuses = before.isCamp
    ? before.player.statuses.map(({ trait, stacks }) => [trait, stacks] as const)
    : [];
  const setup = {
    player: belongingsOf(before),
    statuses,
    stacked: false,
    enemies: enemies.map((definition) => ({ definition, hp: undefined, statuses: [] })),
  };
  const { progress } = run;
  run.table = prepareState(
    before.content,
    setup,
  )(`${run.chance.seed}/${progress.rooms.length}/${progress.tables++}`);
  run.table.emit = run.emit;
  run.revealed = true;
}

export function layOutAct(
  content: Content,
  act: ActDefinition,
  chance: Streams,
): Pick<Progress, 'act' | 'map' | 'path' | 'boss' | 'fights'> {
  const boss = rollEnemies(groupsIn(content, act, 'boss'), [], chance.get('bosses'));
  return { act, map: makeMap(content, act, chance.get('map')), path: [], boss, fights: 0 };
}

function visit(run: RunState, room: RoomDefinition): void {
  layTable(run, []);
  const { table } = run;
  run.progress.event = undefined;
  table.purse = { ...table.purse, room };
  run.emit?.({ type: 'roomEntered', room: room.id, floor: run.progress.rooms.length });
  table.machine.fire(TRIGGERS.roomEntered, PLAYER);
  table.machine.queue(room.effects, PLAYER);
  resolve(table);
}

/** The columns of the next row that can be reached. */
export function exits({ map, path }: Progress): readonly number[] {
  const last = path.at(-1);
  return last === undefined
    ? (map[0] ?? []).map((_, column) => column)
    : (map[path.length - 1]?.[last]?.next ?? []);
}

/** The caller has checked that it is one of the `exits`. */
export function climb(run: RunState, column: number): void {
  const { progress } = run;
  const room = progress.map[progress.path.length]?.[column]?.room as RoomDefinition;
  progress.path = [...progress.path, column];
  progress.rooms = [...progress.rooms, room.id];
  progress.tables = 0;
  visit(run, room);
}

function beginFight(
  run: RunState,
  { pool, enemies: named, victory }: Errand & { type: 'fight' },
): void {
  const { progress, table, chance } = run;
  const { act } = progress;
  const roll = (): readonly EnemyDefinition[] => {
    if (pool === 'boss') return progress.boss;
    const from =
      pool === 'normal' ? (progress.fights++ < act.weakFights ? 'weak' : 'medium') : pool;
    const met = progress.battles.map(({ enemies }) => groupKey(enemies.map((id) => ({ id }))));
    return rollEnemies(groupsIn(table.content, act, from), met, chance.get('encounters'));
  };
  const enemies = named ?? roll();
  const tier = TIERS.findLast((each) => enemies.some((enemy) => enemy.tier === each)) ?? 'normal';
  progress.fight = {
    enemies: enemies.map(({ id }) => id),
    tier,
    hpBefore: table.player.hp,
    victory,
  };
  layTable(run, enemies);
  run.emit?.({ type: 'fightBegan', enemies: progress.fight.enemies });
  startBattle(run.table);
}

function endFight(run: RunState, { victory, ...fight }: NonNullable<Progress['fight']>): void {
  const { progress, table } = run;
  const won = table.outcome === 'victory';
  const record = {
    ...fight,
    floor: progress.rooms.length,
    turns: table.turn,
    hpAfter: table.player.hp,
    won,
  };
  progress.battles = [...progress.battles, record];
  progress.actions += table.actions;
  progress.fight = undefined;
  if (!won) return;
  layTable(run, []);
  if (victory) run.table.machine.queue(victory, PLAYER);
  resolve(run.table);
}

/** One of the act's that has not been met, or failing that any of them. */
function meetEvent(run: RunState, { event: named }: Errand & { type: 'event' }): void {
  const { progress, table, chance } = run;
  const possible = table.content.events.all.filter(
    (event) =>
      (event.acts?.includes(progress.act) ?? true) && table.reader(event, PLAYER).holds(event.when),
  );
  const pool = [possible.filter(({ id }) => !progress.eventsMet.includes(id)), possible].find(
    (events) => events.length > 0,
  );
  const event = named ?? (pool && chance.get('events').pick(pool));
  if (!event) return;
  progress.event = event;
  progress.eventsMet = [...progress.eventsMet, event.id];
  run.emit?.({ type: 'eventBegan', event: event.id });
  table.machine.queue(event.effects, PLAYER);
  resolve(table);
}

export function isPaused({ story, offers }: Progress): boolean {
  return story.length > 0 || offers.length > 0;
}

/** Does the first errand that need not wait, and tells whether there was one. Leaving waits until all that is shown has been left. */
function runErrand(run: RunState): boolean {
  const { progress, table } = run;
  const { errands } = table.purse;
  const leaves = ({ type }: Errand): boolean =>
    type === 'fight' || type === 'event' || type === 'enterRoom';
  const errand =
    errands.find((each) => !leaves(each)) ?? (isPaused(progress) ? undefined : errands[0]);
  if (!errand) return false;
  table.purse = { ...table.purse, errands: errands.toSpliced(errands.indexOf(errand), 1) };
  run.revealed = true;
  if (errand.type === 'fight') beginFight(run, errand);
  else if (errand.type === 'event') meetEvent(run, errand);
  else if (errand.type === 'enterRoom') visit(run, errand.room);
  else if (errand.type === 'tell') progress.story = [...progress.story, errand.text];
  else {
    progress.offers = [...progress.offers, ...(offersOf(run, errand) ?? [])];
    progress.shop ||= errand.type === 'shop';
    resolve(table);
  }
  return true;
}

/** Past an act's top comes the next act, and past the last one the win. */
function leaveAct(run: RunState): void {
  const { progress, table, chance } = run;
  const { content } = table;
  const act = content.acts.all[content.acts.all.indexOf(progress.act) + 1];
  run.revealed = true;
  if (!act) {
    progress.won = true;
    return;
  }
  Object.assign(progress, layOutAct(content, act, chance), { event: undefined });
  table.purse = { ...table.purse, room: undefined };
  run.emit?.({ type: 'actBegan', act: act.id });
  table.machine.queue(act.effects, PLAYER);
  resolve(table);
}

function isLastBattleWon({ table, progress }: RunState): boolean {
  const { acts } = table.content;
  const last = progress.battles.at(-1);
  const atTop = progress.act === acts.all.at(-1) && progress.path.length >= progress.map.length;
  return (
    atTop &&
    last?.floor === progress.rooms.length &&
    last.won &&
    !table.purse.errands.some(({ type }) => type === 'fight')
  );
}

/** Goes on until the player has something to decide, or the run is over. */
export function moveOn(run: RunState): void {
  const { progress } = run;
  for (let steps = 0; steps < MOST_ERRANDS; steps++) {
    const { table } = run;
    run.revealed ||= table.revealed;
    if (progress.fight && table.outcome !== 'ongoing') endFight(run, progress.fight);
    else if (progress.fight || progress.won || table.outcome === 'defeat' || table.machine.waiting)
      return;
    // There is nothing left to spend the last boss's rewards on.
    else if (isLastBattleWon(run)) progress.won = true;
    else if (runErrand(run)) continue;
    else if (isPaused(progress)) return;
    else if (progress.path.length >= progress.map.length) leaveAct(run);
    else if (progress.rooms.length === 0 && exits(progress).length === 1) climb(run, 0);
    else return;
  }
  const blamed = [run.table.purse.room, progress.event].flatMap((definition) => definition ?? []);
  throw new ContentFault(
    'runawayEffects',
    'Rooms and events kept leading to one another.',
    blamed.map(({ id }) => id),
    [...new Set(blamed.map(({ pack }) => pack))],
  );
}
