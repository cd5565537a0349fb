import { cap, roundDown, type Scope } from '@game/kernel/engine';
import type { Loadout } from '../bay/bay.ts';
import type { Phase } from '../content/definitions.ts';
import { toTicks } from '../content/fields.ts';
import { PLAYER } from '../content/terms.ts';
import { ALL_HITS } from '../content/weapon-section.ts';
import { EVENTS, TRIGGERS } from '../effects/triggers.ts';
import { damageAfterArmor } from '../formulas.ts';
import { gainGold, gainXp, heal, lossAfterHooks } from '../run/player.ts';
import type { RunState } from '../run/state.ts';
import { addDrop } from './drops.ts';
import type { Enemy, Shot } from './entities.ts';
import { summon } from './spawning.ts';

/** Stands for damage from an item. */
export const NO_PIECE = -1;
/** Stands for a weapon that an effect launched, whose hits count as a piece's do. */
export const NO_CELL = -2;

function roll(state: RunState, percent: number): boolean {
  return percent >= 100 || (percent > 0 && state.combatChance.next() * 100 < percent);
}

function reward(state: RunState, enemy: Enemy, gold: number, chest: boolean): void {
  const { definition, id } = enemy;
  gainGold(state, gold);
  if (chest) state.chests++;
  const xp = state.runtime ? state.modified('xp', definition.xp, id) : definition.xp;
  if (xp > 0 && !addDrop(state, enemy, xp)) gainXp(state, xp);
  if (!state.runtime) return;
  for (const drop of state.content.drops.all)
    if (roll(state, state.modified('dropChance', drop.chance, PLAYER, { drop: drop.id }, id)))
      addDrop(state, enemy, 0, drop);
}

function kill(state: RunState, enemy: Enemy, piece: number, details: Scope | undefined): void {
  const { definition, id, x, y } = enemy;
  const paid = enemy.bounty > 0 && state.hasRewards;
  let gold = paid ? definition.gold : 0;
  let chest = paid && definition.chest;
  if (paid && state.runtime) {
    gold = Math.max(0, roundDown(state.modified('gold', gold, id)));
    chest = roll(state, state.modified('chestChance', chest ? 100 : 0, id));
  }
  state.field.enemies.remove(enemy);
  state.kills++;
  state.waveStats.kills++;
  state.emit?.({ type: 'killed', enemy: definition.id, x, y, gold, chest });
  if (paid) reward(state, enemy, gold, chest);
  if (definition.splits) summon(state, enemy, definition.splits.enemy, definition.splits.count);
  if (state.runtime) state.raise(EVENTS.died, id, PLAYER, enemy.maxHp, details);
  if (piece !== NO_PIECE) state.fire(TRIGGERS.enemyKilled, enemy.maxHp, enemy, details);
}

/** Takes HP from an enemy, through its armor and guard. `details` are what hooks learn of the hit. */
export function hurt(
  state: RunState,
  enemy: Enemy,
  raw: number,
  piece: number,
  crit: boolean,
  details?: Scope,
): void {
  const { runtime } = state;
  const { definition, id } = enemy;
  const armor = runtime ? state.modified('armor', definition.armor, id) : definition.armor;
  const guarded = enemy.guardTicks > 0 ? raw * (1 - enemy.guardPercent / 100) : raw;
  let damage = armor === 0 ? guarded : damageAfterArmor(guarded, armor);
  if (runtime) damage = Math.max(0, state.modified('damageTaken', damage, id, details, PLAYER));
  wound(state, enemy, damage, piece, crit, details);
}

/** Takes HP that nothing reduces but hooks, and counts what the enemy really lost. */
export function wound(
  state: RunState,
  enemy: Enemy,
  wanted: number,
  piece: number,
  crit: boolean,
  details?: Scope,
): void {
  const { runtime } = state;
  const { phases } = enemy.definition;
  const damage = runtime
    ? lossAfterHooks(state, enemy.id, PLAYER, wanted, enemy.hp, details)
    : wanted;
  if (runtime && damage <= 0) return;
  // What floating point leaves of an exact kill is no life.
  const lost = damage >= enemy.hp - 1e-9 ? enemy.hp : damage;
  enemy.hp -= lost;
  enemy.sinceHit = 0;
  state.waveStats.credit(piece, lost);
  state.emitCombat?.({ type: 'hit', target: enemy.id, x: enemy.x, y: enemy.y, damage, crit });
  if (runtime) {
    runtime.report(lost, enemy.id);
    state.raise(EVENTS.hpLost, enemy.id, PLAYER, lost, details);
  }
  if (enemy.hp <= 0) return kill(state, enemy, piece, details);
  while (
    enemy.phase + 1 < phases.length &&
    enemy.hp * 100 < enemy.maxHp * (phases[enemy.phase + 1]?.belowPercent ?? 0)
  ) {
    enemy.conduct = phases[++enemy.phase] as Phase;
    enemy.onlyWalks = false;
    state.emit?.({
      type: 'phaseChanged',
      enemy: enemy.definition.id,
      phase: enemy.phase,
      x: enemy.x,
      y: enemy.y,
    });
  }
}

/** The share of a slow, a push or a stun that an enemy feels. */
function felt(state: RunState, { definition: { poise }, id }: Enemy): number {
  return (
    1 -
    (state.runtime ? Math.max(0, Math.min(100, state.modified('poise', poise, id))) : poise) / 100
  );
}

export function slow(state: RunState, enemy: Enemy, percent: number, seconds: number): void {
  let strength = percent * felt(state, enemy);
  if (state.runtime) {
    const details = { seconds, isNew: Number(enemy.slowTicks === 0) };
    strength = Math.min(100, state.happens(EVENTS.slowed, enemy.id, PLAYER, strength, details));
  }
  if (strength > 0) state.versioned.addTimed(enemy, 'slow', strength, toTicks(seconds), NO_PIECE);
}

export function push(state: RunState, enemy: Enemy, pixels: number): void {
  // The strongest push counts, so that a stream of small ones cannot hold an enemy off for ever.
  enemy.pushed = Math.max(enemy.pushed, pixels * felt(state, enemy));
  enemy.onlyWalks = false;
}

export function stun(state: RunState, enemy: Enemy, seconds: number): void {
  const details = { isNew: Number(enemy.stunTicks === 0) };
  const left = state.happens(
    EVENTS.stunned,
    enemy.id,
    PLAYER,
    seconds * felt(state, enemy),
    details,
  );
  enemy.stunTicks = Math.max(enemy.stunTicks, toTicks(Math.min(3600, left)));
  enemy.onlyWalks = false;
}

/** Sets an enemy burning for so much damage a second, in a game with a runtime. */
export function ignite(
  state: RunState,
  enemy: Enemy,
  damage: number,
  seconds: number,
  piece: number,
  hit?: Scope,
): void {
  if (toTicks(seconds) === 0) return;
  const details = { ...hit, seconds, isNew: Number(enemy.burnTicks === 0) };
  const left = state.happens(EVENTS.ignited, enemy.id, PLAYER, damage, details);
  if (left > 0) state.versioned.addTimed(enemy, 'burn', left, toTicks(seconds), piece);
}

/** Lets a hit give its own shot more hits or bounces. */
function extend(state: RunState, shot: Shot, { id }: Enemy, details: Scope): void {
  const { extras } = shot.loadout;
  const hits = Math.max(0, roundDown(state.modified('extraHits', 0, PLAYER, details, id)));
  const bounces = Math.max(0, roundDown(state.modified('extraBounces', 0, PLAYER, details, id)));
  if (!extras || hits + bounces === 0) return;
  const more = {
    hits: Math.min(ALL_HITS, extras.hits + hits),
    bounces: Math.min(ALL_HITS, extras.bounces + bounces),
  };
  shot.loadout = { ...shot.loadout, extras: { ...extras, ...more } };
}

/** As `strike`, with the modifiers and hooks of a runtime. */
function strikeLive(
  state: RunState,
  loadout: Loadout,
  enemy: Enemy,
  share: number,
  pierced: number,
  isSplash: boolean,
  shot?: Shot,
): void {
  const { weapon, piece, extras } = loadout;
  const crit = roll(state, loadout.critChance);
  const details = {
    piece: piece < 0 ? undefined : piece,
    weapon: weapon.id,
    pierced,
    radius: loadout.splash,
    isCrit: Number(crit),
    isSplash: Number(isSplash),
    source: PLAYER,
    cause: `weapons/${weapon.id}`,
  };
  if (shot) extend(state, shot, enemy, details);
  const rolled = cap(loadout.damage * share * (crit ? loadout.critDamage : 1));
  const wanted = state.modified('hitDamage', rolled, PLAYER, details, enemy.id);
  const damage = state.happens(EVENTS.hit, PLAYER, enemy.id, wanted, details);
  if (damage > 0) {
    if (loadout.knockback > 0) push(state, enemy, loadout.knockback * share);
    if (extras?.slowSeconds) slow(state, enemy, extras.slowPercent, extras.slowSeconds);
    if (extras) {
      const burn = cap((damage * extras.burnPercent) / 100);
      ignite(state, enemy, burn, extras.burnSeconds, piece, details);
    }
    hurt(state, enemy, damage, piece, crit, details);
    if (roll(state, loadout.lifeSteal)) heal(state, 1);
    if (crit && state.crits++ < state.versioned.mostCritHooks)
      state.fire(TRIGGERS.critHit, damage, enemy, details);
  }
  state.runHooks();
}

/** One hit of a piece, with its own rolls for a crit and for life steal. */
function strike(state: RunState, loadout: Loadout, enemy: Enemy, share: number): void {
  const { weapon, piece, extras } = loadout;
  const crit = roll(state, loadout.critChance);
  const damage = cap(loadout.damage * share * (crit ? loadout.critDamage : 1));
  if (loadout.knockback > 0) push(state, enemy, loadout.knockback * share);
  const slowSeconds = extras ? extras.slowSeconds : weapon.slow?.seconds;
  if (slowSeconds)
    slow(state, enemy, extras?.slowPercent ?? weapon.slow?.percent ?? 0, slowSeconds);
  const burnSeconds = extras ? extras.burnSeconds : weapon.burn?.seconds;
  if (burnSeconds) {
    const burn = cap((damage * (extras?.burnPercent ?? weapon.burn?.percent ?? 0)) / 100);
    state.versioned.addTimed(enemy, 'burn', burn, toTicks(burnSeconds), piece);
  }
  hurt(state, enemy, damage, piece, crit);
  if (roll(state, loadout.lifeSteal)) heal(state, 1);
  if (crit && state.crits++ < state.versioned.mostCritHooks)
    state.fire(TRIGGERS.critHit, damage, enemy);
}

/** Hits an enemy, and with splash those around it for `splashShare` as much. */
export function land(
  state: RunState,
  loadout: Loadout,
  target: Enemy,
  splashShare: number,
  shot?: Shot,
): void {
  const pierced = shot ? shot.hitCount - 1 : 0;
  if (state.runtime) strikeLive(state, loadout, target, 1, pierced, false, shot);
  else strike(state, loadout, target, 1);
  const { splash } = loadout;
  if (splash <= 0) return;
  const { grid, enemies } = state.field;
  const { x, y } = target;
  state.emitCombat?.({ type: 'blast', x, y, radius: splash });
  for (let lane = grid.firstLane(y - splash); lane <= grid.lastLane(y + splash); lane++) {
    const end = grid.until(lane, x + splash);
    for (let index = grid.from(lane, x - splash); index < end; index++) {
      const enemy = enemies.items[index] as Enemy;
      const near = (enemy.x - x) * (enemy.x - x) + (enemy.y - y) * (enemy.y - y) <= splash * splash;
      if (!near || enemy === target || enemy.gone) continue;
      if (state.runtime) strikeLive(state, loadout, enemy, splashShare, pierced, true);
      else strike(state, loadout, enemy, splashShare);
    }
  }
}
