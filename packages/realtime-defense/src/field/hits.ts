import { cap } from '@game/kernel/engine';
import type { Loadout } from '../bay/bay.ts';
import { toTicks } from '../content/fields.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import { damageAfterArmor } from '../formulas.ts';
import { gainGold, gainXp, heal } from '../run/player.ts';
import type { RunState } from '../run/state.ts';
import type { Enemy } from './entities.ts';
import { summon } from './spawning.ts';

/** Stands for damage from an item. */
export const NO_PIECE = -1;

function roll(state: RunState, percent: number): boolean {
  return percent >= 100 || (percent > 0 && state.combatChance.next() * 100 < percent);
}

function reward(state: RunState, enemy: Enemy): void {
  const { gold, xp, chest } = enemy.definition;
  gainGold(state, gold);
  if (chest) state.chests++;
  if (xp === 0) return;
  const drop = state.field.drops.add();
  if (!drop) return gainXp(state, xp);
  drop.id = state.field.nextId++;
  drop.x = drop.prevX = enemy.x;
  drop.y = drop.prevY = enemy.y;
  drop.xp = xp;
}

function kill(state: RunState, enemy: Enemy, piece: number): void {
  const { definition, x, y } = enemy;
  const paid = enemy.bounty > 0 && state.drill === undefined;
  state.field.enemies.remove(enemy);
  state.kills++;
  state.waveStats.kills++;
  state.emit?.({
    type: 'killed',
    enemy: definition.id,
    x,
    y,
    gold: paid ? definition.gold : 0,
    chest: paid && definition.chest,
  });
  if (paid) reward(state, enemy);
  if (definition.splits) summon(state, enemy, definition.splits.enemy, definition.splits.count);
  if (piece !== NO_PIECE) state.fire(TRIGGERS.enemyKilled, enemy.maxHp, enemy);
}

/** Takes HP from an enemy, through its armor and guard, and counts what it really lost. */
export function hurt(
  state: RunState,
  enemy: Enemy,
  raw: number,
  piece: number,
  crit: boolean,
): void {
  const { armor, phases } = enemy.definition;
  const guarded = enemy.guardTicks > 0 ? raw * (1 - enemy.guardPercent / 100) : raw;
  const damage = armor === 0 ? guarded : damageAfterArmor(guarded, armor);
  // What floating point leaves of an exact kill is no life.
  const lost = damage >= enemy.hp - 1e-9 ? enemy.hp : damage;
  enemy.hp -= lost;
  enemy.sinceHit = 0;
  state.waveStats.credit(piece, lost);
  state.emit?.({ type: 'hit', target: enemy.id, x: enemy.x, y: enemy.y, damage, crit });
  if (enemy.hp <= 0) return kill(state, enemy, piece);
  while (
    enemy.phase + 1 < phases.length &&
    enemy.hp * 100 < enemy.maxHp * (phases[enemy.phase + 1]?.belowPercent ?? 0)
  ) {
    enemy.phase++;
    state.emit?.({
      type: 'phaseChanged',
      enemy: enemy.definition.id,
      phase: enemy.phase,
      x: enemy.x,
      y: enemy.y,
    });
  }
}

export function slow(state: RunState, enemy: Enemy, percent: number, seconds: number): void {
  const felt = percent * (1 - enemy.definition.poise / 100);
  if (felt > 0) state.versioned.addTimed(enemy, 'slow', felt, toTicks(seconds), NO_PIECE);
}

export function push(enemy: Enemy, pixels: number): void {
  // The strongest push counts, so that a stream of small ones cannot hold an enemy off for ever.
  enemy.pushed = Math.max(enemy.pushed, pixels * (1 - enemy.definition.poise / 100));
}

/** One hit of a piece, with its own rolls for a crit and for life steal. */
function strike(state: RunState, loadout: Loadout, enemy: Enemy, share: number): void {
  const { weapon, piece } = loadout;
  const crit = roll(state, loadout.critChance);
  const damage = cap(loadout.damage * share * (crit ? loadout.critDamage : 1));
  if (loadout.knockback > 0) push(enemy, loadout.knockback * share);
  if (weapon.slow) slow(state, enemy, weapon.slow.percent, weapon.slow.seconds);
  if (weapon.burn) {
    const burn = cap((damage * weapon.burn.percent) / 100);
    state.versioned.addTimed(enemy, 'burn', burn, toTicks(weapon.burn.seconds), piece);
  }
  hurt(state, enemy, damage, piece, crit);
  if (roll(state, loadout.lifeSteal)) heal(state, 1);
  if (crit && state.crits++ < state.versioned.mostCritHooks)
    state.fire(TRIGGERS.critHit, damage, enemy);
}

/** Hits an enemy, and with splash those around it for `splashShare` as much. */
export function land(state: RunState, loadout: Loadout, target: Enemy, splashShare: number): void {
  strike(state, loadout, target, 1);
  const { splash } = loadout;
  if (splash <= 0) return;
  const { grid, enemies } = state.field;
  const { x, y } = target;
  state.emit?.({ type: 'blast', x, y, radius: splash });
  for (let lane = grid.firstLane(y - splash); lane <= grid.lastLane(y + splash); lane++) {
    const end = grid.until(lane, x + splash);
    for (let index = grid.from(lane, x - splash); index < end; index++) {
      const enemy = enemies.items[index] as Enemy;
      const near = (enemy.x - x) * (enemy.x - x) + (enemy.y - y) * (enemy.y - y) <= splash * splash;
      if (near && enemy !== target && !enemy.gone) strike(state, loadout, enemy, splashShare);
    }
  }
}
