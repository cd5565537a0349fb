// How a run moves from one decision to the next.
import { ContentFault } from '@game/kernel';
import type { Streams } from '@game/kernel/engine';
import { PLAYER } from '../battle/combatant.ts';
import { MOST_ERRANDS, type Errand } from '../battle/errands.ts';
import { resolve } from '../battle/flow.ts';
import { changed } from '../battle/purse.ts';
import { TRIGGERS } from '../battle/triggers.ts';
import type { ActDefinition, Content, RoomDefinition } from '../content/definitions.ts';
import { groupsIn, rollEnemies } from './encounters.ts';
import { beginFight, endFight } from './fights.ts';
import { makeMap } from './map.ts';
import { offersOf } from './offers.ts';
import type { Progress, RunState } from './progress.ts';
import { recheckOffers } from './stale-offers.ts';
import { layTable } from './table.ts';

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
  table.purse = changed(table.purse, { room });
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
  table.purse = changed(table.purse, { errands: errands.toSpliced(errands.indexOf(errand), 1) });
  run.revealed = true;
  if (errand.type === 'fight') beginFight(run, errand);
  else if (errand.type === 'event') meetEvent(run, errand);
  else if (errand.type === 'enterRoom') visit(run, errand.room);
  else if (errand.type === 'tell') progress.story = [...progress.story, errand.text];
  else {
    progress.offers = [...progress.offers, ...offersOf(run, errand)];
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
    recheckOffers(run);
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
