// How a run moves from one decision to the next.
import { ContentFault } from '@game/kernel';
import type { Streams } from '@game/kernel/engine';
import { PLAYER } from '../battle/combatant.ts';
import { MAX_COMMANDS, type RunCommand } from '../battle/run-commands.ts';
import { resolve } from '../battle/flow.ts';
import { changed } from '../battle/resources.ts';
import { TRIGGERS } from '../battle/triggers.ts';
import type { ActDefinition, Content, RoomDefinition } from '../content/definitions.ts';
import { groupsIn, rollEnemies } from './encounters.ts';
import { beginFight, endFight } from './fights.ts';
import { makeMap } from './map.ts';
import { offersOf } from './offers.ts';
import { copyProgress, type Progress, type RunState } from './progress.ts';
import { recheckOffers } from './stale-offers.ts';
import { prepareBattle } from './next-battle.ts';

function layOutAct(
  content: Content,
  act: ActDefinition,
  chance: Streams,
): Pick<Progress, 'act' | 'map' | 'path' | 'boss' | 'fights'> {
  const boss = rollEnemies(groupsIn(content, act, 'boss'), [], chance.get('bosses'));
  return { act, map: makeMap(content, act, chance.get('map')), path: [], boss, fights: 0 };
}

/** That of a run which has entered no room. */
export function firstProgress(content: Content, act: ActDefinition, chance: Streams): Progress {
  return copyProgress({
    won: false,
    ...layOutAct(content, act, chance),
    rooms: [],
    battles: [],
    eventsMet: [],
    event: undefined,
    fight: undefined,
    story: [],
    offers: [],
    shop: false,
    removals: 0,
    tables: 0,
    actions: 0,
  });
}

export function visit(run: RunState, room: RoomDefinition): void {
  prepareBattle(run, []);
  const { battle } = run;
  run.progress.event = undefined;
  battle.resources = changed(battle.resources, { room });
  run.emit?.({ type: 'roomEntered', room: room.id, floor: run.progress.rooms.length });
  battle.machine.fire(TRIGGERS.roomEntered, PLAYER);
  battle.machine.queue(room.effects, PLAYER);
  resolve(battle);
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
function meetEvent(run: RunState, { event: named }: RunCommand & { type: 'event' }): void {
  const { progress, battle, chance } = run;
  const possible = battle.content.events.all.filter(
    (event) =>
      (event.acts?.includes(progress.act) ?? true) &&
      battle.reader(event, PLAYER).holds(event.when),
  );
  const pool = [possible.filter(({ id }) => !progress.eventsMet.includes(id)), possible].find(
    (events) => events.length > 0,
  );
  const event = named ?? (pool && chance.get('events').pick(pool));
  if (!event) return;
  progress.event = event;
  progress.eventsMet = [...progress.eventsMet, event.id];
  run.emit?.({ type: 'eventBegan', event: event.id });
  battle.machine.queue(event.effects, PLAYER);
  resolve(battle);
}

export function isPaused({ story, offers }: Progress): boolean {
  return story.length > 0 || offers.length > 0;
}

/** Does the first run command that need not wait, and tells whether there was one. Leaving waits until all that is shown has been left. */
function runCommand(run: RunState): boolean {
  const { progress, battle } = run;
  const { commands } = battle.resources;
  const leaves = ({ type }: RunCommand): boolean =>
    type === 'fight' || type === 'event' || type === 'enterRoom';
  const command =
    commands.find((each) => !leaves(each)) ?? (isPaused(progress) ? undefined : commands[0]);
  if (!command) return false;
  battle.resources = changed(battle.resources, {
    commands: commands.toSpliced(commands.indexOf(command), 1),
  });
  run.revealed = true;
  if (command.type === 'fight') beginFight(run, command);
  else if (command.type === 'event') meetEvent(run, command);
  else if (command.type === 'enterRoom') visit(run, command.room);
  else if (command.type === 'tell') progress.story = [...progress.story, command.text];
  else {
    progress.offers = [...progress.offers, ...offersOf(run, command)];
    progress.shop ||= command.type === 'shop';
    resolve(battle);
  }
  return true;
}

/** Past an act's top comes the next act, and past the last one the win. */
function leaveAct(run: RunState): void {
  const { progress, battle, chance } = run;
  const { content } = battle;
  const act = content.acts.all[content.acts.all.indexOf(progress.act) + 1];
  run.revealed = true;
  if (!act) {
    progress.won = true;
    return;
  }
  Object.assign(progress, layOutAct(content, act, chance), { event: undefined });
  battle.resources = { ...battle.resources, room: undefined };
  run.emit?.({ type: 'actBegan', act: act.id });
  battle.machine.queue(act.effects, PLAYER);
  resolve(battle);
}

function isLastBattleWon({ battle, progress }: RunState): boolean {
  const { acts } = battle.content;
  const last = progress.battles.at(-1);
  const atTop = progress.act === acts.all.at(-1) && progress.path.length >= progress.map.length;
  return (
    atTop &&
    last?.floor === progress.rooms.length &&
    last.won &&
    !battle.resources.commands.some(({ type }) => type === 'fight')
  );
}

/** Goes on until the player has something to decide, or the run is over. */
export function moveOn(run: RunState): void {
  const { progress } = run;
  for (let steps = 0; steps < MAX_COMMANDS; steps++) {
    const { battle } = run;
    run.revealed ||= battle.revealed;
    recheckOffers(run);
    if (progress.fight && battle.outcome !== 'ongoing') endFight(run, progress.fight);
    else if (
      progress.fight ||
      progress.won ||
      battle.outcome === 'defeat' ||
      battle.machine.waiting
    )
      return;
    // There is nothing left to spend the last boss's rewards on.
    else if (isLastBattleWon(run)) progress.won = true;
    else if (runCommand(run)) continue;
    else if (isPaused(progress)) return;
    else if (progress.path.length >= progress.map.length) leaveAct(run);
    else if (progress.rooms.length === 0 && exits(progress).length === 1) climb(run, 0);
    else return;
  }
  const blamed = [run.battle.resources.room, progress.event].flatMap(
    (definition) => definition ?? [],
  );
  throw new ContentFault(
    'runawayEffects',
    'Rooms and events kept leading to one another.',
    blamed.map(({ id }) => id),
    [...new Set(blamed.map(({ pack }) => pack))],
  );
}
