import type { Loadout } from '../bay/bay.ts';
import { detailsOf } from '../bay/live-loadout.ts';
import { toTicks } from '../content/fields.ts';
import { PLAYER, TICKS_PER_SECOND } from '../content/terms.ts';
import { EVENTS } from '../effects/triggers.ts';
import { realCooldown } from '../formulas.ts';
import { heal } from '../run/player.ts';
import type { RunState } from '../run/state.ts';
import type { Enemy, Structure } from './entities.ts';
import type { Field } from './field.ts';
import { land } from './hits.ts';
import { launch } from './shots.ts';

/** Turrets and healers stand this near the line. Mines lie from here out to the piece's range. */
const CAMP_START = 24;
const CAMP_END = 110;

/** The whole firings in a charge. A sum of sixtieths can fall a hair short of what it should be. */
export function firingsIn(charge: number): number {
  return Math.floor(charge + 1e-9);
}

export function isReady(charge: number): boolean {
  return charge + 1e-9 >= 1;
}

/** False if the field can hold no more structures. */
export function build(state: RunState, loadout: Loadout, lane: number, x?: number): boolean {
  const { geometry, structures } = state.field;
  const { builds } = loadout.weapon;
  const structure = structures.add();
  if (!structure || !builds) return false;
  const isMine = builds.kind === 'mine';
  const far = Math.min(geometry.length, isMine ? loadout.range : CAMP_END);
  const near = Math.min(far, isMine ? CAMP_END : CAMP_START);
  structure.loadout = loadout;
  structure.lane = lane;
  structure.x = x ?? near + state.combatChance.next() * (far - near);
  structure.y = lane * geometry.laneGap;
  structure.age = structure.charge = 0;
  structure.ticksLeft = toTicks(loadout.extras?.buildSeconds ?? builds.seconds);
  if (state.runtime)
    state.raise(EVENTS.built, PLAYER, undefined, 0, detailsOf(loadout.piece, loadout.weapon));
  return true;
}

function trodBy({ grid, enemies }: Field, { lane, x }: Structure): Enemy | undefined {
  if (x < grid.frontOf(lane)) return undefined;
  const end = grid.until(lane, x + grid.margin);
  for (let index = grid.from(lane, x - grid.margin); index < end; index++) {
    const enemy = enemies.items[index] as Enemy;
    const { radius } = enemy.definition;
    if (
      !enemy.gone &&
      Math.min(enemy.x, enemy.prevX) - radius <= x &&
      x <= Math.max(enemy.x, enemy.prevX) + radius
    )
      return enemy;
  }
  return undefined;
}

export function runStructures(state: RunState): void {
  const { field } = state;
  for (let index = 0; index < field.structures.count; index++) {
    const structure = field.structures.items[index] as Structure;
    const { loadout } = structure;
    const builds = loadout.weapon.builds;
    structure.age++;
    if (--structure.ticksLeft <= 0) field.structures.remove(structure);
    if (builds === undefined || builds.kind === 'mine') {
      const enemy = trodBy(field, structure);
      if (enemy) land(state, loadout, enemy, 1);
      if (enemy) field.structures.remove(structure);
      continue;
    }
    const base = loadout.extras ? loadout.extras.buildEvery : builds.every;
    const every = builds.kind === 'healer' ? realCooldown(base, state.stats.engineering) : base;
    structure.charge += 1 / (every * TICKS_PER_SECOND);
    if (!isReady(structure.charge)) continue;
    const times = firingsIn(structure.charge);
    structure.charge -= times;
    if (builds.kind === 'healer') heal(state, loadout.damage * times);
    else
      for (let shot = 0; shot < times; shot++) launch(field, loadout, structure.lane, structure.x);
  }
}
