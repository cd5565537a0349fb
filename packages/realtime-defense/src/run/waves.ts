import { cap, countsAfter } from '@game/kernel/engine';
import { PLAYER, STATS } from '../content/terms.ts';
import { EVENTS, TRIGGERS } from '../effects/triggers.ts';
import { collect } from '../field/drops.ts';
import { spawn } from '../field/spawning.ts';
import { tick } from '../field/tick.ts';
import { restock, rollBonuses } from './offers.ts';
import { gainGold, gainXp, heal, loseLine } from './player.ts';
import type { PlacedEnemy, RunState } from './state.ts';
import { settle } from './stats.ts';
import { WaveStats } from './wave-stats.ts';
import { threatOf, withCounts } from './threat.ts';
import { clearField, endBattle } from './upkeep.ts';

/** `levelUp` and `chest` wait for a choice. `won` comes after the last wave, and offers endless mode. */
export type RunPhase = 'shop' | 'wave' | 'levelUp' | 'chest' | 'won' | 'over';

export function phaseOf({ stage, choices, chests, chestItem }: RunState): RunPhase {
  if (stage === 'over' || stage === 'won') return stage;
  if (choices.length > 0) return 'levelUp';
  return stage === 'shop' && (chests > 0 || chestItem) ? 'chest' : stage;
}

/** Turns a pending level into a choice, if none is waiting. */
export function offerLevel(state: RunState): void {
  while (state.levelsPending > 0 && state.choices.length === 0) {
    state.levelsPending--;
    state.choices = rollBonuses(state);
  }
}

/** Lanes are pressed unevenly, and the shop shows how, so the best arrangement changes with each wave. */
export function openShop(state: RunState): void {
  const pressure = Array.from(
    { length: state.bay.rows },
    (_, lane) => [3, 1, 2, 1, 2][lane % 5] as number,
  );
  state.streams.get('lanes').shuffle(pressure);
  state.stage = 'shop';
  state.pressure = pressure;
  state.rerolls = 0;
  if (!state.drill) state.threat = threatOf(state.content, state.difficulty, state.wave);
  settle(state);
  restock(state);
  state.raise(EVENTS.shopOpened, PLAYER);
}

const MOST_IN_A_SPAWN = 10_000;

/** The counts of the coming wave's spawns, if any pack modifies them. */
export function spawnCountsOf(state: RunState): number[] | undefined {
  if (!state.runtime?.modifies(STATS.enemyCount)) return undefined;
  return state.threat.spawns.map(({ enemy, count }) => {
    const wanted = state.modified('enemyCount', count, PLAYER, { enemy: enemy.id });
    return Math.max(0, Math.min(MOST_IN_A_SPAWN, Math.round(wanted)));
  });
}

export function placeEnemies(state: RunState, enemies: readonly PlacedEnemy[]): void {
  for (const { definition, hp, row, x, statuses } of enemies) {
    const enemy = spawn(state, definition, row, x, 1, hp);
    if (enemy && statuses.length > 0) enemy.statuses = statuses;
  }
}

export function startWave(state: RunState): void {
  state.stage = 'wave';
  state.waveStats = new WaveStats();
  state.nextSpawn = state.nextExpiry = 0;
  for (const piece of state.bay.slots) if (piece) piece.charge = 0;
  settle(state);
  state.emit?.({ type: 'waveStarted', wave: state.wave });
  state.fire(TRIGGERS.waveStart);
  state.spawnCounts = spawnCountsOf(state);
  state.threat = withCounts(state.threat, state.spawnCounts);
  if (state.drill?.shop) placeEnemies(state, state.drill.shop.enemies);
}

function rest(state: RunState): void {
  const percent = state.modified('restPercent', state.content.rules.healBetweenWaves);
  heal(state, (state.stats.maxHp * percent) / 100);
}

/** The rest after the last wave waits until now, so that a run which retires keeps its final HP. */
export function goEndless(state: RunState): void {
  state.endless = true;
  state.stage = 'shop';
  rest(state);
}

function endWave(state: RunState): void {
  if (!state.hasRewards) {
    state.stage = 'over';
    return;
  }
  const { field, content } = state;
  if (state.runtime) {
    for (const drop of field.drops.live()) collect(state, drop);
    state.runHooks();
    if (state.stage === 'over') return;
  }
  const harvest = Math.max(0, Math.floor(state.stats.harvesting));
  const dropped = field.drops.live().reduce((sum, { xp }) => sum + xp, 0);
  clearField(state);
  gainGold(state, harvest);
  gainXp(state, dropped + harvest);
  state.fire(TRIGGERS.waveEnd);
  endBattle(state);
  // A hook's damage can bring the line down.
  if (state.hp <= 0) return;
  state.emit?.({ type: 'waveCleared', wave: state.wave });
  const last =
    !state.endless && state.wave >= (state.drill?.shop?.waves ?? content.waves.all.length);
  state.waveGains = {};
  state.counts = countsAfter(state.counts, 'battle');
  state.ticksBefore = cap(state.ticksBefore + state.tick);
  state.tick = state.skillReadyAt = 0;
  state.wave++;
  openShop(state);
  if (last) state.stage = state.drill ? 'over' : 'won';
  else rest(state);
}

function bossLives({ field: { enemies }, drill }: RunState): boolean {
  for (let index = 0; index < enemies.count; index++)
    if (enemies.at(index).definition.rank === 'boss') return drill === undefined;
  return false;
}

/** The ticks that are left before a boss that still lives takes the line. */
export function overtimeLeft({ versioned, content, threat, tick }: RunState): number {
  return Math.max(0, threat.ticks + versioned.overtimeTicks(content.rules) - tick);
}

export function advance(state: RunState, ticks: number): void {
  for (
    let passed = 0;
    passed < ticks && state.stage === 'wave' && state.choices.length === 0;
    passed++
  ) {
    if (state.tick < state.threat.ticks || bossLives(state)) tick(state);
    if (state.stage === 'wave' && state.tick >= state.threat.ticks) {
      if (!bossLives(state)) endWave(state);
      else if (overtimeLeft(state) === 0) loseLine(state);
    }
    offerLevel(state);
  }
}
